//! The data that the macros emit. It holds the game's functions as `dyn Any`, so that the code which
//! gathers it is compiled once for all games.

use std::any::{Any, TypeId};
use std::fmt;
use std::panic::Location;
use std::time::Duration;

use once_cell::sync::Lazy;

use crate::args::{KeepFn, Signature};
use crate::matching::{AA_VERB, Flag};
use crate::role::{RoleId, Written};

/// A spec of any kind, for any game. Loading picks out its own by downcasting.
pub type AnySpec = &'static (dyn Any + Sync);

/// Gives back the type of something that a spec of this game holds.
pub(crate) fn typed<T: Any>(erased: &'static dyn Any) -> &'static T {
    erased.downcast_ref().expect("a game's specs hold only that game's functions")
}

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

/// A role expression.
#[derive(Clone, Copy)]
pub struct RoleSpec {
    /// What it is made of.
    pub written: Written,
    /// A `RoleFn` of the game, or in a [`Replacement`], the like with the role's parameters.
    pub test: AnySpec,
}

/// A type as written, and its identity.
#[allow(missing_docs)]
#[derive(Clone, Copy)]
pub struct TypeName {
    pub text: &'static str,
    pub id: TypeId,
}

/// A value of `meta = ..`.
pub(crate) type Meta = dyn Any + Send + Sync;

/// The options of `#[command]` that are plain data.
#[allow(missing_docs)]
#[derive(Clone, Copy)]
pub struct Options {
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
    pub role: Option<RoleSpec>,
    /// The `Checks` of the game.
    pub checks: Option<AnySpec>,
    /// Zero for none, as is `cooldown`.
    pub lag: Duration,
    pub cooldown: Duration,
    pub category: Option<&'static str>,
    pub meta: &'static [&'static Meta],
    pub set: Option<&'static TypeName>,
    pub help: &'static str,
    pub site: Site,
}

impl Options {
    /// What each option is unless it is given.
    pub(crate) const PLAIN: Self = Self {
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
        checks: None,
        lag: Duration::ZERO,
        cooldown: Duration::ZERO,
        category: None,
        meta: &[],
        set: None,
        help: "",
        site: Site { file: "", line: 0 },
    };

    /// The name, then the aliases.
    pub(crate) fn verbs(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

/// A `CommandSpec` of any game.
pub trait ErasedCommand: Any + Sync {
    /// As they are written, before any `with`.
    fn options(&self) -> &Options;

    /// What is wrong with the ranges of its parameters.
    fn range_mistakes(&self) -> Vec<String>;

    /// Its parameters, for a command in this namespace.
    fn signature(&self, namespace: &[&str]) -> Signature;

    /// For an `async` command, what reads its arguments again.
    fn keep(&self) -> Option<KeepFn>;
}

/// `namespace!`.
#[allow(missing_docs)]
pub struct NamespaceSpec {
    pub game: TypeId,
    pub path: &'static str,
    pub role: Option<RoleSpec>,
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
pub struct InstallSpec {
    pub game: TypeId,
    /// Its one member is what is installed.
    pub pack: PackSpec,
    pub namespace: &'static str,
    pub role: Option<RoleSpec>,
    /// A `ClockFn` of the game.
    pub clock: AnySpec,
}

/// What `pack!` and `install!` have in common.
#[allow(missing_docs)]
pub struct PackSpec {
    pub members: &'static [&'static Member],
    pub except: &'static [TypeName],
    pub changes: &'static [Change],
    pub replacements: &'static [Replacement],
    pub site: Site,
}

impl PackSpec {
    /// Its members at any depth, even those that `except` leaves out.
    pub(super) fn flatten(&self) -> Vec<&'static Member> {
        let mut all = self.members.to_vec();
        for member in self.members {
            if let Contents::Pack(inner) = member.contents {
                all.extend(inner.flatten());
            }
        }
        all
    }

    /// Whether `member` is one of those.
    pub(super) fn names(&self, member: TypeName) -> bool {
        self.flatten().iter().any(|it| it.name.id == member.id)
    }
}

/// One entry of `roles`.
#[allow(missing_docs)]
pub struct Replacement {
    pub old: RoleId,
    pub new: RoleSpec,
    pub site: Site,
}

/// One entry of `with`.
#[allow(missing_docs)]
pub struct Change {
    pub target: TypeName,
    /// Whether `role` replaces the target's.
    pub has_role: bool,
    pub role: Option<RoleSpec>,
    /// Whether it gives verbs, which several commands cannot share.
    pub is_for_one: bool,
    /// Replaces a command's other options.
    pub apply: fn(&mut Options),
    pub site: Site,
}

/// A generic command, namespace or shadow, or a pack, for one game.
#[allow(missing_docs)]
pub struct Member {
    pub name: TypeName,
    pub contents: Contents,
}

#[allow(missing_docs)]
pub enum Contents {
    /// One for each `#[command]` on the function.
    Commands(&'static [&'static dyn ErasedCommand]),
    Namespace(&'static NamespaceSpec),
    Pack(&'static PackSpec),
    /// A shadow, or a command with a mistake.
    Nothing,
}

impl Member {
    pub(super) fn commands(&self) -> &'static [&'static dyn ErasedCommand] {
        if let Contents::Commands(commands) = self.contents { commands } else { &[] }
    }
}

/// The `install!`s of one game, in no particular order.
pub(crate) fn installs(game: TypeId) -> Vec<&'static InstallSpec> {
    let mut own = Vec::new();
    for install in registered::<InstallSpec>() {
        if install.game == game {
            own.push(install);
        }
    }
    own
}

/// The [`clock`](InstallSpec::clock) of one of them.
pub(crate) fn install_clock(game: TypeId) -> Option<AnySpec> {
    Some(installs(game).first()?.clock)
}

/// Every registered spec of one type, in no particular order.
pub(super) fn registered<S: Any>() -> Vec<&'static S> {
    let mut specs = Vec::new();
    for &(spec, _) in &registered_as(TypeId::of::<S>()) {
        specs.push(typed(spec));
    }
    specs
}

/// One of those.
pub(crate) fn first_registered<S: Any>() -> Option<&'static S> {
    match registered_as(TypeId::of::<S>())[..] {
        [(spec, _), ..] => Some(typed(spec)),
        [] => None,
    }
}

/// A game's own commands. `id` is that of its type of spec.
pub(crate) fn commands_as(
    id: TypeId,
    as_command: fn(AnySpec) -> &'static dyn ErasedCommand,
) -> Vec<&'static dyn ErasedCommand> {
    let mut commands = Vec::new();
    for &(spec, _) in &registered_as(id) {
        commands.push(as_command(spec));
    }
    commands
}

/// The specs of the type that has this id, each with the module that declares it.
pub(super) fn registered_as(id: TypeId) -> Vec<(AnySpec, &'static str)> {
    static ALL: Lazy<Vec<(AnySpec, &str)>> = Lazy::new(|| {
        let mut all = Vec::new();
        for &Registration(make, module) in inventory::iter::<Registration> {
            all.push((make(), module));
        }
        all
    });
    let mut found = Vec::new();
    for &(spec, module) in &*ALL {
        if (spec as &dyn Any).type_id() == id {
            found.push((spec, module));
        }
    }
    found
}
