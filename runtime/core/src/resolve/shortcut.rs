//! Most lines name one command that no object contests, and need no search.

use super::{Candidate, Offerer, World};
use crate::matching::{Fit, Split, WordHash};
use crate::table::{Command, CommandRef, Direct, Level, Table, Target};
use crate::text::syntax::Syntax;
use crate::text::{CleanLine, Word};

/// The line's only candidate, where that is plain at a glance. It takes any text.
///
/// It is `None` for a command that has overloads or guards, or that the line may not use. The search then
/// gives the answer.
#[inline(always)]
pub(crate) fn shortcut<W: World + ?Sized>(
    world: &W,
    table: &Table,
    line: &str,
) -> Option<Candidate> {
    let syntax = &world.settings().syntax;
    let prefix = syntax.prefix.filter(|&prefix| line.starts_with(prefix));
    let (word, key) = Word::guess(line, prefix.map_or(0, char::len_utf8));
    let (command, split, first_word) = match table.global.shortcuts.get(key) {
        Some(Direct::Verb(command, flag)) => {
            (command, flag.split(&word, Fit::Whole), WordHash::of(&word))
        }
        Some(other) => {
            let (command, split) = in_namespace(other, line, word.end + 1)?;
            (command, split, WordHash::of(&word))
        }
        // The table has every short ASCII verb, so this word could only go on after a prefix verb.
        None if Word::is_key(key) && !table.global.index.filter.may_have_prefix(&word) => {
            return None;
        }
        None => by_any_word(table.global, line, syntax)?,
    };
    // A hidden command does not keep its name from the fallback.
    let is_contested = world.has_nearby(first_word, command.path_hash)
        || command.info.hidden && world.fallback().is_some_and(|it| it.may_match_path_of(command));
    (!is_contested && world.may_use(command))
        .then(|| Candidate::new(CommandRef::Static(command), Offerer::Global, split))
}

/// For the short ASCII words that follow a namespace, with one space between them.
#[cold]
fn in_namespace(namespace: Direct, line: &str, start: usize) -> Option<(&'static Command, Split)> {
    let Direct::Namespace(level) = namespace else { return None };
    let (word, key) = Word::guess(line, start);
    match level.shortcuts.get(key)? {
        Direct::Verb(command, flag) => Some((command, flag.split(&word, Fit::Whole))),
        other => in_namespace(other, line, word.end + 1),
    }
}

/// For a whole verb in any script, and for one that the line goes on after, as in `'hello`.
#[cold]
fn by_any_word(
    top: &Level,
    line: &str,
    syntax: &Syntax,
) -> Option<(&'static Command, Split, WordHash)> {
    let word = CleanLine::trusted(line).first_word(syntax).verb(syntax);
    let best = match top.index.spelled(&word).first() {
        Some(&best) => Some(best).filter(|&(_, fit)| fit == Fit::Whole),
        None if top.argument.is_some() => None,
        None => top.index.find_prefixed(&word, |target, fit| Some((target, fit))),
    };
    let (Target::Verb(command, verb), fit) = best? else { return None };
    (command.is_listed() && !command.needs_search(&top.guards))
        .then(|| (command, verb.flag.split(&word, fit), WordHash::of(&word)))
}
