//! From what the macros registered to one immutable table per game.

mod build;
mod collect;
mod command;
mod error;
mod info;
pub(crate) mod install;
mod level;
mod linked;
pub(crate) mod make;
mod namespaces;
pub(crate) mod replace;
pub(crate) mod role_names;
mod select;
pub(crate) mod spec;
pub(crate) mod uninstalled;

use std::any::TypeId;
use std::fmt;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use command::{Body, Command, CommandRef, RoleClosure};
pub use error::{LoadError, Mistake, MistakeKind};
pub use info::CommandInfo;
pub(crate) use level::{Direct, Level, Target, Verb};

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
    pub(crate) view: View<G>,
}

/// Whom a copy of the table is for.
pub(crate) enum View<G: Game> {
    /// The game. It holds the copy for shells.
    Game(Option<&'static Commands<G>>),
    /// A shell, in which its own verbs exist too. It holds a copy without them.
    Shell(&'static Commands<G>),
    /// A forced handler, through [`Cx::commands`](crate::Cx::commands).
    Chain(ChainIds<G::Id>),
}

/// Those whose rights limit every answer.
pub(crate) struct ChainIds<Id> {
    pub actor: Id,
    /// False if the others act as the actor, without needing their rights.
    pub needs_actor: bool,
    /// The actor if so, and then whoever made them run the line.
    pub ids: SmallVec<[Id; 16]>,
}

impl<G: Game> Commands<G> {
    pub(crate) fn with_view(&self, view: View<G>) -> Self {
        Self { view, ..*self }
    }

    pub(crate) fn in_shell(&self) -> &Self {
        if let View::Game(Some(in_shell)) = self.view { in_shell } else { self }
    }

    #[inline]
    pub(crate) fn outside_shell(&self) -> &Self {
        if let View::Shell(outside) = self.view { outside } else { self }
    }

    pub(crate) fn chain_ids(&self) -> Option<&ChainIds<G::Id>> {
        if let View::Chain(chain_ids) = &self.view { Some(chain_ids) } else { None }
    }
}

impl<G: Game> fmt::Debug for Commands<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.all.iter().map(|command| command.info.path())).finish()
    }
}
