//! A shell for each actor, and the system that feeds them.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::task::{Context, Poll, Waker};

use bevy_ecs::prelude::*;
use mudverb::{Completion, Failure, Shell, ShellState};

use crate::{Realm, Typed};

/// It is empty while its shell runs. It is not `Clone`, so a cloned actor starts a shell of its own.
#[derive(Component)]
pub(crate) struct ShellSlot(Option<Box<Shell<Realm>>>);

impl ShellSlot {
    pub fn get(&self) -> Option<&Shell<Realm>> {
        self.0.as_deref()
    }
}

impl Realm {
    /// The shell of `actor`, to ask for its state or its aliases. It is `None` before their first
    /// line, and while one runs.
    pub fn shell(&self, actor: Entity) -> Option<&Shell<Self>> {
        self.world.get::<ShellSlot>(actor)?.get()
    }

    /// Lends out the shell of `actor`, to restore aliases or to start a task or a login. It makes
    /// one if they have none.
    ///
    /// It is `None` if there is no such entity, or if their shell is running.
    pub fn with_shell<T>(
        &mut self,
        actor: Entity,
        code: impl FnOnce(&mut Shell<Self>, &mut Self) -> T,
    ) -> Option<T> {
        let mut entity = self.world.get_entity_mut(actor).ok()?;
        let mut shell = match entity.get_mut::<ShellSlot>() {
            Some(mut slot) => slot.0.take()?,
            None => {
                let shell = Box::new(new_shell(actor)?);
                entity.insert(ShellSlot(None));
                shell
            }
        };
        let result = catch_unwind(AssertUnwindSafe(|| code(&mut shell, self)));
        if let Some(mut slot) = self.world.get_mut::<ShellSlot>(actor) {
            slot.0 = Some(shell);
        } else {
            // A command has despawned its own actor.
            shell.cancel(self);
        }
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// Ways for `actor` to finish `line`, as [`Shell::complete`] gives them.
    pub fn complete(&self, actor: Entity, line: &str) -> Vec<Completion> {
        match self.shell(actor) {
            Some(shell) => shell.complete(self, line),
            None => new_shell(actor).map_or_else(Vec::new, |shell| shell.complete(self, line)),
        }
    }
}

/// The plugin has reported a table that does not load.
fn new_shell(actor: Entity) -> Option<Shell<Realm>> {
    Some(Shell::new(mudverb::Commands::load().ok()?, actor))
}

/// Exclusive, so that each line sees all that the one before it did.
pub(crate) fn run_lines(world: &mut World, shells: &mut QueryState<(Entity, &ShellSlot)>) {
    // A line that a command writes waits for the next frame, so a frame always ends.
    let lines: Vec<Typed> = world.resource_mut::<Messages<Typed>>().drain().collect();
    let has_work = |shell: &Shell<Realm>| {
        shell.state() != ShellState::Ready || shell.next_due(Realm::of(world)).is_some()
    };
    let busy = shells.iter(world).filter(|(_, slot)| slot.get().is_some_and(has_work));
    let busy: Vec<Entity> = busy.map(|(actor, _)| actor).collect();

    let realm = Realm::of_mut(world);
    let mut context = Context::from_waker(Waker::noop());
    for actor in busy {
        let polled = realm.with_shell(actor, |shell, realm| shell.poll(realm, &mut context));
        if let Some(Poll::Ready(Err(fault))) = polled {
            log_fault(actor, &fault);
        }
    }
    for Typed { actor, line } in lines {
        if let Some(Err(fault)) = realm.with_shell(actor, |shell, realm| shell.input(realm, &line))
        {
            log_fault(actor, &fault);
        }
    }
}

/// Bevy's error handler would panic by default, and one player's line must not end the app.
fn log_fault(actor: Entity, fault: &Failure) {
    log::error!("A command of {actor} failed: {}", fault.source().unwrap_or(fault));
}
