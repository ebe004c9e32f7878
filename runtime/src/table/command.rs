use std::ops::Deref;
use std::sync::Arc;

use super::CommandInfo;
use super::spec::{CheckFn, RunFn};
use crate::args::{Param, Signature};
use crate::matching::Probe;
use crate::role::RoleFn;
use crate::{Cx, Flag, Game};

/// A command or a run-time action, ready to run.
///
/// All that a plain command's dispatch reads comes first, and fits one cache line. The rest
/// is small, so that a table of commands spans few pages.
#[repr(C, align(64))]
pub(crate) struct Command<G: Game> {
    pub role: RoleFn<G>,
    pub body: Body<G>,
    /// The first word of the path, for finding objects that offer the same.
    pub path_probe: Probe,
    pub flag: Flag,
    /// Whether it has one role and no checks, and is neither `nomask` nor an overload.
    pub is_plain: bool,
    /// Whether `;` is plain text in its line.
    pub takes_rest: bool,
    pub signature: Signature<G>,
    /// Roles that must hold as well.
    pub more_roles: Box<[RoleFn<G>]>,
    pub checks: &'static [CheckFn<G>],
    pub info: Box<CommandInfo>,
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

    #[inline]
    pub fn is_nomask(&self) -> bool {
        !self.is_plain && self.info.nomask
    }

    pub fn is_catch_all(&self) -> bool {
        self.info.name().is_empty()
    }

    /// A catch-all has no name to list.
    pub fn is_listed(&self) -> bool {
        !self.info.hidden && !self.is_catch_all()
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
