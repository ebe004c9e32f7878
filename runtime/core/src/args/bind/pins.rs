//! What the rest of a line meant when one of its phrases raised a question.

use super::{Binder, Goal, Input};
use crate::Game;
use crate::args::{Memory, Pin, Reads, Referents};

impl<G: Game> Input<'_, G> {
    /// What each phrase means in the first reading that only a question can keep from running. For
    /// an unclear phrase, that is all that it fits.
    pub fn meanings(self, known: &Referents<G::Id>, game: &G, actor: G::Id) -> Vec<Meaning<G::Id>> {
        let memory = Memory::new(known, false);
        let input = Input { memory: Some(&memory), ..self };
        let mut binder = Binder::new(input, game, actor, Goal::Shape, &mut []);
        if binder.bind().is_err() {
            return Vec::new();
        }
        let mut all = Vec::new();
        for binding in binder.bound.clone() {
            if binder.params[binding.param].kind.reads != Reads::Words {
                continue;
            }
            // The search has kept to its limit, and this reads each value only once more.
            binder.effort = 0;
            let is_own = |at: usize| (binding.token.start..binding.token.end).contains(&at);
            let (attempt, meanings) =
                memory.record(|| binder.attempt(binding.param, binding.token, true));
            // If its sibling is unclear, so is the scope that it was looked up in.
            if attempt.result.err().is_none_or(|(_, blamed)| is_own(blamed.start)) {
                all.extend(meanings.into_iter().filter(|it| is_own(it.pin.range.start)));
            }
        }
        all
    }
}

/// A phrase and its things.
pub(crate) struct Meaning<Id> {
    pub pin: Pin<Id>,
    /// If not, the player has yet to choose among them.
    pub is_clear: bool,
}
