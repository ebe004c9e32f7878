//! Runs a line: role, `before`, checks, shadows, arguments, handler, `after`.
//!
//! `origin` says on whose behalf, `line_state` holds what one line's candidates share, `call` runs
//! one candidate, and `search` tries them in turn. A line comes in through `entry`, or through
//! `stacked` if it has more behind a separator, and leaves through `audit`. `start` and `resume` run a
//! task, and `link` is the way to the shell.

mod audit;
mod call;
mod cx;
mod entry;
pub(crate) mod handler;
mod line_state;
mod link;
mod nested;
mod origin;
mod paused;
mod resume;
mod search;
mod secrets;
mod stacked;
mod start;
mod unresolved;

pub use audit::Record;
pub use cx::Cx;
pub(crate) use link::ShellLink;
pub(crate) use origin::Origin;
pub(crate) use paused::Paused;
pub(crate) use stacked::{Ends, Taken};
pub use start::start;

use crate::{Commands, Failure, Game};

impl<G: Game> Commands<G> {
    /// Runs one line for `actor`, on the game's own authority.
    ///
    /// # Errors
    ///
    /// When no command handled the line, or the actor [lags](crate::Pacing). The player has not seen this error; show it.
    #[inline]
    pub fn dispatch(&self, game: &mut G, actor: G::Id, line: &str) -> Result<(), Failure> {
        let origin = Origin::new(self, actor, None);
        match self.clock.map(|clock| clock.check_lag(game, actor)) {
            Some(Err(refusal)) => origin.abandon(game, line, refusal),
            _ => origin.dispatch(game, line),
        }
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
