//! Most lines name one command that no object contests, and need no search.

use super::{Candidate, Source, World};
use crate::matching::{Fit, Sought, WordHash};
use crate::table::{CommandRef, Direct, Table};
use crate::text::Word;

/// The line's only candidate, where that is plain at a glance. It takes any text, in bounded time.
///
/// It is `None` for a word that is long or not ASCII, for odd spacing, and for a command that the
/// line may not use. The search then gives the answer.
#[inline]
pub(crate) fn shortcut<W: World + ?Sized>(
    world: &W,
    table: &Table,
    line: &str,
) -> Option<Candidate> {
    let prefix = world.settings().syntax.prefix.filter(|&prefix| line.starts_with(prefix));
    let (mut word, mut key) = Word::guess(line, prefix.map_or(0, char::len_utf8));
    let first = WordHash::of(&word);
    let mut level = table.global;
    let (command, flag) = loop {
        match level.shortcuts.get(key)? {
            Direct::Verb(command, flag) => break (command, flag),
            Direct::Namespace(inner) => level = inner,
        }
        (word, key) = Word::guess(line, word.end + 1);
    };

    // A hidden command does not keep its name from the fallback.
    let is_contested = world.has_nearby(Sought::new(first, Some(command.path_hash)))
        || command.info.hidden && world.fallback().is_some_and(|it| it.may_match_path_of(command));
    let split = flag.split(&word, Fit::Whole);
    (!is_contested && world.may_use(command))
        .then(|| Candidate::new(CommandRef::Static(command), Source::Global, split))
}
