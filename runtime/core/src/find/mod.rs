//! Ways to find commands without running them.

mod complete;
mod export;
mod help;
mod table;

pub use complete::Completion;
pub use export::Candidate;
pub(crate) use help::SHELL;
pub use help::{Help, HelpEntry, HelpTopic, tell_help};
pub use table::{CommandData, NamespaceData, TableData, VerbData};

use crate::failure::catch_panic;
use crate::resolve::{Chain, RolePanic, Viewer};
use crate::text::CleanLine;
use crate::{Commands, Game};

impl<G: Game> Commands<G> {
    /// Answers a question about a line as `who` sees it, and whoever forced the handler that asks.
    /// Bad input, or a panic in game code, gives the empty answer.
    pub(crate) fn inquire<T: Default>(
        &self,
        game: &G,
        who: G::Id,
        typed: &str,
        question: impl FnOnce(&Viewer<'_, G>, CleanLine<'_>) -> T,
    ) -> T {
        let chain = self.chain_ids().map_or(Chain::of(who), |own| Chain {
            actor: who,
            needs_actor: own.needs_actor || own.actor != who,
            forcers: &own.ids,
            memory: None,
        });
        let role_panic = RolePanic::default();
        let viewer = Viewer::new(self, game, chain, &role_panic);
        catch_panic(|| Ok(question(&viewer, CleanLine::new(typed, G::MAX_LINE)?)))
            .unwrap_or_default()
    }
}
