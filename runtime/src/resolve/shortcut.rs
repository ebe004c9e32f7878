//! Most lines name one command that no object contests, and need no search.

use super::{Offer, Source, Viewer};
use crate::matching::{Fit, Probe};
use crate::table::{Command, Held, Target};
use crate::text::Word;
use crate::{Actions, Commands, Game};

/// The global command that a line's first words name, whoever types them.
pub(crate) struct Shortcut<'l, G: Game> {
    command: &'static Command<G>,
    verb: Word<'l>,
    first_word: Probe,
}

impl<'l, G: Game> Shortcut<'l, G> {
    /// Takes any text, in bounded time. Odd spacing around the words that matter gives `None`.
    #[inline(always)]
    pub fn find(commands: &Commands<G>, typed: &'l str) -> Option<Self> {
        let (mut word, mut key) = Word::guess(typed, 0);
        let first_word = Probe::new(word.head);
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
    pub fn confirm(self, viewer: &Viewer<'_, G>) -> Option<Offer<G>> {
        let Self { command, verb, first_word } = self;
        let may_offer = |(_, actions): (_, &Actions<G>)| {
            actions.filter.may_match(first_word, command.path_probe)
        };
        if viewer.game.vicinity(viewer.chain.who).any(may_offer) || !viewer.may_use(command) {
            return None;
        }
        let split = command.flag.split(&verb, Fit::Whole);
        Some(Offer { command: Held::Static(command), source: Source::Global, split })
    }
}
