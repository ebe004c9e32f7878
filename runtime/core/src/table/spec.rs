//! The data that the macros emit.

use std::any::{Any, TypeId};
use std::fmt;
use std::panic::Location;
use std::time::Duration;

use once_cell::sync::Lazy;

use super::install::Unpack;
use crate::args::parameter::Kept;
use crate::args::{Args, Param, Pattern, Rereading};
use crate::pacing::ClockFn;
use crate::role::RoleFn;
use crate::{AA_VERB, Cx, Failure, Flag, Game};

/// A spec of any kind, for any game. Loading picks out its own by downcasting.
pub type AnySpec = &'static (dyn Any + Sync);

/// Makes a spec, which the named module declares. As a constant, each would take the user's
/// `cargo check` a third longer.
pub struct Registration(pub fn() -> AnySpec, pub &'static str);

inventory::collect!(Registration);

/// A place in the source.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub file: &'static str,
    pub line: u32,
}

impl Site {
    /// Where the caller stands, or the macro call that wrote it.
    #[track_caller]
    pub const fn here() -> Self {
        let caller = Location::caller();
        Self { file: caller.file(), line: caller.line() }
    }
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

impl<G: Game> Copy for RoleSpec<G> {}

impl<G: Game> Clone for RoleSpec<G> {
    fn clone(&self) -> Self {
        *self
    }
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

/// A value of `meta = ..`.
pub(crate) type Meta = dyn Any + Send + Sync;

/// `#[command]`.
#[allow(missing_docs)]
pub struct CommandSpec<G: Game> {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The aliases that do not share the command's flag.
    pub own_flags: &'static [(&'static str, Flag)],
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
    /// Zero for none, as is `cooldown`.
    pub lag: Duration,
    pub cooldown: Duration,
    pub category: Option<&'static str>,
    pub meta: &'static [&'static Meta],
    pub clock: ClockFn<G>,
    pub set: Option<&'static TypeName>,
    pub params: &'static [Param<G>],
    pub patterns: &'static [Pattern],
    pub help: &'static str,
    pub site: Site,
    pub run: RunFn<G>,
    pub keep: Option<KeepFn<G>>,
}

impl<G: Game> CommandSpec<G> {
    /// What each option is unless it is given.
    pub const PLAIN: Self = Self {
        name: "",
        aliases: &[],
        own_flags: &[],
        namespace: "",
        flag: AA_VERB,
        priority: 0,
        overload: false,
        hidden: false,
        nomask: false,
        guard: false,
        role: None,
        checks: &[],
        lag: Duration::ZERO,
        cooldown: Duration::ZERO,
        category: None,
        meta: &[],
        clock: |_| None,
        set: None,
        params: &[],
        patterns: &[],
        help: "",
        site: Site { file: "", line: 0 },
        run: |_, _| None,
        keep: None,
    };

    /// The name, then the aliases.
    pub(crate) fn verbs(&self) -> impl Iterator<Item = &'static str> + use<G> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

/// `namespace!`.
#[allow(missing_docs)]
pub struct NamespaceSpec<G: Game> {
    pub path: &'static str,
    pub role: Option<RoleSpec<G>>,
    pub help: &'static str,
    pub site: Site,
}

/// A pack's namespace that has a role, whether or not any game installs it.
#[allow(missing_docs)]
pub struct GuardedNamespace {
    pub name: TypeName,
    pub path: &'static str,
}

/// `install!`.
#[allow(missing_docs)]
pub struct InstallSpec<G: Game> {
    pub pack: &'static Member<G>,
    pub namespace: &'static str,
    pub role: Option<RoleSpec<G>>,
    pub except: &'static [TypeName],
    pub changes: &'static [Change<G>],
    pub clock: ClockFn<G>,
    pub site: Site,
    pub unpack: Unpack<G>,
}

/// One entry of `with`.
#[allow(missing_docs)]
pub struct Change<G: Game> {
    pub target: TypeName,
    /// Whether `role` replaces the target's.
    pub has_role: bool,
    pub role: Option<RoleSpec<G>>,
    /// Whether it gives verbs, which several commands cannot share.
    pub is_for_one: bool,
    /// Replaces a command's other options.
    pub apply: fn(&mut CommandSpec<G>),
}

/// What `install!` and `pack!` can name: a generic command, namespace or shadow, or a pack.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pack that the game `{G}` can install",
    label = "expected a `pack!`, or a `#[command]` that is generic over its game"
)]
pub trait Pack<G: Game> {
    /// The command or pack as data.
    const MEMBER: &'static Member<G>;
}

/// One of those, for one game.
#[allow(missing_docs)]
pub struct Member<G: Game> {
    pub name: TypeName,
    pub contents: Contents<G>,
}

#[allow(missing_docs)]
pub enum Contents<G: Game> {
    /// One for each `#[command]` on the function.
    Commands(&'static [CommandSpec<G>]),
    Namespace(&'static NamespaceSpec<G>),
    Pack(&'static [&'static Member<G>]),
}

/// Every registered spec of one type, in no particular order.
pub(crate) fn registered<S: Any>() -> impl Iterator<Item = &'static S> {
    registered_with_modules().map(|(spec, _)| spec)
}

/// The same, each with the module that declares it.
pub(super) fn registered_with_modules<S: Any>() -> impl Iterator<Item = (&'static S, &'static str)>
{
    static ALL: Lazy<Vec<(AnySpec, &str)>> = Lazy::new(|| {
        let all = inventory::iter::<Registration>.into_iter();
        all.map(|&Registration(make, module)| (make(), module)).collect()
    });
    ALL.iter().filter_map(|&(spec, module)| Some(((spec as &dyn Any).downcast_ref()?, module)))
}
