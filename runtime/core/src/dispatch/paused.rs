//! A task between its turns.

use std::any::Any;

use super::WorldMut;
use super::gates::Gate;
use crate::args::{Held, Pronouns};
use crate::failure::ignore_panic;
use crate::resolve::{Candidate, Shown};
use crate::table::{Command, CommandRef};
use crate::task::Running;

pub(crate) struct Paused {
    pub running: Running,
    /// `None` for a task of the host's own.
    pub(super) started: Option<Started>,
    /// The last `notify_fail`.
    pub notice: Option<String>,
}

/// The command that began a task.
pub(super) struct Started {
    pub candidate: Candidate,
    /// The id of the object that offered it.
    pub this: Option<Box<dyn Any + Send + Sync>>,
    /// As much of what was typed as the code that began the task could read.
    pub line: String,
    pub shown: Shown,
    pub may_reach_nomask: bool,
    /// Whether the task is the command itself, whose result `Game::after` has yet to see.
    pub is_async: bool,
    /// Whether it has yet to pay its lag and its cooldown.
    pub owes_time: bool,
    /// The gates that were closed as it paused, and so need not be open as it resumes.
    pub excused: Vec<Gate>,
    /// Its arguments.
    pub held: Option<Held>,
    /// What `it` meant as it began.
    pub pronouns: Pronouns,
}

impl Paused {
    pub fn of_host(running: Running) -> Self {
        Self { running, started: None, notice: None }
    }

    /// The `async` command that the task is.
    pub fn command(&self) -> Option<&Command> {
        self.started.as_ref().filter(|it| it.is_async).map(|it| &*it.candidate.command)
    }

    /// Charges an `async` command its lag and its cooldown, once.
    pub fn charge(&mut self, world: &mut dyn WorldMut) {
        if let Some(started) = &mut self.started
            && std::mem::take(&mut started.owes_time)
        {
            ignore_panic(|| world.charge(&started.candidate.command.info));
        }
    }

    /// Drops the task, and gives the command whose result `Game::after` has yet to see.
    pub fn end(self) -> Option<CommandRef> {
        self.started.filter(|it| it.is_async).map(|it| it.candidate.command)
    }
}
