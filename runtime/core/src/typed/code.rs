//! Gives a command's handler, roles and checks their types back. The engine keeps them erased.

use std::any::Any;

use super::action::{ActionFn, RoleClosure};
use super::role::RoleFn;
use super::spec::{CheckFn, Checks, CommandSpec, RunFn};
use crate::Game;
use crate::table::{Code, Command};

/// What nearly every line calls, typed once as the table loads.
pub(super) struct TypedCode<G: Game> {
    pub run: RunFn<G>,
    /// Its role, if it has exactly one.
    pub only_role: Option<RoleFn<G>>,
}

impl<G: Game> TypedCode<G> {
    pub fn of(command: &Command) -> Self {
        let only_role = match &*command.roles {
            [role] => Some(*typed(role.get())),
            _ => None,
        };
        Self { run: typed::<CommandSpec<G>>(command.handler.get()).run, only_role }
    }
}

#[inline]
pub(super) fn typed<T: Any>(erased: &dyn Any) -> &T {
    erased.downcast_ref().expect("a game's commands hold only that game's code")
}

/// The handler of a command that is not one of the table's own.
pub(super) fn closure<G: Game>(action: &Command) -> &ActionFn<G> {
    typed(action.handler.get())
}

#[inline]
pub(super) fn checks<G: Game>(command: &Command) -> &'static [CheckFn<G>] {
    command.checks.map_or(&[], |checks| typed::<Checks<G>>(checks).0)
}

#[inline(never)]
pub(super) fn has_roles<G: Game>(game: &G, who: G::Id, command: &Command) -> bool {
    command.roles.iter().all(|role| match role {
        Code::Static(role) => typed::<RoleFn<G>>(*role)(game, who),
        Code::Closure(role) => typed::<RoleClosure<G>>(&**role)(game, who),
    })
}
