//! Ways to find commands without running them.

mod complete;
mod complete_arguments;
mod export;
mod help;

pub use complete::Completion;
pub use export::Candidate;
pub use help::{Help, HelpEntry};

use crate::failure::contain;
use crate::resolve::{Chain, Viewer};
use crate::text::Line;
use crate::{Commands, Game};

impl<G: Game> Commands<G> {
    /// Answers a question about a line as `who` sees it. Bad input, or a panic in game code, gives
    /// the empty answer.
    pub(crate) fn inquire<T: Default>(
        &self,
        game: &G,
        who: G::Id,
        typed: &str,
        question: impl FnOnce(&Viewer<'_, G>, Line<'_>) -> T,
    ) -> T {
        let viewer = Viewer::new(self, game, Chain::of(who));
        contain(|| Ok(question(&viewer, Line::clean(typed, G::MAX_LINE)?))).unwrap_or_default()
    }
}
