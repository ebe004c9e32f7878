//! A shell for each actor.

use std::mem::replace;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bevy_ecs::prelude::*;
use mudverb::{Completion, Cx, Failure, Game, Shell};

use crate::Realm;
use crate::turns::Inbox;

/// It is empty while its shell runs. It is not `Clone`, so a cloned actor starts a shell of its own.
#[derive(Component)]
#[require(Inbox)]
pub(crate) struct ShellSlot(Option<Box<Shell<Realm>>>);

impl ShellSlot {
    pub fn get(&self) -> Option<&Shell<Realm>> {
        self.0.as_deref()
    }
}

/// What `wait` and `exec` ask of the shell that is running them. The library does not let a fallback
/// command reach its shell, so they leave their requests here, and `with_shell` carries them out.
#[derive(Resource, Default)]
pub(crate) struct ShellRequests {
    /// The actor of that shell, or `None` if no shell is running.
    actor: Option<Entity>,
    held_frames: u32,
    files: Vec<QueuedFile>,
}

struct QueuedFile {
    name: String,
    text: String,
}

impl ShellRequests {
    /// Fails unless the shell's own actor typed the line. A file runs with all of that actor's rights, so
    /// `force ann exec cheats` must not work.
    pub fn own<'a>(cx: &'a mut Cx<'_, Realm>) -> Result<&'a mut Self, Failure> {
        let chain = Vec::from_iter(cx.chain());
        let requests = cx.game.world.get_resource_mut::<Self>().map(Mut::into_inner);
        let own = requests.filter(|requests| chain.iter().all(|&who| requests.actor == Some(who)));
        own.ok_or("That works only in a line of your own.".into())
    }

    pub fn hold(&mut self, frames: u32) {
        self.held_frames = frames;
    }

    /// Has the shell run the lines of `text` next. Their failures give `name`.
    pub fn run_next(&mut self, name: String, text: String) {
        self.files.push(QueuedFile { name, text });
    }
}

impl Realm {
    /// The shell of `actor`, to ask for its aliases, or whether it [expects a
    /// secret](Shell::expects_secret). It is `None` before their first
    /// line, and while one runs.
    pub fn shell(&self, actor: Entity) -> Option<&Shell<Self>> {
        self.world.get::<ShellSlot>(actor)?.get()
    }

    /// Lends out the shell of `actor`, to restore aliases or to start a task or a login. It makes
    /// one if they have none.
    ///
    /// After a login, go on writing [`Typed`](crate::Typed) for the same entity. The replies go to
    /// [`Shell::actor`], who is now the character.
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
        let requests = ShellRequests { actor: Some(shell.actor()), ..ShellRequests::default() };
        let outer = replace(&mut *self.world.get_resource_or_init(), requests);
        let result = catch_unwind(AssertUnwindSafe(|| code(&mut shell, self)));
        let ShellRequests { held_frames, files, .. } =
            replace(&mut *self.world.get_resource_or_init(), outer);
        // Each file goes to the front of the queue, so the last one is added first.
        for QueuedFile { name, text } in files.into_iter().rev() {
            if let Err(failure) = shell.queue_file(&name, &text) {
                self.tell_failure(shell.actor(), &failure);
            }
        }
        if let Some(mut inbox) = self.world.get_mut::<Inbox>(actor) {
            inbox.hold(held_frames);
        }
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
        self.ask_shell(actor, |shell| shell.complete(self, line)).unwrap_or_default()
    }

    /// Asks the shell of `actor`, or a new one if they have none yet.
    pub(crate) fn ask_shell<T>(
        &self,
        actor: Entity,
        ask: impl FnOnce(&Shell<Self>) -> T,
    ) -> Option<T> {
        match self.shell(actor) {
            Some(shell) => Some(ask(shell)),
            None => new_shell(actor).as_ref().map(ask),
        }
    }
}

/// It is `None` only if the commands do not load, and then the plugin has panicked already.
fn new_shell(actor: Entity) -> Option<Shell<Realm>> {
    Some(Shell::new(mudverb::Commands::load().ok()?, actor))
}
