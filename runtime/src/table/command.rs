use std::ops::Deref;
use std::sync::Arc;

use super::CommandInfo;
use super::spec::{CheckFn, RunFn};
use crate::args::{Param, Signature};
use crate::matching::Probe;
use crate::role::RoleFn;
use crate::{Cx, Game};

/// A command or a run-time action, ready to run.
pub(crate) struct Command<G: Game> {
    pub role: RoleFn<G>,
    /// Roles that must hold as well.
    pub more_roles: Box<[RoleFn<G>]>,
    pub checks: &'static [CheckFn<G>],
    pub body: Body<G>,
    pub signature: Signature<G>,
    /// Whether `;` is plain text in its line.
    pub takes_rest: bool,
    /// The first word of the path, for finding objects that offer the same.
    pub path_probe: Probe,
    pub info: CommandInfo,
}

pub(crate) enum Body<G: Game> {
    Function(RunFn<G>),
    Closure(Box<ActionFn<G>>),
}

type ActionFn<G> = dyn Fn(&mut Cx<'_, G>) -> bool + Send + Sync;

impl<G: Game> Command<G> {
    pub fn params(&self) -> &'static [Param<G>] {
        self.signature.params
    }

    /// An empty verb catches every line, and has no name to list.
    pub fn is_listed(&self) -> bool {
        !self.info.hidden && !self.info.name().is_empty()
    }
}

/// A command that stays alive while the game changes, even if its object is destroyed.
pub(crate) enum Held<G: Game> {
    Static(&'static Command<G>),
    Shared(Arc<Command<G>>),
}

impl<G: Game> Clone for Held<G> {
    fn clone(&self) -> Self {
        match self {
            Self::Static(command) => Self::Static(command),
            Self::Shared(command) => Self::Shared(Arc::clone(command)),
        }
    }
}

impl<G: Game> Deref for Held<G> {
    type Target = Command<G>;

    #[inline]
    fn deref(&self) -> &Command<G> {
        match self {
            Self::Static(command) => command,
            Self::Shared(command) => command,
        }
    }
}
