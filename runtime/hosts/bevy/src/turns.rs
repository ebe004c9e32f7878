//! The system that feeds the shells, and gives each its share of a frame.

use std::collections::VecDeque;
use std::error::Error;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use mudverb::text::same;
use mudverb::{Failure, Game, Reason, Shell, ShellState};

use crate::shells::ShellSlot;
use crate::{Realm, Typed};

/// How much of the game one actor's lines may take. Insert it to change the defaults.
///
/// The actor can type `/cancel` to drop all that waits.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct LineLimits {
    /// How many commands they run in one frame. The rest wait for the next. It is 64 by default.
    pub commands_per_frame: usize,
    /// How many of their lines may wait. Later ones are dropped, and the actor is told so. It is
    /// 1,000 by default.
    pub waiting_lines: usize,
}

impl Default for LineLimits {
    fn default() -> Self {
        Self { commands_per_frame: 64, waiting_lines: 1000 }
    }
}

/// The lines that a shell has not been given yet.
#[derive(Component, Default)]
pub(crate) struct Inbox {
    lines: VecDeque<String>,
    /// How many more frames begin before the shell goes on.
    held_frames: u32,
}

impl Inbox {
    pub fn hold(&mut self, frames: u32) {
        self.held_frames = self.held_frames.max(frames);
    }

    pub fn is_idle(&self) -> bool {
        self.lines.is_empty() && self.held_frames == 0
    }
}

/// One actor's part of this frame.
struct Turn {
    actor: Entity,
    commands_left: usize,
    dropped_lines: usize,
    /// Whether `/cancel` has been answered in this frame. A flood of them gets only one reply.
    has_cancelled: bool,
}

/// It is an exclusive system, so that each line sees all that the one before it did.
pub(crate) fn run_lines(world: &mut World, shells: &mut QueryState<(Entity, &ShellSlot, &Inbox)>) {
    // A line that a command writes waits for the next frame, so a frame always ends.
    let lines: Vec<Typed> = world.resource_mut::<Messages<Typed>>().drain().collect();
    let limits = world.get_resource::<LineLimits>().copied().unwrap_or_default();
    let has_work = |shell: &Shell<Realm>| {
        shell.state() != ShellState::Ready || shell.next_due(Realm::of(world)).is_some()
    };
    let busy = shells.iter(world);
    let busy = busy.filter(|(_, slot, inbox)| !inbox.is_idle() || slot.get().is_some_and(has_work));
    let busy: Vec<Entity> = busy.map(|(actor, ..)| actor).collect();

    let realm = Realm::of_mut(world);
    let mut turns = EntityHashMap::new();
    let commands_left = limits.commands_per_frame.max(1);
    let turn = |actor| Turn { actor, commands_left, dropped_lines: 0, has_cancelled: false };
    for actor in busy {
        turns.entry(actor).or_insert(turn(actor)).begin(realm);
    }
    for Typed { actor, line } in lines {
        turns.entry(actor).or_insert(turn(actor)).receive(realm, line, limits.waiting_lines);
    }
    for turn in turns.values().filter(|turn| turn.dropped_lines > 0) {
        let (most, dropped) = (limits.waiting_lines, turn.dropped_lines);
        let text = format!("Your queue is full at {most} lines, so {dropped} more did not run.");
        let reader = realm.shell(turn.actor).map_or(turn.actor, Shell::actor);
        realm.tell_failure(reader, &Failure::refused(text));
    }
}

impl Turn {
    /// Goes on with what earlier frames left.
    fn begin(&mut self, realm: &mut Realm) -> Option<()> {
        let mut inbox = self.inbox(realm)?;
        inbox.held_frames = inbox.held_frames.saturating_sub(1);
        // Poll the shell once, for a task that is waiting. Running a command would poll it anyway.
        if inbox.held_frames > 0 || !self.is_due(realm) {
            self.call(realm, None, 0);
        }
        self.run(realm)
    }

    fn receive(&mut self, realm: &mut Realm, line: String, most_waiting: usize) -> Option<()> {
        let is_asking = realm.with_shell(self.actor, |shell, _| {
            matches!(shell.state(), ShellState::Asking | ShellState::AskingSecret)
        })?;
        let is_next = self.commands_left > 0 && !self.is_due(realm);
        let mut inbox = self.inbox(realm)?;
        if is_next && inbox.is_idle() {
            self.call(realm, Some(&line), 1);
        } else if !is_asking && same(line.trim(), Shell::<Realm>::CANCEL) {
            // It must not wait behind the lines that it is meant to stop.
            *inbox = Inbox::default();
            realm.with_shell(self.actor, |shell, realm| shell.cancel(realm));
            let reader = realm.shell(self.actor)?.actor();
            if !std::mem::replace(&mut self.has_cancelled, true) {
                realm.tell_failure(reader, &Reason::Cancelled.into());
            }
        } else if inbox.lines.len() < most_waiting {
            inbox.lines.push_back(line);
        } else {
            self.dropped_lines += 1;
        }
        self.run(realm)
    }

    /// Runs commands until none is due, one is `wait`, or the share is spent.
    fn run(&mut self, realm: &mut Realm) -> Option<()> {
        while self.commands_left > 0 && realm.is_enabled(self.actor) {
            let is_due = self.is_due(realm);
            let mut inbox = self.inbox(realm).filter(|inbox| inbox.held_frames == 0)?;
            let line = if is_due { None } else { Some(inbox.lines.pop_front()?) };
            self.call(realm, line.as_deref(), 1);
        }
        Some(())
    }

    /// Gives the shell a line, or polls it. Either runs at most that many commands.
    fn call(&mut self, realm: &mut Realm, line: Option<&str>, commands: usize) -> Option<()> {
        self.commands_left -= commands;
        let result = realm.with_shell(self.actor, |shell, realm| {
            shell.set_commands_per_call(commands);
            let result = match line {
                Some(line) => Poll::Ready(shell.input(realm, line)),
                None => shell.poll(realm, &mut Context::from_waker(Waker::noop())),
            };
            // Whoever borrows the shell next expects a whole line to run.
            shell.set_commands_per_call(usize::MAX);
            result
        })?;
        // Bevy's error handler would panic by default, and one player's line must not end the app.
        if let Poll::Ready(Err(fault)) = result {
            let cause = fault.source().unwrap_or(&fault);
            log::error!("A command of {} failed: {cause}", self.actor);
        }
        Some(())
    }

    fn is_due(&self, realm: &Realm) -> bool {
        realm.shell(self.actor).and_then(|shell| shell.next_due(realm)) == Some(Duration::ZERO)
    }

    fn inbox<'a>(&self, realm: &'a mut Realm) -> Option<Mut<'a, Inbox>> {
        realm.world.get_mut(self.actor)
    }
}
