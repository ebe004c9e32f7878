//! What `alias` and `unalias` do, and the help on what else a shell adds.

use super::aliases::{ALIAS, CANCEL, REPEAT, UNALIAS, is_reserved};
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
use crate::text::{CleanLine, Scan, Word, after_letter, echo, same, same_but_for_case};

const ALIAS_HELP: &str = "Make a word stand for commands, or list your aliases.

After \"alias k kill $1;loot\", \"k rat\" means \"kill rat;loot\". $1 to $9 are the words that follow
the alias, and $* is all of them. Write $$ for a plain $.";

/// A shell's table. It is given the parameters and the handler of each of its two verbs.
pub(crate) fn add_to(
    game: &'static Table,
    [alias, unalias]: [(Signature, Code); 2],
    syntax: &Syntax,
) -> &'static Table {
    let command = |name: &str, help, (signature, handler)| {
        let (category, priority, site) = (Some(HelpTopic::SHELL), i32::MIN, Site::here());
        let options = Options { help, category, priority, site, ..Options::PLAIN };
        let mut command = Command::new(&options, name.to_owned(), signature, handler);
        command.info.is_global = true;
        command
    };
    let commands =
        vec![command(ALIAS, ALIAS_HELP, alias), command(UNALIAS, "Forget an alias.", unalias)];

    let mut pages = Vec::new();
    let mut add =
        |name: &str, text: &str| pages.push(HelpTopic::new(name, text).category(HelpTopic::SHELL));
    if let Some(mark) = syntax.separator {
        add(
            &mark.to_string(),
            &format!("Run several commands in turn, as in \"north{mark}look\"."),
        );
    }
    add(REPEAT, "Repeat your last line.");
    add(CANCEL, "Back out of a question, or drop the commands that wait.");
    game.with(commands, pages)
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
    let definition =
        Definition::new(typed, &settings.syntax, &|text| has_candidate(text, |_| true));
    // What looks like a comment may be part of a secret.
    let takes_text = |text: &str| {
        has_candidate(text, |it| !it.command.signature.allows_comment())
            || viewer.world.secret_start(text).is_some()
    };
    let (name, text) = definition.in_dialect(&settings.syntax, &takes_text);

    if text.is_empty() && !definition.is_quoted {
        let listed = match name.is_empty() {
            true => lent.aliases.iter().as_slice(),
            false => {
                std::slice::from_ref(lent.aliases.get(name).ok_or_else(|| no_such_alias(name))?)
            }
        };
        let (mut texts, mut rows) = (Vec::new(), Vec::new());
        for alias in listed {
            texts.push(shown(viewer, lent, &alias.text));
        }
        for at in 0..listed.len() {
            rows.push((&*listed[at].name, &*texts[at]));
        }
        player.tell_notice(&Notice::Aliases(&rows));
        return Ok(());
    }

    let is_taken = same(name, CANCEL) || is_reserved(name) || viewer.names_nomask(Word::of(name));
    if is_taken || settings.syntax.has_separator(name) {
        return Err(Reason::BadAliasName { name: echo(name) }.into());
    }
    let text = &with_plain_separators(text, &Cutter::new(viewer, &lent.aliases, &mut Vec::new()));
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
        let definition = Definition::new(typed, syntax, &|_| false);
        let (name, text) = definition.in_dialect(syntax, &|_| false);
        text.is_empty().then(|| lent.aliases.remove(name))?
    });
    let removed = removed.ok_or_else(|| no_such_alias(typed))?;
    let text = shown(Viewer::new(player, table), lent, &removed.text);
    player.tell_notice(&Notice::AliasRemoved { name: &removed.name, text: &text });
    Ok(())
}

/// In an alias only the plain separator counts, so that saved ones keep their meaning. So `north；look` is
/// stored as `north;look`. A `；` that no command follows is text, and stays.
fn with_plain_separators(text: &str, cutter: &Cutter<'_>) -> String {
    let (syntax, mut plain) = (cutter.viewer.syntax(), text.to_owned());
    let (separators, mut end) = (Vec::from_iter(Scan::of(text, syntax).separators()), text.len());
    for &at in separators.iter().rev() {
        let next = after_letter(text, at);
        if let Some(separator) = syntax.separator
            && !text[at..].starts_with(separator)
            && cutter.is_command(&text[next..end])
        {
            plain = format!("{}{separator}{}", &plain[..at], &plain[next..]);
        }
        end = at;
    }
    plain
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
