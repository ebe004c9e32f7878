//! A task between its turns.

use std::sync::Mutex;

use crate::args::parameter::Kept;
use crate::args::{Reading, Referents};
use crate::failure::ignore_panic;
use crate::resolve::Candidate;
use crate::task::Running;
use crate::{Commands, Game, ShadowId};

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
    /// Whether it has yet to spend its lag and its cooldown.
    pub owes_time: bool,
    /// What did not hold as it paused, and so need not hold as it resumes.
    pub excused: Vec<Condition>,
    /// The words that its parameters got.
    pub reading: Option<Reading>,
    /// What `it` and the player's answers meant then.
    pub referents: Referents<G::Id>,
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
    Cooldown,
    Shadow(ShadowId),
    /// That the value at this place in the reading is accepted.
    Value(usize),
}

impl<G: Game> Paused<G> {
    pub fn of_host(running: Running<G>) -> Self {
        Self { running, command: None, notice: None }
    }

    /// Charges an `async` command its lag and its cooldown, once.
    pub fn spend(&mut self, commands: &Commands<G>, game: &mut G, actor: G::Id) {
        if let Some((started, clock)) = self.command.as_mut().zip(commands.clock)
            && std::mem::take(&mut started.owes_time)
        {
            ignore_panic(|| clock.spend(game, actor, &started.candidate.command.info));
        }
    }

    pub fn is_nomask(&self) -> bool {
        self.command.as_ref().is_some_and(|it| it.is_async && it.candidate.command.info.nomask)
    }

    /// Drops the task, and gives the command whose result `Game::after` has yet to see.
    pub fn end(self) -> Option<Candidate<G>> {
        self.command.filter(|started| started.is_async).map(|started| started.candidate)
    }
}
