//! A task between its turns.

use std::cell::{Cell, RefCell};
use std::sync::Mutex;

use crate::args::Reading;
use crate::args::parameter::Kept;
use crate::resolve::Candidate;
use crate::task::Running;
use crate::{Game, ShadowId};

pub(crate) struct Paused<G: Game> {
    pub running: Running<G>,
    /// `None` for a task of the host's own.
    pub(super) command: Option<Started<G>>,
    /// The last `notify_fail`.
    pub notice: Option<String>,
}

/// The command that began a task.
pub(super) struct Started<G: Game> {
    pub candidate: Candidate<G>,
    /// As it was typed.
    pub line: String,
    pub may_reach_nomask: bool,
    /// Whether the task is the command itself, whose result `Game::after` has yet to see.
    pub is_async: bool,
    /// What did not hold as it paused, and so need not hold as it resumes.
    pub excused: Vec<Condition>,
    /// The words that its parameters got.
    pub reading: Option<Reading>,
    /// What those that can be compared meant as it paused. The mutex is never locked, and only makes
    /// the shell `Sync`.
    pub values: Mutex<Vec<Option<Kept>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Condition {
    Role,
    Presence,
    Before,
    Check(usize),
    Shadow(ShadowId),
    /// That the value at this place in the reading is accepted.
    Value(usize),
}

impl<G: Game> Paused<G> {
    pub fn of_host(running: Running<G>) -> Self {
        Self { running, command: None, notice: None }
    }

    /// Drops the task, and gives the command whose result `Game::after` has yet to see.
    pub fn end(self) -> Option<Candidate<G>> {
        self.command.filter(|started| started.is_async).map(|started| started.candidate)
    }
}

/// Where dispatch leaves a task for the shell. A shell runs one at a time.
pub(crate) struct TaskSlot<G: Game> {
    /// Whether a task is running, or the shell has one already.
    pub(super) is_busy: Cell<bool>,
    task: RefCell<Option<Box<Paused<G>>>>,
}

impl<G: Game> TaskSlot<G> {
    pub fn new(is_busy: bool) -> Self {
        Self { is_busy: Cell::new(is_busy), task: RefCell::new(None) }
    }

    #[inline]
    pub(super) fn has_task(&self) -> bool {
        self.task.borrow().is_some()
    }

    pub(super) fn put(&self, task: Paused<G>) {
        self.task.replace(Some(Box::new(task)));
    }

    pub fn take(&self) -> Option<Box<Paused<G>>> {
        self.task.take()
    }
}
