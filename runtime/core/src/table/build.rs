use std::any::TypeId;
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::collect::{GameSpec, Placed, collect};
use super::error::Mistakes;
use super::spec::{CommandSpec, installs, registered, typed};
use super::{Body, Command, Commands, Level, LoadError, View};
use crate::Game;
use crate::pacing::{ClockFn, ClockOf};
use crate::role::RoleFn;
use crate::shadow::ShadowsSpec;
use crate::sort::groups;

/// A placed command, ready to run.
pub(super) struct Built<G: Game> {
    pub placed: Placed,
    pub command: &'static Command<G>,
}

impl<G: Game> Built<G> {
    fn new(placed: Placed, is_for_shells: bool) -> Self {
        let spec = CommandSpec { options: placed.options, ..*typed::<CommandSpec<G>>(placed.spec) };
        let body = Body::Function(spec.run);
        let mut command = Command::new(&spec, &placed.namespace, spec.options.name, body);
        let texts: Vec<_> = placed.role_texts.iter().map(String::as_str).collect();
        let roles: Vec<_> = placed.roles.iter().map(|&role| *typed::<RoleFn<G>>(role)).collect();
        command.set_roles(&texts, &roles, Vec::new());
        if is_for_shells {
            command.keep_for_shells();
        }
        Self { placed, command: Box::leak(Box::new(command)) }
    }
}

impl<G: Game> Commands<G> {
    /// Runs no game code but the comparisons of ranges, so nothing asks for the table that it is building.
    pub(crate) fn build(shell_verbs: &'static [CommandSpec<G>]) -> Result<Self, LoadError> {
        let mut mistakes = Mistakes::default();
        let (placed, namespaces) = collect(&GameSpec::of::<G>(), &mut mistakes);
        let placed: Vec<_> = placed.into_iter().map(|it| Built::new(it, false)).collect();
        let shell_verbs: Vec<_> =
            shell_verbs.iter().map(|spec| Built::new(Placed::alone(spec), true)).collect();
        let (mut global, mut in_sets) = (Vec::new(), Vec::new());
        for placed in placed.iter().chain(&shell_verbs) {
            match placed.placed.set() {
                Some(set) => in_sets.push((set, placed)),
                None => global.push(placed),
            }
        }
        let mut build = |members: Vec<_>| Level::top(&members, &namespaces, &mut mistakes);
        let (global, mut sets) = (build(global), FxHashMap::default());
        for (set, members) in groups(in_sets) {
            sets.insert(set, build(members));
        }
        LoadError::unless_empty(mistakes)?;

        // Any of them can tell, except a generic command, whose `install!` can.
        let clocks = registered::<CommandSpec<G>>().map(|spec| spec.clock);
        let installed = installs(TypeId::of::<G>()).map(|it| *typed::<ClockFn<G>>(it.clock));
        let clock = clocks.chain(installed).next();
        let table = Self {
            global,
            sets: Box::leak(Box::new(sets)),
            all: Vec::from_iter(placed.iter().map(|placed| placed.command)).leak(),
            shadows: registered::<ShadowsSpec<G>>().next().map(|spec| spec.shadows),
            clock: clock.and_then(|clock| clock(ClockOf(PhantomData))),
            view: View::Game(None),
        };
        let copy = |view| &*Box::leak(Box::new(table.with_view(view)));
        let in_shell = copy(View::Shell(copy(View::Game(None))));
        Ok(table.with_view(View::Game(Some(in_shell))))
    }
}
