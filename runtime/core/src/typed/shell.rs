use std::fmt;
use std::task::{Context, Poll};
use std::time::Duration;

use super::adapter::Adapter;
use super::party::Party;
use super::{settings, shell_verbs};
use crate::failure::catch_panic;
use crate::shell::{CANCEL, Connection, Player};
use crate::task::{Running, TaskOutput};
use crate::{Commands, Completion, Failure, Game, Hint, Reason, SavedAliases, ShellState, Task};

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
    /// The copy of the table that has the shell's verbs.
    commands: &'static Commands<G>,
    actor: G::Id,
    connection: Connection,
}

impl<G: Game> Shell<G> {
    /// The line that cancels the task and the commands that wait, in any letter case.
    pub const CANCEL: &'static str = CANCEL;

    /// A shell that acts for `actor`.
    pub fn new(commands: &'static Commands<G>, actor: G::Id) -> Self {
        let commands = shell_verbs::add_to(commands);
        Self { commands, actor, connection: Connection::new(commands.table, settings::<G>()) }
    }

    /// Runs a line, queues it if the actor lags, or gives it to the task that asked for one.
    ///
    /// The player is told of each failure through [`Game::tell_failure`], except that a blank line
    /// passes in silence.
    ///
    /// # Errors
    ///
    /// Only when the game is at fault: its code panicked, or returned [`Failure::fault`]. The shell
    /// still works. A typo or a refusal is no error; [`last_failure`](Self::last_failure) has it.
    pub fn input(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        self.act(game, |connection, player| connection.input(player, line))
    }

    /// Runs the commands whose turn has come, and lets a task go on that awaits something other
    /// than the shell, such as a timer.
    ///
    /// It is `Ready` when a command has run, or the task has reached the world, asked something or
    /// ended. The error is as for [`input`](Self::input). Otherwise it is `Pending`, and `context` is
    /// woken when the task has work. A task that yields is `Pending` too, so that it starves no
    /// executor. Lag ends on the game's clock, which wakes nobody: see [`next_due`](Self::next_due).
    ///
    /// A frame loop can pass `Context::from_waker(Waker::noop())`.
    pub fn poll(&mut self, game: &mut G, context: &mut Context<'_>) -> Poll<Result<(), Failure>> {
        self.act(game, |connection, player| connection.poll(player, context))
    }

    /// How long from now, on the game's clock, until [`poll`](Self::poll) has a command to run.
    ///
    /// It is `None` if no command waits, or if they wait for an answer or a login.
    pub fn next_due(&self, game: &G) -> Option<Duration> {
        self.look(game, |player| self.connection.next_due(player))
    }

    /// Whether any line or command waits for its turn.
    pub fn has_waiting(&self) -> bool {
        self.connection.has_waiting()
    }

    /// Lets each call of [`input`](Self::input) or [`poll`](Self::poll) run at most this many commands, so
    /// that a host can take turns between players. The rest wait. At first there is no limit.
    pub fn set_commands_per_call(&mut self, most: usize) {
        self.connection.commands_per_call = most;
    }

    /// Puts the lines of a file before all that wait, as [`Cx::queue_file`](crate::Cx::queue_file) does.
    /// The next [`poll`](Self::poll) runs them.
    ///
    /// # Errors
    ///
    /// When that makes more than [`Game::MAX_QUEUED_LINES`] since the last typed line. None is queued then.
    /// If the shell's last command came from a file, the failure gives that command's place.
    pub fn queue_file(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        self.connection.queue_file(name, text)
    }

    /// What the next line is for.
    pub fn state(&self) -> ShellState {
        self.connection.state()
    }

    /// Whether the host should hide the next line and keep it out of any history. It is a secret that
    /// is being asked for, or may be one whose question has just ended.
    pub fn expects_secret(&self) -> bool {
        self.connection.expects_secret()
    }

    /// The question that a task is asking, for a host that shows it as the prompt.
    pub fn question(&self) -> Option<&str> {
        self.connection.task_question().map(|question| question.text.as_str())
    }

    /// The names that an open ["Which sword?"](crate::One) has listed. The answer `1` means the first.
    pub fn choices(&self) -> Vec<String> {
        self.connection.choices()
    }

    /// What failed in the last call of [`input`](Self::input) or [`poll`](Self::poll): the game's
    /// fault if there was one, and otherwise the first failure. The player has seen it.
    pub fn last_failure(&self) -> Option<&Failure> {
        self.connection.failure.as_ref()
    }

    /// As [`Commands::complete`], for the line's last command. It offers the player's aliases and the
    /// shell's verbs too, and completes an alias's arguments as those of the command that gets them.
    ///
    /// An answer to a task's question has no completions. After "Which sword?" it offers the answers
    /// as well as commands.
    pub fn complete(&self, game: &G, line: &str) -> Vec<Completion> {
        self.look(game, |player| self.connection.complete(player, line))
    }

    /// The usage of the command that the player is typing. `line` is the text before the cursor.
    pub fn hint(&self, game: &G, line: &str) -> Option<Hint> {
        self.look(game, |player| self.connection.hint(player, line))
    }

    /// As much of the player's next line as a log may show. It stops before a password or a word that is
    /// no command, and is empty for an answer to a task.
    pub fn shown<'l>(&self, game: &G, line: &'l str) -> &'l str {
        self.look(game, |player| self.connection.shown(player, line))
    }

    /// Whether the player's next line is a secret or holds one, and so belongs in no history.
    pub fn is_private(&self, game: &G, line: &str) -> bool {
        self.look(game, |player| self.connection.is_private(player, line))
    }

    /// Whom the shell acts for.
    pub fn actor(&self) -> G::Id {
        self.actor
    }

    /// Acts for someone else from now on. It cancels the task and the commands that wait, and forgets
    /// the last line, `it` and any question. It keeps the aliases, unless it ends a [login](Self::login).
    pub fn set_actor(&mut self, game: &mut G, actor: G::Id) {
        self.act(game, |connection, player| connection.set_actor(player, &actor));
    }

    /// Starts a task of the host's own, such as a survey. No role or hook applies to it.
    ///
    /// # Errors
    ///
    /// When the shell has a task already, or this one fails at once. The player has seen the error.
    pub fn start<F>(&mut self, game: &mut G, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<(), Failure>> + Send + 'static,
    {
        let output = |result: F::Output| result.map(|()| TaskOutput::Handled(true));
        self.launch(game, |actor| Task::begin(actor, body, output))
    }

    /// Starts a task that decides whom the shell acts for, cancelling any other.
    ///
    /// No line runs as a command until it returns an actor. If that is another actor, the aliases
    /// from before the login are gone. If it fails, panics or is cancelled, the shell is
    /// [`LoggedOut`](ShellState::LoggedOut).
    ///
    /// # Errors
    ///
    /// When the task fails at once. The player has seen the error.
    pub fn login<F>(&mut self, game: &mut G, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<G::Id, Failure>> + Send + 'static,
    {
        self.act(game, |connection, player| connection.begin_login(player));
        let output = |result: F::Output| result.map(|actor| TaskOutput::LoggedIn(Box::new(actor)));
        self.launch(game, |actor| Task::begin(actor, body, output))
    }

    /// Drops the task, any question and the commands that wait, and says whether there were any. The player
    /// is told nothing, unless the task was [taking their text](Task::ask_text).
    pub fn cancel(&mut self, game: &mut G) -> bool {
        self.act(game, |connection, player| connection.cancel(player))
    }

    /// Each alias's name and text, sorted by name, to save.
    pub fn aliases(&self) -> impl Iterator<Item = (&str, &str)> {
        self.connection
            .caller
            .own
            .aliases
            .iter()
            .map(|alias| (alias.name.as_str(), alias.text.as_str()))
    }

    /// Defines an alias, or restores a saved one. One named after a `nomask` verb is never used.
    ///
    /// # Errors
    ///
    /// When the name is reserved or not one word, the text is not a valid line, or the shell is
    /// full.
    pub fn set_alias(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        self.connection.caller.own.aliases.set(name, text, settings::<G>())
    }

    /// Removes an alias, and says whether there was one of that name.
    pub fn remove_alias(&mut self, name: &str) -> bool {
        self.connection.caller.own.aliases.remove(name.trim()).is_some()
    }

    /// All of [`aliases`](Self::aliases), as one value.
    pub fn save_aliases(&self) -> SavedAliases {
        self.aliases().collect()
    }

    /// Calls [`set_alias`](Self::set_alias) for each.
    ///
    /// # Errors
    ///
    /// That of the first one that is turned down. The others are still restored.
    pub fn restore_aliases(&mut self, saved: &SavedAliases) -> Result<(), Failure> {
        let results = Vec::from_iter(saved.iter().map(|(name, text)| self.set_alias(name, text)));
        results.into_iter().collect()
    }

    fn launch(&mut self, game: &mut G, make: impl FnOnce(G::Id) -> Running) -> Result<(), Failure> {
        let task = match self.connection.has_task() {
            true => Err(Reason::Busy.into()),
            false => catch_panic(|| Ok(make(self.actor))),
        };
        self.act(game, |connection, player| connection.launch(player, task))
    }

    #[inline]
    fn act<T>(
        &mut self,
        game: &mut G,
        act: impl FnOnce(&mut Connection, &mut dyn Player) -> T,
    ) -> T {
        let party = &Party::new(self.commands, self.actor);
        let result = act(&mut self.connection, &mut Adapter::new(game, party));
        self.actor = party.actor();
        result
    }

    fn look<T>(&self, game: &G, look: impl FnOnce(&dyn Player) -> T) -> T {
        look(&Adapter::looking(game, &Party::new(self.commands, self.actor)))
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
