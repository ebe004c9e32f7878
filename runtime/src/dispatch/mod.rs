//! Runs a line: role, `before`, checks, shadows, arguments, handler, `after`.

mod call;
mod cx;
mod depth;
pub(crate) mod glue;
mod origin;
mod search;
mod unresolved;

pub use cx::Cx;
pub(crate) use origin::Origin;

use crate::{Commands, Failure, Game};

impl<G: Game> Commands<G> {
    /// Runs one line for `actor`, on the game's own authority.
    ///
    /// # Errors
    ///
    /// When no command handled the line. Nobody has been told: show the failure to the player.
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
        Origin::new(self, actor, None).with_bare_cx(game, code)
    }
}
