//! Gives a command's handler, roles and checks their types back. The engine keeps them erased.

use std::any::Any;

use super::action::{ActionFn, RoleClosure};
use super::role::RoleFn;
use super::spec::{CheckFn, Checks, CommandSpec, RunFn};
use crate::Game;
use crate::table::{Code, Command};

/// The code of a table's own commands, typed once as it loads.
pub(super) struct TableCode<G: Game> {
    /// The address of the first command, from which each one's place follows without reading it.
    first: usize,
    code: &'static [TypedCode<G>],
}

/// What nearly every line calls.
pub(super) struct TypedCode<G: Game> {
    pub run: RunFn<G>,
    /// Its role, if it has exactly one.
    pub only_role: Option<RoleFn<G>>,
}

impl<G: Game> TableCode<G> {
    pub fn new(commands: &'static [Command]) -> Self {
        let mut code = Vec::with_capacity(commands.len());
        for command in commands {
            code.push(TypedCode::of(command));
        }
        Self { first: commands.as_ptr().addr(), code: code.leak() }
    }

    /// `None` for a run-time action, and for the shell's verbs.
    #[inline]
    pub fn get(&self, command: &Command) -> Option<&'static TypedCode<G>> {
        self.code.get(command.address().wrapping_sub(self.first) / size_of::<Command>())
    }

    /// Tells this table from any other game's.
    #[inline]
    pub fn address(&self) -> usize {
        self.first
    }
}

impl<G: Game> Clone for TableCode<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for TableCode<G> {}

impl<G: Game> TypedCode<G> {
    fn of(command: &Command) -> Self {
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
