//! What `alias` and `unalias` do, and the help on what else a shell adds.

use super::aliases::{ALIAS, Alias, CANCEL, REPEAT, UNALIAS, is_reserved};
use super::cut::Cutter;
use super::definition::Definition;
use super::{Lent, Player};
use crate::args::Signature;
use crate::failure::{Failure, Reason};
use crate::notice::Notice;
use crate::resolve::{Candidate, Viewer};
use crate::table::spec::{Options, Site};
use crate::table::{Code, Command, HelpTopic, Table};
use crate::text::syntax::Syntax;
use crate::text::{CleanLine, Word, echo, same, same_but_for_case};

const ALIAS_HELP: &str = "Make a word stand for commands, or list your aliases.

After \"alias k kill $1;loot\", \"k rat\" means \"kill rat;loot\". $1 to $9 are the words that follow
the alias, and $* is all of them. Write $$ for a plain $.";

/// A shell's table. `verbs` are the parameters and the handler of `alias`, and then of `unalias`.
pub(crate) fn add_to(
    game: &'static Table,
    verbs: [(Signature, Code); 2],
    syntax: &Syntax,
) -> &'static Table {
    let names = [(ALIAS, ALIAS_HELP), (UNALIAS, "Forget an alias.")];
    let commands = names.into_iter().zip(verbs).map(|((name, help), (signature, handler))| {
        let (category, priority, site) = (Some(HelpTopic::SHELL), i32::MIN, Site::here());
        let options = Options { help, category, priority, site, ..Options::PLAIN };
        let mut command = Command::new(&options, name.to_owned(), signature, handler);
        command.info.is_global = true;
        command
    });

    let stacking = syntax.separator.map(|mark| {
        HelpTopic::new(mark, format!("Run several commands in turn, as in \"north{mark}look\"."))
    });
    let pages = stacking.into_iter().chain([
        HelpTopic::new(REPEAT, "Repeat your last line."),
        HelpTopic::new(CANCEL, "Back out of a question, or drop the commands that wait."),
    ]);
    game.with(commands.collect(), pages.map(|page| page.category(HelpTopic::SHELL)).collect())
}

/// `typed` is what follows the verb.
pub(crate) fn alias(
    player: &mut dyn Player,
    table: &'static Table,
    lent: &mut Lent,
    typed: &str,
) -> Result<(), Failure> {
    let (viewer, settings) = (Viewer::new(player, table), player.settings());
    let has_candidate = |text: &str, test: fn(&Candidate) -> bool| {
        viewer.candidates(CleanLine::trusted(text)).0.iter().any(|it| it.is_named() && test(it))
    };
    let definition = Definition::new(typed, &settings.syntax, |text| has_candidate(text, |_| true));
    // What looks like a comment may be part of a secret.
    let takes_text = |text: &str| {
        has_candidate(text, |it| it.command.signature.takes_rest)
            || viewer.world.secret_start(text).is_some()
    };
    let (name, text) = definition.in_dialect(&settings.syntax, takes_text);

    if text.is_empty() && !definition.is_quoted {
        let listed: Vec<&Alias> = match name.is_empty() {
            true => lent.aliases.iter().collect(),
            false => vec![lent.aliases.get(name).ok_or_else(|| no_such_alias(name))?],
        };
        let texts = Vec::from_iter(listed.iter().map(|it| shown(viewer, lent, &it.text)));
        let rows = listed.iter().zip(&texts).map(|(it, text)| (it.name.as_str(), text.as_str()));
        player.tell_notice(&Notice::Aliases(&Vec::from_iter(rows)));
        return Ok(());
    }

    if same(name, CANCEL) || is_reserved(name) || viewer.names_nomask(Word::of(name)) {
        return Err(Reason::BadAliasName { name: echo(name) }.into());
    }
    // It replaces the alias that this name finds, however that one is spelled.
    let found = lent.aliases.get(name).filter(|it| !same_but_for_case(&it.name, name));
    let (name, shown) =
        (found.map_or(name, |alias| &alias.name).to_owned(), shown(viewer, lent, text.trim()));
    lent.aliases.set(&name, text, settings)?;
    player.tell_notice(&Notice::AliasDefined { name: &name, text: &shown });
    Ok(())
}

pub(crate) fn unalias(
    player: &mut dyn Player,
    table: &'static Table,
    lent: &mut Lent,
    typed: &str,
) -> Result<(), Failure> {
    let (typed, syntax) = (typed.trim_end(), &player.settings().syntax);
    let removed = lent.aliases.remove(typed).or_else(|| {
        let definition = Definition::new(typed, syntax, |_| false);
        let (name, text) = definition.in_dialect(syntax, |_| false);
        text.is_empty().then(|| lent.aliases.remove(name))?
    });
    let removed = removed.ok_or_else(|| no_such_alias(typed))?;
    let text = shown(Viewer::new(player, table), lent, &removed.text);
    player.tell_notice(&Notice::AliasRemoved { name: &removed.name, text: &text });
    Ok(())
}

/// An alias's text for a notice. Of one that holds a password, that is its first word.
fn shown(viewer: Viewer<'_>, lent: &Lent, text: &str) -> String {
    if !Cutter::new(viewer, &lent.aliases, &mut Vec::new()).is_secret_text(text) {
        return text.to_owned();
    }
    let word = text.split(|letter: char| !letter.is_alphanumeric()).next();
    format!("{} …", word.unwrap_or_default()).trim_start().to_owned()
}

fn no_such_alias(name: &str) -> Failure {
    Reason::NoSuchAlias { name: echo(name) }.into()
}
