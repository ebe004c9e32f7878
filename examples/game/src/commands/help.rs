//! The game's own `help`, laid out from the library's data.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use mudverb::prelude::*;

use crate::Realm;
use crate::roles::player;
use crate::text::capitalize;

/// These are not commands, so the table cannot describe them.
const SHORTCUTS: [(&str, &str, &str); 3] = [
    (";", "north;look", "Run several commands in turn."),
    ("!", "!", "Repeat your last line."),
    ("/cancel", "/cancel", "Back out of a question, or drop the commands that wait."),
];

/// List what you can do here, or explain one command.
#[command(role = player, alias = "?")]
fn help(cx: &mut Cx<Realm>, topic: Option<Rest>) -> Result<(), &'static str> {
    let text = match topic {
        None => overview(cx),
        Some(topic) => {
            explain(cx, &topic).ok_or("There is no help on that. Try \"help\" alone.")?
        }
    };
    cx.reply(text);
    Ok(())
}

fn explain(cx: &Cx<Realm>, topic: &str) -> Option<String> {
    let command = cx.commands().help(cx.game, cx.actor, topic).map(|help| help.to_string());
    command.or_else(|| {
        SHORTCUTS.iter().find(|(verb, ..)| mudverb::text::same(verb, topic)).map(shortcut_row)
    })
}

fn overview(cx: &Cx<Realm>) -> String {
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    let all = cx.commands().help(cx.game, cx.actor, "");
    for entry in all.into_iter().flat_map(|help| help.children) {
        // A namespace shows as one word, and `help area` lists what is in it.
        let verb = entry.path.split(' ').next().unwrap_or_default().to_owned();
        groups.entry(group_of(cx.commands(), &entry.path)).or_default().insert(verb);
    }

    let mut lines = vec!["You can use these here. Type \"help <command>\" for more.\n".into()];
    for (group, verbs) in groups {
        let (label, indent) = (format!("  {group:12}"), " ".repeat(14));
        let layout = textwrap::Options::new(78).initial_indent(&label).subsequent_indent(&indent);
        lines.push(textwrap::fill(&Vec::from_iter(verbs).join(", "), layout));
    }
    lines.push("\nShortcuts:".into());
    lines.extend(SHORTCUTS.iter().map(shortcut_row));
    lines.join("\n")
}

/// A global command is listed under its module's name, so there is no index to keep up.
fn group_of(commands: &Commands<Realm>, path: &str) -> String {
    let global = commands.iter().find(|info| info.path() == path && info.set().is_none());
    let module = global.and_then(|info| Path::new(info.location().0).file_stem()?.to_str());
    capitalize(module.unwrap_or("other"))
}

fn shortcut_row((_, example, meaning): &(&str, &str, &str)) -> String {
    format!("  {example:17}{meaning}")
}
