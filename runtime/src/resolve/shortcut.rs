//! Most lines name one command that no object contests, and need no search.

use super::{Candidate, Source, Viewer};
use crate::matching::{FilterKey, Fit, WordHash};
use crate::table::{Command, CommandRef, Target};
use crate::text::Word;
use crate::{Actions, Commands, Game};

/// The global command that a line's first words name, whoever types them.
pub(crate) struct Shortcut<'l, G: Game> {
    command: &'static Command<G>,
    verb: Word<'l>,
    first_word: WordHash,
}

impl<'l, G: Game> Shortcut<'l, G> {
    /// Takes any text, in bounded time. Odd spacing around the words that matter gives `None`.
    #[inline(always)]
    pub fn find(commands: &Commands<G>, typed: &'l str) -> Option<Self> {
        let prefix = G::SYNTAX.prefix.filter(|&prefix| typed.starts_with(prefix));
        let (mut word, mut key) = Word::guess(typed, prefix.map_or(0, char::len_utf8));
        let first_word = WordHash::of(&word);
        let mut level = commands.global;
        loop {
            match level.shortcuts.get(key)? {
                Target::Verb(command, _) => return Some(Self { command, verb: word, first_word }),
                Target::Namespace(inner) => level = inner,
            }
            (word, key) = Word::guess(typed, word.end + 1);
        }
    }

    /// The candidate, if it is the only one that [`Viewer::resolve`] would give.
    #[inline(always)]
    pub fn confirm(self, viewer: &Viewer<'_, G>) -> Option<Candidate<G>> {
        let Self { command, verb, first_word } = self;
        let may_offer = |(_, actions): (_, &Actions<G>)| {
            actions.filter.may_match(FilterKey::new(first_word), FilterKey::new(command.path_hash))
        };
        let mut nearby = viewer.game.vicinity(viewer.chain.actor);
        let is_contested =
            nearby.next().is_some_and(|first| may_offer(first) || nearby.any(may_offer));
        if is_contested || !viewer.may_use(command) {
            return None;
        }
        let split = command.flag.split(&verb, Fit::Whole);
        Some(Candidate::new(CommandRef::Static(command), Source::Global, split))
    }
}
