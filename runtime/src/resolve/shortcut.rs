//! Most lines name one plain command that no object contests, and need no search.

use super::{Offer, Source, Viewer};
use crate::matching::{Fit, Probe};
use crate::table::{Held, Target};
use crate::text::{Line, Word, skip_space};
use crate::{Actions, Game};

impl<G: Game> Viewer<'_, G> {
    /// The one candidate that [`Self::resolve`] would give, where that is plain to see.
    #[inline(always)]
    pub fn sole_candidate(&self, line: Line<'_>) -> Option<Offer<G>> {
        let (mut word, mut key) = Word::guess(line.text, 0);
        let typed = Probe::new(word.head);
        let mut level = self.commands.global;
        let command = loop {
            match level.shortcuts.get(key)? {
                Target::Verb(command, _) => break command,
                Target::Namespace(inner) => level = inner,
            }
            (word, key) = Word::guess(line.text, skip_space(line.text, word.end));
        };
        let may_offer =
            |(_, actions): (_, &Actions<G>)| actions.filter.may_match(typed, command.path_probe);
        if self.game.vicinity(self.chain.who).any(may_offer) || !self.may_use(command) {
            return None;
        }
        let split = command.flag.split(&word, Fit::Whole);
        Some(Offer { command: Held::Static(command), source: Source::Global, split })
    }
}
