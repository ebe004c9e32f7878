//! One connection's state. It turns the player's lines into finished commands, one at a time.
//!
//! `input` decides what a line is for, and `queue` holds those that must wait. `stack` is one line's
//! commands, which `cut` divides and `run` hands to dispatch. `tasks` keeps a command that has paused, and
//! `question` one that must learn which thing is meant.

mod aliases;
mod complete;
mod cut;
mod definition;
mod draft;
mod input;
mod lent;
mod lookahead;
mod question;
mod queue;
mod run;
mod saved;
mod script;
mod show;
mod stack;
mod tasks;
mod template;
pub(crate) mod verbs;

use std::any::Any;
use std::collections::VecDeque;
use std::task::Waker;

pub(crate) use aliases::CANCEL;
use cut::Cutter;
use draft::Draft;
pub(crate) use lent::{Lent, queue_from_command};
use question::OpenQuestion;
use queue::Queue;
pub use saved::SavedAliases;
use script::Spare;

use crate::args::{Pronouns, Used};
use crate::dispatch::{Caller, Origin, Outcome, Paused, WorldMut};
use crate::failure::{Failure, FailureKind, FileLine, panic_of};
use crate::notice::Notice;
use crate::resolve::{Viewer, World};
use crate::settings::Settings;
use crate::table::Table;
use crate::task::{AnswerKind, Prompt};

/// What a shell asks of the game, for its own player.
pub(crate) trait Player: WorldMut {
    fn dispatch(&mut self, origin: &Origin<'_>, line: &str, caller: &mut Caller) -> Outcome;

    fn tell_failure(&mut self, failure: &Failure);

    fn tell_notice(&mut self, notice: &Notice<'_>);

    /// Acts for the owner of this id from now on, and says whether it did so already.
    fn become_actor(&mut self, id: &dyn Any) -> bool;
}

/// All of a `Shell` but its actor's id.
pub(crate) struct Connection {
    /// The game's commands, and the shell's own verbs.
    table: &'static Table,
    settings: &'static Settings,
    /// False from the start of a login until it gives an actor.
    logged_in: bool,
    pub caller: Caller<Lent>,
    last_line: String,
    /// Where the last command stood, if it came from a file.
    last_place: Option<FileLine>,
    queue: Queue,
    /// How many commands one call may run, and how many this one still may.
    pub commands_per_call: usize,
    commands_left: usize,
    pronouns: Pronouns,
    /// Empty between commands, and kept so that none allocates.
    used: Used,
    question: Option<Box<OpenQuestion>>,
    task: Option<Box<Paused>>,
    /// Lines for the task that came while it awaited something else.
    held: VecDeque<String>,
    draft: Draft,
    /// Whether a task was stopped while it took text, and the player has not typed `/cancel` since.
    is_stopped: bool,
    /// From the host's last `poll`, for a task that starts later.
    waker: Option<Waker>,
    /// Whether the task has moved, and no `poll` has been `Ready` since.
    has_news: bool,
    /// Whether a secret question has ended unanswered, so that the next line may be the secret.
    awaits_late_secret: bool,
    /// What failed in this call.
    pub failure: Option<Failure>,
}

/// What a [`Shell`](crate::Shell) will do with the next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShellState {
    /// Run it, or queue it if the actor lags.
    Ready,
    /// Take it as an answer: to the task, or to ["Which sword?"](crate::One). A line that does not
    /// answer the latter runs as a command.
    Asking,
    /// Give it to the task as an answer. The host should hide the echo.
    AskingSecret,
    /// The task awaits some other future, and needs [`Shell::poll`](crate::Shell::poll). Meanwhile
    /// plain commands run. For a login, or a task that is taking text, the line waits instead.
    Waiting,
    /// Show it back and run nothing, unless it is `/cancel`. A task was stopped while it took text, and
    /// the player may still be typing that.
    Stopped,
    /// Refuse it: the login ended without an actor. Hang up, or start another.
    LoggedOut,
}

impl Connection {
    pub fn new(table: &'static Table, settings: &'static Settings) -> Self {
        Self {
            table,
            settings,
            logged_in: true,
            caller: Caller::default(),
            last_line: String::new(),
            last_place: None,
            queue: Queue::default(),
            commands_per_call: usize::MAX,
            commands_left: 0,
            pronouns: Pronouns::default(),
            used: Used::default(),
            question: None,
            task: None,
            held: VecDeque::new(),
            draft: Draft::default(),
            is_stopped: false,
            waker: None,
            has_news: false,
            awaits_late_secret: false,
            failure: None,
        }
    }

    pub fn state(&self) -> ShellState {
        match self.task_state() {
            _ if self.is_stopped => ShellState::Stopped,
            ShellState::Ready | ShellState::Waiting if self.question.is_some() => {
                ShellState::Asking
            }
            state => state,
        }
    }

    pub fn expects_secret(&self) -> bool {
        self.awaits_late_secret || self.state() == ShellState::AskingSecret
    }

    /// The question that the task is asking.
    pub fn task_question(&self) -> Option<&Prompt> {
        self.task.as_ref()?.running.question()
    }

    fn task_state(&self) -> ShellState {
        match self.task_question() {
            Some(question) if question.wants == AnswerKind::Secret => ShellState::AskingSecret,
            Some(_) => ShellState::Asking,
            None if self.task.is_some() => ShellState::Waiting,
            None if self.logged_in => ShellState::Ready,
            None => ShellState::LoggedOut,
        }
    }

    fn is_asking(&self) -> bool {
        self.question.is_some() || self.task_question().is_some()
    }

    fn cutter<'a>(&'a self, world: &'a dyn World, spare: &'a mut Spare) -> Cutter<'a> {
        Cutter::new(Viewer::new(world, self.table), &self.caller.own.aliases, spare)
    }

    /// Tells the player of a failure, and notes it for the host.
    #[cold]
    fn report(&mut self, player: &mut dyn Player, failure: Failure) {
        let is_told = failure.kind() != FailureKind::Empty;
        let panic = if is_told { panic_of(|| player.tell_failure(&failure)) } else { None };
        self.note(failure);
        if let Some(panic) = panic {
            self.note(panic);
        }
    }

    fn tell(&mut self, player: &mut dyn Player, notice: &Notice<'_>) {
        if let Some(panic) = panic_of(|| player.tell_notice(notice)) {
            self.note(panic);
        }
    }

    /// Keeps the first fault of a call, or else its first failure.
    fn note(&mut self, failure: Failure) {
        if self.failure.as_ref().is_none_or(|first| failure.is_fault() && !first.is_fault()) {
            self.failure = Some(failure);
        }
    }

    #[inline]
    fn fault(&self) -> Result<(), Failure> {
        self.failure.as_ref().filter(|failure| failure.is_fault()).cloned().map_or(Ok(()), Err)
    }
}
