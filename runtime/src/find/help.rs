use std::fmt;

use crate::resolve::{NameOf, Viewer, Wanted};
use crate::table::Command;
use crate::text::{CleanLine, same_key, undent};
use crate::{Commands, Game};

/// Help on one topic, from [`Commands::help`]. Its `Display` is plain text for a player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// The commands that the topic would run, in order.
    pub commands: Vec<HelpEntry>,
    /// The `help` of the namespace that the topic names.
    pub about: String,
    /// The commands in that namespace at any depth, sorted by path. For the empty topic, all.
    pub children: Vec<HelpEntry>,
}

/// One command in a [`Help`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct HelpEntry {
    /// The full name.
    pub path: String,
    /// The other verbs, in the same namespace.
    pub aliases: Vec<String>,
    /// How to type it: one line, or one for each pattern.
    pub usage: Vec<String>,
    /// The doc comment.
    pub text: String,
    /// The parameters that have a doc comment.
    pub parameters: Vec<ParameterHelp>,
}

/// One parameter of a [`HelpEntry`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct ParameterHelp {
    /// As usage lines show it.
    pub name: String,
    /// The doc comment.
    pub text: String,
}

impl HelpEntry {
    fn new<G: Game>(command: &Command<G>) -> Self {
        let info = &command.info;
        let described = command.signature.params.iter().filter(|param| !param.help.is_empty());
        let parameters =
            described.map(|it| ParameterHelp { name: it.name.to_owned(), text: undent(it.help) });
        Self {
            path: info.path().to_owned(),
            aliases: info.aliases().iter().map(|&alias| alias.to_owned()).collect(),
            usage: info.usage().to_vec(),
            text: info.help().to_owned(),
            parameters: parameters.collect(),
        }
    }

    /// The text's first paragraph, on one line.
    pub fn summary(&self) -> String {
        self.text.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl<G: Game> Commands<G> {
    /// Help on a command or a namespace, named in any way that dispatch accepts. The empty topic
    /// lists everything that `who` may use here.
    pub fn help(&self, game: &G, who: G::Id, topic: &str) -> Option<Help> {
        self.inquire(game, who, topic, |viewer, topic| {
            let viewer = &viewer.without_hidden();
            let words = &topic.text[topic.first_word(&G::SYNTAX).start..];
            let mut help = Help { commands: commands_named(viewer, topic), ..Help::default() };
            // `help team add` leaves out the team's name.
            if let Some((outer, verb)) =
                words.rsplit_once(char::is_whitespace).filter(|_| help.commands.is_empty())
                && !viewer.behind_argument(outer).is_empty()
            {
                help.commands =
                    commands_named(viewer, CleanLine::trusted(&format!("{outer} \"\" {verb}")));
                if !help.commands.is_empty() {
                    return Some(help);
                }
            }
            list(viewer, words, &mut help.children);
            help.children.sort();
            help.children.dedup();
            if !help.children.is_empty() {
                help.about = about(viewer, words).to_owned();
            }
            (words.is_empty() || help != Help::default()).then_some(help)
        })
    }
}

fn commands_named<G: Game>(viewer: &Viewer<'_, G>, topic: CleanLine<'_>) -> Vec<HelpEntry> {
    let mut entries = Vec::new();
    for candidate in viewer.candidates(topic).0.iter() {
        let entry = HelpEntry::new(&candidate.command);
        // `dig/tel` is as much `dig` as `dig` is.
        let is_switches = |arg: &str| {
            G::SYNTAX.verb_switches && arg.starts_with('/') && !arg.contains(char::is_whitespace)
        };
        if candidate.is_listed()
            && candidate.split.arg(topic.text).is_none_or(is_switches)
            && !entries.contains(&entry)
        {
            entries.push(entry);
        }
    }
    entries
}

fn list<G: Game>(viewer: &Viewer<'_, G>, namespace: &str, entries: &mut Vec<HelpEntry>) {
    let mut inner = Vec::new();
    for name in viewer.names(namespace, Wanted::All).iter().filter(|name| !name.is_alias()) {
        match name.of {
            NameOf::Command(command) => entries.push(HelpEntry::new(command)),
            NameOf::Namespace(level) if inner.contains(&&level.path) => {}
            NameOf::Namespace(level) => inner.push(&level.path),
        }
    }
    for level in viewer.behind_argument(namespace) {
        inner.extend((!inner.contains(&&level.path)).then_some(&level.path));
    }
    inner.into_iter().for_each(|path| list(viewer, path, entries));
}

fn about<G: Game>(viewer: &Viewer<'_, G>, namespace: &str) -> &'static str {
    let (outer, word) = namespace.rsplit_once(char::is_whitespace).unwrap_or(("", namespace));
    let names = viewer.names(outer, Wanted::All);
    let help = names.iter().find_map(|name| match name.of {
        NameOf::Namespace(level) if same_key(name.word, word) => Some(level.help),
        _ => None,
    });
    help.unwrap_or_default()
}

impl fmt::Display for HelpEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Usage: {}", self.usage.join("\n   or: "))?;
        if !self.aliases.is_empty() {
            write!(f, "\nAlso: {}", self.aliases.join(", "))?;
        }
        if !self.text.is_empty() {
            write!(f, "\n{}", self.text)?;
        }
        for ParameterHelp { name, text } in &self.parameters {
            write!(f, "\n  {name}: {}", text.replace('\n', "\n    "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bare, described): (Vec<_>, Vec<_>) =
            self.children.iter().partition(|entry| entry.text.is_empty());
        let width = described.iter().map(|entry| entry.path.chars().count()).max().unwrap_or(0);
        let rows =
            described.iter().map(|entry| format!("  {:width$}  {}", entry.path, entry.summary()));
        let mut bare: Vec<_> = bare.iter().map(|entry| entry.path.as_str()).collect();
        bare.dedup();

        let mut parts: Vec<_> = self.commands.iter().map(HelpEntry::to_string).collect();
        parts.push(self.about.clone());
        parts.push(rows.collect::<Vec<_>>().join("\n"));
        parts.extend((!bare.is_empty()).then(|| format!("  {}", bare.join(", "))));
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join("\n\n"))
    }
}
