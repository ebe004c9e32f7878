//! From what the macros registered to one immutable table per game.

mod build;
mod collect;
mod command;
mod error;
mod info;
mod level;
mod namespaces;
pub(crate) mod spec;

use std::any::TypeId;
use std::fmt;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use command::{Body, Command, CommandRef, Definition};
pub use error::LoadError;
pub use info::CommandInfo;
pub(crate) use level::{Level, Target};

use crate::Game;
use crate::pacing::Clock;
use crate::shadow::ShadowsOf;

/// Every command of the game `G`: built once, immutable, and shared by all threads.
///
/// Get it from [`Commands::load`].
pub struct Commands<G: Game> {
    pub(crate) global: &'static Level<G>,
    pub(crate) sets: &'static FxHashMap<TypeId, &'static Level<G>>,
    /// Global commands and those of sets, sorted by path.
    pub(crate) all: &'static [&'static Command<G>],
    pub(crate) shadows: Option<ShadowsOf<G>>,
    pub(crate) clock: Option<&'static Clock<G>>,
    /// Whether the shell's own verbs exist in this view of the table.
    pub(crate) has_shell: bool,
    /// The view in which they do, if this is the table itself.
    pub(crate) in_shell: Option<&'static Self>,
    /// Set only in the view that [`Cx::commands`](crate::Cx::commands) gives a forced handler.
    pub(crate) asker: Option<Asker<G::Id>>,
}

/// Those whose rights limit every answer.
pub(crate) struct Asker<Id> {
    pub chain: SmallVec<[Id; 16]>,
    /// An actor whom the chain acts as, without needing their rights.
    pub acting_as: Option<Id>,
}

impl<G: Game> Commands<G> {
    /// The same table without the shell's verbs, as `asker` sees it.
    pub(crate) fn view(&self, asker: Option<Asker<G::Id>>) -> Self {
        Self { asker, has_shell: false, ..*self }
    }
}

impl<G: Game> fmt::Debug for Commands<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.all.iter().map(|command| command.info.path())).finish()
    }
}
