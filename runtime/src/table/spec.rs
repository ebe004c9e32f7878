//! The constant data that the macros emit.

use std::any::{Any, TypeId};
use std::fmt;

use crate::args::parameter::Kept;
use crate::args::{Args, Param, Pattern, Rereading};
use crate::pacing::{ClockFn, Pace};
use crate::role::RoleFn;
use crate::{Cx, Failure, Flag, Game};

/// A spec of any kind, for any game. Loading picks out its own by downcasting.
pub struct Registration(pub &'static (dyn Any + Sync));

inventory::collect!(Registration);

/// A place in the source.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub file: &'static str,
    pub line: u32,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// A role expression as written, and compiled.
#[allow(missing_docs)]
pub struct RoleSpec<G: Game> {
    pub text: &'static str,
    pub allows: RoleFn<G>,
}

/// A type as written, and its identity.
#[allow(missing_docs)]
#[derive(Clone, Copy)]
pub struct TypeName {
    pub text: &'static str,
    pub id: TypeId,
}

pub(crate) type CheckFn<G> = fn(&G, <G as Game>::Id) -> Result<(), Failure>;

/// Reads the arguments and calls the handler. `None` means that they did not fit.
pub(crate) type RunFn<G> = fn(&mut Cx<'_, G>, &mut Args<'_, G>) -> Option<HandlerResult>;

/// Reads an `async` command's arguments, for those that can be compared with a later reading.
pub(crate) type KeepFn<G> = fn(&G, <G as Game>::Id, &mut Rereading<'_, G>) -> Vec<Option<Kept>>;

/// A handler's result. Unlike `Result<bool, Failure>`, it is returned in registers.
#[allow(missing_docs)]
pub enum HandlerResult {
    Handled,
    Declined,
    Failed(Failure),
}

impl From<Result<bool, Failure>> for HandlerResult {
    #[inline]
    fn from(result: Result<bool, Failure>) -> Self {
        match result {
            Ok(true) => Self::Handled,
            Ok(false) => Self::Declined,
            Err(failure) => Self::Failed(failure),
        }
    }
}

impl HandlerResult {
    #[inline]
    pub(crate) fn into_result(self) -> Result<bool, Failure> {
        match self {
            Self::Handled => Ok(true),
            Self::Declined => Ok(false),
            Self::Failed(failure) => Err(failure),
        }
    }
}

/// `#[command]`.
#[allow(missing_docs)]
pub struct CommandSpec<G: Game> {
    /// The name, then the aliases.
    pub verbs: &'static [&'static str],
    pub namespace: &'static str,
    pub flag: Flag,
    pub priority: i32,
    pub overload: bool,
    pub hidden: bool,
    pub nomask: bool,
    pub guard: bool,
    /// `None` for `inherit`.
    pub role: Option<RoleSpec<G>>,
    pub checks: &'static [CheckFn<G>],
    pub pace: Option<&'static Pace>,
    pub clock: ClockFn<G>,
    pub set: Option<&'static TypeName>,
    pub params: &'static [Param<G>],
    pub patterns: &'static [Pattern],
    pub help: &'static str,
    pub site: Site,
    pub run: RunFn<G>,
    pub keep: Option<KeepFn<G>>,
}

/// `namespace!`.
#[allow(missing_docs)]
pub struct NamespaceSpec<G: Game> {
    pub path: &'static str,
    pub role: Option<RoleSpec<G>>,
    pub help: &'static str,
    pub site: Site,
}

/// `install!`.
#[allow(missing_docs)]
pub struct InstallSpec<G: Game> {
    pub pack: &'static Member<G>,
    pub namespace: &'static str,
    pub role: Option<RoleSpec<G>>,
    pub except: &'static [TypeName],
    pub clock: ClockFn<G>,
    pub site: Site,
}

/// What `install!` and `pack!` can name: a generic command or a pack.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pack that the game `{G}` can install",
    label = "expected a `pack!`, or a `#[command]` that is generic over its game"
)]
pub trait Pack<G: Game> {
    /// The command or pack as data.
    const MEMBER: &'static Member<G>;
}

/// A generic command or a pack, for one game.
#[allow(missing_docs)]
pub struct Member<G: Game> {
    pub name: TypeName,
    pub contents: Contents<G>,
}

#[allow(missing_docs)]
pub enum Contents<G: Game> {
    /// One for each `#[command]` on the function.
    Commands(&'static [CommandSpec<G>]),
    Pack(&'static [&'static Member<G>]),
}

/// Every registered spec of one type, in no particular order.
pub(crate) fn registered<S: Any>() -> impl Iterator<Item = &'static S> {
    inventory::iter::<Registration>
        .into_iter()
        .filter_map(|spec| (spec.0 as &dyn Any).downcast_ref())
}
