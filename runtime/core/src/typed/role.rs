//! The traits of roles.

use std::any::{TypeId, type_name};

use crate::Game;
use crate::role::{Asking, RoleId, RoleInfo};
use crate::table::replace::{enter, has_none};
use crate::table::spec::typed;

/// A yes-or-no question about someone, which decides whether a command exists for them.
///
/// Declare roles with `role!`. A role that panics is not held.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a role of the game `{G}`",
    label = "not a role of `{G}`",
    note = "declare one with `role! {{ pub name = |game: &{G}, who| ..; }}`",
    note = "one with parameters is written as `level(31)`, and asked with `level::allows(game, who, 31)`, also inside `cx.all_hold`"
)]
pub trait Role<G: Game> {
    /// Whether `who` holds this role now.
    fn allows(game: &G, who: G::Id) -> bool;

    /// The same, for a caller that has switched shadows off already.
    #[doc(hidden)]
    fn __test(game: &G, who: G::Id) -> bool {
        Self::allows(game, who)
    }

    /// `role!` gives it.
    #[doc(hidden)]
    const __ID: Option<TypeId> = None;

    #[doc(hidden)]
    const __INFO: RoleInfo = RoleInfo {
        role: RoleId { path: type_name::<Self>, id: Self::__ID },
        test: &(Self::__test as RoleFn<G>),
    };
}

/// The parameters of a role such as `level(min: u32)`, which are the same in every game.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a role with parameters",
    label = "write it without parentheses",
    note = "declare parameters as in `role! {{ pub level(min: u32) = |game: &YourGame, who| ..; }}`"
)]
pub trait RoleParameters {
    /// Takes the game, who is asking, and the parameters.
    type Test<G: Game>;
}

/// A role with parameters, of the game `G`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a role with parameters of the game `{G}`",
    label = "it has no parameters, or is for another game",
    note = "a role without parameters is written without parentheses",
    note = "in `roles`, a role with parameters is replaced by the name of one that has the same, as in `level => rank`"
)]
pub trait RoleWith<G: Game>: RoleParameters {
    /// As [`Role::__test`].
    const TEST: Self::Test<G>;
}

/// `role!` implements it for each role that can take this one's place in the game `G`.
#[diagnostic::on_unimplemented(
    message = "`{New}` cannot replace `{Self}` in the game `{G}`",
    label = "`roles` takes `old => new`",
    note = "only a role that `role!` declares can be replaced"
)]
pub trait ReplacedBy<G: Game, New> {
    /// The new role.
    const NEW: RoleInfo;
}

/// Calls a closure of `role!`, and so gives its parameters their types.
#[inline]
pub fn ask<G: Game>(role: impl FnOnce(&G, G::Id) -> bool, game: &G, who: G::Id) -> bool {
    role(game, who)
}

/// What [`Game::access`] says of one command, for one actor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Access {
    /// Its roles decide.
    #[default]
    ByRole,
    /// They may use it, whatever its own role and those of its namespaces and its `install!`.
    Grant,
    /// It does not exist for them.
    Deny,
}

/// The role that everyone holds, in every game.
// rustc suggests it to whoever writes one of these.
#[doc(alias("everyone", "everybody", "anybody", "all", "any", "public"))]
#[allow(non_camel_case_types)]
#[derive(Clone, Copy, Debug)]
pub struct anyone {}

impl<G: Game> Role<G> for anyone {
    fn allows(_: &G, _: G::Id) -> bool {
        true
    }
}

/// Whether someone holds a role, for a caller that has switched shadows off already.
pub type RoleFn<G> = fn(&G, <G as Game>::Id) -> bool;

/// How every `role!` answers: `ask` gets the test of the role that replaces `R` in the game `G`, or
/// `None` if `R`'s own holds.
#[inline]
pub fn in_force<G: Game, R: 'static, Test: Copy + 'static>(
    ask: impl FnOnce(Option<Test>) -> bool,
) -> bool {
    if has_none() { ask(None) } else { among_replacements::<G, R, Test>(ask) }
}

/// Out of line, so that a program without replacements pays only for one test.
#[inline(never)]
fn among_replacements<G: Game, R: 'static, Test: Copy + 'static>(
    ask: impl FnOnce(Option<Test>) -> bool,
) -> bool {
    let mut asking = Asking::default();
    let new = enter(TypeId::of::<G>(), TypeId::of::<R>(), &mut asking);
    ask(new.map(|it| *typed(it.new.test)))
}
