//! One connection's state: a queue of commands, aliases and a paused command.
//!
//! `input` decides what a line is for, and `queue` holds those that must wait. `stack` turns one line
//! into its commands, which `run` runs one at a time. `question` holds one that must learn which
//! thing is meant.

mod complete;
mod definition;
mod input;
mod question;
mod queue;
mod run;
mod saved;
mod stack;
mod tasks;
mod verbs;

use std::fmt;
use std::task::Waker;

use question::OpenQuestion;
use queue::Queue;
pub use saved::SavedAliases;
pub(crate) use verbs::own_verbs;

use crate::aliases::Aliases;
use crate::args::Referents;
use crate::dispatch::Paused;
use crate::task::Answer;
use crate::{Commands, Failure, Game, Reason};

/// One connection's state. Send it each line with [`input`](Self::input).
///
/// It adds `alias`, `unalias`, `;`, `!`, waiting for [lag](crate::Pacing) and `async` commands to
/// [`Commands::dispatch`]. It starts no thread and needs no executor. Dropping it cancels its task;
/// call [`cancel`](Self::cancel) first if [`Game::after`] should hear of that.
///
/// ```
/// # use mudverb::prelude::*;
/// # #[derive(Default)] struct Realm { told: Vec<String> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, text: &str) { self.told.push(text.into()) } }
/// # #[command(role = anyone)] fn jump(cx: &mut Cx<Realm>) { cx.reply("Boing!") }
/// let mut realm = Realm::default();
/// let mut shell = Shell::new(Commands::load()?, 0);
/// for line in ["alias jj jump;jump", "jj", "xyzzy"] {
///     shell.input(&mut realm, line)?; // a player's mistake is no error
/// }
/// assert_eq!(realm.told, ["jj = jump;jump", "Boing!", "Boing!", "Unknown command \"xyzzy\"."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Shell<G: Game> {
    /// The view of the table that has the shell's verbs.
    commands: &'static Commands<G>,
    actor: G::Id,
    /// False from the start of a login until it gives an actor.
    logged_in: bool,
    aliases: Aliases,
    last_line: String,
    queue: Queue<G::Id>,
    /// What `it` and `them` mean.
    referents: Referents<G::Id>,
    question: Option<Box<OpenQuestion<G::Id>>>,
    task: Option<Box<Paused<G>>>,
    /// From the host's last `poll`, for a task that starts later.
    waker: Option<Waker>,
    /// Whether the task has moved, and no `poll` has been `Ready` since.
    has_news: bool,
    /// Whether a secret question has ended unanswered, so that the next line may be the secret.
    awaits_late_secret: bool,
    failure: Option<Failure>,
}

/// What a [`Shell`] will do with the next line.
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
    /// The task awaits some other future, and needs [`Shell::poll`]. Meanwhile plain commands
    /// run, except during a login.
    Waiting,
    /// Refuse it: the login ended without an actor. Hang up, or start another.
    LoggedOut,
}

impl<G: Game> Shell<G> {
    /// The line that cancels the task and the commands that wait, in any letter case.
    pub const CANCEL: &'static str = "/cancel";

    /// A shell that acts for `actor`.
    pub fn new(commands: &'static Commands<G>, actor: G::Id) -> Self {
        Self {
            commands: commands.in_shell(),
            actor,
            logged_in: true,
            aliases: Aliases::default(),
            last_line: String::new(),
            queue: Queue::default(),
            referents: Referents::default(),
            question: None,
            task: None,
            waker: None,
            has_news: false,
            awaits_late_secret: false,
            failure: None,
        }
    }

    /// Whom the shell acts for.
    pub fn actor(&self) -> G::Id {
        self.actor
    }

    /// Acts for someone else from now on. It cancels the task and the commands that wait, and forgets
    /// the last line, `it` and any question. It keeps the aliases, unless it ends a [login](Self::login).
    pub fn set_actor(&mut self, game: &mut G, actor: G::Id) {
        self.leave_actor(game);
        self.become_actor(actor);
    }

    fn leave_actor(&mut self, game: &mut G) {
        if !self.queue.is_empty() {
            self.report(game, Reason::QueueDropped.into());
        }
        self.cancel(game);
        self.referents = Referents::default();
    }

    fn become_actor(&mut self, actor: G::Id) {
        self.aliases.end_login(actor == self.actor);
        (self.actor, self.logged_in) = (actor, true);
        self.last_line.clear();
    }

    /// What the next line is for.
    pub fn state(&self) -> ShellState {
        match self.task_state() {
            ShellState::Ready | ShellState::Waiting if self.question.is_some() => {
                ShellState::Asking
            }
            state => state,
        }
    }

    /// Whether the host should hide the next line and keep it out of any history. It is a secret that
    /// is being asked for, or may be one whose question has just ended.
    pub fn expects_secret(&self) -> bool {
        self.awaits_late_secret || self.state() == ShellState::AskingSecret
    }

    fn task_state(&self) -> ShellState {
        match self.task.as_ref().map(|task| task.running.question()) {
            Some(Some(question)) if question.wants == Answer::Secret => ShellState::AskingSecret,
            Some(Some(_)) => ShellState::Asking,
            Some(None) => ShellState::Waiting,
            None if self.logged_in => ShellState::Ready,
            None => ShellState::LoggedOut,
        }
    }

    fn is_task_asking(&self) -> bool {
        matches!(self.task_state(), ShellState::Asking | ShellState::AskingSecret)
    }

    fn is_asking(&self) -> bool {
        matches!(self.state(), ShellState::Asking | ShellState::AskingSecret)
    }

    /// What failed in the last call of [`input`](Self::input) or [`poll`](Self::poll): the game's
    /// fault if there was one, and otherwise the first failure. The player has seen it.
    pub fn last_failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// Each alias's name and text, sorted by name, to save.
    pub fn aliases(&self) -> impl Iterator<Item = (&str, &str)> {
        self.aliases.iter().map(|alias| (alias.name.as_str(), alias.text.as_str()))
    }

    /// Defines an alias, or restores a saved one. One named after a `nomask` verb is never used.
    ///
    /// # Errors
    ///
    /// When the name is reserved or not one word, the text is not a valid line, or the shell is
    /// full.
    pub fn set_alias(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        self.aliases.set::<G>(name, text)
    }

    /// Removes an alias, and says whether there was one of that name.
    pub fn remove_alias(&mut self, name: &str) -> bool {
        self.aliases.remove(name.trim()).is_some()
    }
}

impl<G: Game> fmt::Debug for Shell<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shell")
            .field("actor", &self.actor)
            .field("state", &self.state())
            .finish_non_exhaustive()
    }
}
