//! One connection's state: aliases, stacking, repeat and paused commands.

mod aliases;
mod expansion;
mod lines;
mod separator;
mod tasks;
mod template;
mod verbs;

use std::fmt;
use std::task::Waker;

use aliases::Aliases;

use crate::dispatch::Paused;
use crate::task::Answer;
use crate::{Commands, Failure, Game};

/// One connection's state. Send it each line with [`input`](Self::input).
///
/// It adds `alias`, `unalias`, `;`, `!` and `async` commands to [`Commands::dispatch`]. It starts
/// no thread and needs no executor. Dropping it cancels its task; call [`cancel`](Self::cancel)
/// first if [`Game::after`] should hear of that.
///
/// ```
/// # use mudverb::prelude::*;
/// # #[derive(Default)] struct Realm { told: Vec<String> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, text: &str) { self.told.push(text.into()) } }
/// # #[command(role = anyone)] fn jump(cx: &mut Cx<Realm>) { cx.reply("Boing!") }
/// let mut realm = Realm::default();
/// let mut shell = Shell::new(Commands::load()?, 0);
/// shell.input(&mut realm, "alias jj jump;jump")?;
/// shell.input(&mut realm, "jj")?;
/// assert_eq!(realm.told, ["jj = jump;jump", "Boing!", "Boing!"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Shell<G: Game> {
    commands: &'static Commands<G>,
    actor: G::Id,
    /// False from the start of a login until it gives an actor.
    logged_in: bool,
    aliases: Aliases,
    last_line: String,
    task: Option<Box<Paused<G>>>,
    /// From the host's last `poll`, for a task that starts later.
    host: Option<Waker>,
    /// Whether the task has moved, and no `poll` has been `Ready` since.
    has_news: bool,
}

/// What a [`Shell`] will do with the next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShellState {
    /// Run it.
    Ready,
    /// Give it to the task as an answer.
    Asking,
    /// The same, and the host should hide the echo.
    AskingSecret,
    /// The task awaits some other future, and needs [`Shell::poll`]. Meanwhile plain commands
    /// run, except during a login.
    Waiting,
    /// Refuse it: the login ended without an actor. Hang up, or start another.
    LoggedOut,
}

impl<G: Game> Shell<G> {
    /// The line that cancels the task, in any letter case.
    pub const CANCEL: &'static str = "/cancel";

    /// A shell that acts for `actor`.
    pub fn new(commands: &'static Commands<G>, actor: G::Id) -> Self {
        Self {
            commands,
            actor,
            logged_in: true,
            aliases: Aliases::default(),
            last_line: String::new(),
            task: None,
            host: None,
            has_news: false,
        }
    }

    /// Whom the shell acts for.
    pub fn actor(&self) -> G::Id {
        self.actor
    }

    /// Acts for someone else from now on. It cancels the task and forgets the last line, but keeps
    /// the aliases.
    pub fn set_actor(&mut self, game: &mut G, actor: G::Id) {
        self.cancel(game);
        self.become_actor(actor);
    }

    fn become_actor(&mut self, actor: G::Id) {
        (self.actor, self.logged_in) = (actor, true);
        self.last_line.clear();
    }

    /// What the next line is for.
    pub fn state(&self) -> ShellState {
        match self.task.as_ref().map(|task| task.running.question()) {
            Some(Some(question)) if question.wants == Answer::Secret => ShellState::AskingSecret,
            Some(Some(_)) => ShellState::Asking,
            Some(None) => ShellState::Waiting,
            None if self.logged_in => ShellState::Ready,
            None => ShellState::LoggedOut,
        }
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
}

impl<G: Game> fmt::Debug for Shell<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shell")
            .field("actor", &self.actor)
            .field("state", &self.state())
            .finish_non_exhaustive()
    }
}
