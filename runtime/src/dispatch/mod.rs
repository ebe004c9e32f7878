//! Runs a line: role, `before`, checks, shadows, arguments, handler, `after`.
//!
//! `origin` says on whose behalf, `line_state` holds what one line's candidates share, `call` runs
//! one candidate, and `search` tries them in turn. `start` and `resume` run a task.

mod call;
mod cx;
pub(crate) mod handler;
mod line_state;
mod nested;
mod origin;
mod paused;
mod resume;
mod search;
mod start;
mod unresolved;

pub use cx::Cx;
pub(crate) use origin::Origin;
pub(crate) use paused::{Paused, TaskSlot};
pub use start::start;

use crate::{Commands, Failure, Game};

impl<G: Game> Commands<G> {
    /// Runs one line for `actor`, on the game's own authority.
    ///
    /// # Errors
    ///
    /// When no command handled the line. The player has not seen this error; show it.
    #[inline]
    pub fn dispatch(&self, game: &mut G, actor: G::Id, line: &str) -> Result<(), Failure> {
        Origin::new(self, actor, None).dispatch(game, line)
    }

    /// Lends a [`Cx`] for `actor`, so that a test can call a handler as the function that it is.
    ///
    /// No role, check or hook runs. `verb()` and `path()` are empty.
    pub fn with_cx<R>(
        &self,
        game: &mut G,
        actor: G::Id,
        code: impl FnOnce(&mut Cx<'_, G>) -> R,
    ) -> R {
        let origin = Origin::new(self, actor, None);
        code(&mut call::Call::new(&line_state::LineState::trusted(&origin, ""), None).cx(game))
    }
}
