//! One person's hold on the game, on any transport.
//!
//! `turn` calls the shell, and keeps it in step with the game's `Connection`. `clock` has the time limits
//! and the work that falls due. `held` keeps the lines of a flood. `link` drives a `Transport`.

mod clock;
mod held;
mod link;
mod turn;

use std::fmt;
use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::{Context, Waker};
use std::time::Duration;

use clock::Clock;
pub(crate) use clock::LAST_WORDS;
use held::Held;
use mudverb::{Completion, Game, Shell, ShellState};

use crate::connection::Stage;
use crate::outbox::Key;
use crate::seats::Seat;
use crate::{Connection, Gmcp, Host, Output, Window};

/// As long as telnet lets a terminal's name be.
const LONGEST_TERMINAL: usize = 40;

/// One person's hold on the game, for tests and for connections of your own. Dropping it
/// [disconnects](crate::Hosted::disconnect) them.
///
/// Either [`run`](Self::run) it on a [`Transport`](crate::Transport), or call [`input`](Self::input) and
/// [`news`](Self::news) yourself. A caller's [`Limits`](crate::Limits) hold both ways.
pub struct Session<G: Game> {
    host: Host<G>,
    shell: Shell<G>,
    key: Key,
    /// `Some` until the login has succeeded. The login's task sets the flag to say that it has.
    login: Option<Arc<AtomicBool>>,
    clock: Clock,
    held: Held,
    /// The end of the open question, if that stands in the prompt's place.
    question: Option<String>,
    /// Whether a line has come, or text has gone out, since the last prompt.
    owes_prompt: bool,
    /// The state that the transport was last given.
    sent_state: ShellState,
    _seat: Option<Seat>,
}

impl<G: Game> Session<G> {
    /// Runs a line, and gives all that the player has been told, up to and with its reply.
    pub fn input(&mut self, line: &str) -> String {
        self.enter(line);
        self.take_text()
    }

    /// Runs a line, and leaves its reply for the next output.
    ///
    /// A line that comes faster than the [limits](crate::Limits::burst) allow waits for its turn. When
    /// 256 KiB of them wait, more are refused.
    pub fn enter(&mut self, line: &str) {
        self.check_time();
        if self.held.is_empty() && !self.clock.is_throttled() {
            self.run_line(line);
        } else if let Some(notice) = self.held.push(line) {
            self.tell(notice);
        }
    }

    /// Turns away a line that the transport could not read, and tells the player why.
    pub fn refuse(&mut self, reason: &str) {
        self.tell(reason);
    }

    /// Does what Ctrl-C should: it cancels a question, a paused command and the commands that wait. It
    /// says whether there were any.
    pub fn interrupt(&mut self) -> bool {
        let has_any = self.state() != ShellState::Ready || self.is_busy() || self.expects_secret();
        if has_any {
            self.held.clear();
            self.clock.read();
            self.run_line(Shell::<G>::CANCEL);
        }
        has_any
    }

    /// Runs the commands that are due, and gives all that the player has been told.
    pub fn output(&mut self) -> String {
        self.poll_work(&mut Context::from_waker(Waker::noop()));
        self.take_text()
    }

    /// Waits until the player has been told something, a waiting or paused command has moved, or the
    /// session is over. It gives the text, which may be empty, and loses none if it is dropped.
    pub async fn news(&mut self) -> String {
        poll_fn(|context| self.poll_news(context)).await;
        self.take_text()
    }

    /// What stands before the cursor, as [`Hosted::prompt`](crate::Hosted::prompt) says.
    pub fn prompt(&self) -> String {
        let (usual, actor) = (self.host.0.hooks.as_ref().map(|it| it.usual_prompt), self.actor());
        let own = match self.login {
            None => self.host.call_hook(|hooks, game| (hooks.prompt)(game, actor)),
            // There is nothing to type while a login works.
            Some(_) => (self.state() == ShellState::Waiting).then(String::new),
        };
        own.unwrap_or_else(|| usual.unwrap_or("> ").to_owned())
    }

    /// Ways to finish `line`, as [`Shell::complete`] gives them.
    pub fn complete(&self, line: &str) -> Vec<Completion> {
        self.with_shell(|shell, game| shell.complete(game, line))
    }

    /// How long, on the game's clock, until a command that waits for lag may run.
    pub fn next_due(&self) -> Option<Duration> {
        self.shell.has_waiting().then(|| self.with_shell(Shell::next_due))?
    }

    /// What the next line is for.
    pub fn state(&self) -> ShellState {
        self.shell.state()
    }

    /// Whether to hide the next line, as [`Shell::expects_secret`] says.
    pub fn expects_secret(&self) -> bool {
        self.shell.expects_secret()
    }

    /// Whom it plays.
    pub fn actor(&self) -> G::Id {
        self.shell.actor()
    }

    /// The game that it is in.
    pub fn host(&self) -> &Host<G> {
        &self.host
    }

    /// Whether it runs nothing more: the game has [closed](crate::Outbox::close) it or stopped, its
    /// login has failed, its time is up, or another session plays its character.
    pub fn is_over(&self) -> bool {
        let outbox = self.host.outbox();
        outbox.is_stopping
            || outbox.roster.get(self.key).is_none_or(|it| it.stage != Stage::Open)
            || self.state() == ShellState::LoggedOut
    }

    /// Notes the size of the client's window. Zero means that it is unknown.
    pub fn set_window(&mut self, columns: u16, rows: u16) {
        let window = (columns > 0 && rows > 0).then_some(Window { columns, rows });
        self.with_connection(|it| it.window = window);
    }

    /// Notes what the client calls itself: up to 40 characters, and only those of printable ASCII.
    pub fn set_terminal(&mut self, name: &str) {
        let printable = name.trim().chars().filter(|it| matches!(it, ' '..='~'));
        let name: String = printable.take(LONGEST_TERMINAL).collect();
        self.with_connection(|it| it.terminal = (!name.is_empty()).then_some(name));
    }

    /// Notes whether the client takes GMCP. Until it does, what the game posts of that is dropped.
    pub fn set_gmcp(&mut self, has_gmcp: bool) {
        self.with_connection(|it| it.has_gmcp = has_gmcp);
    }

    /// Gives the game a message from the client.
    pub fn enter_gmcp(&mut self, message: &Gmcp) {
        if !self.is_over() {
            let actor = self.actor();
            self.host.call_hook(|hooks, game| (hooks.hear_gmcp)(game, actor, message));
        }
    }

    /// Whether it has work that needs no further line.
    pub(crate) fn is_busy(&self) -> bool {
        self.state() == ShellState::Waiting || !self.held.is_empty() || self.next_due().is_some()
    }

    /// Whether another session has taken its character over.
    pub(crate) fn is_replaced(&self) -> bool {
        self.host.outbox().roster.held_by(self.key).is_empty()
    }

    pub(crate) fn with_shell<T>(&self, code: impl FnOnce(&Shell<G>, &G) -> T) -> T {
        self.host.with(|game| code(&self.shell, game))
    }

    /// `None` if the game has replaced its outbox.
    fn with_connection<T>(&self, code: impl FnOnce(&mut Connection<G::Id>) -> T) -> Option<T> {
        self.host.outbox().roster.get_mut(self.key).map(code)
    }

    /// For the host's own notices.
    fn tell(&self, text: &str) {
        self.with_connection(|it| it.post(text, None));
    }

    fn take_text(&mut self) -> String {
        let mut output = Output::default();
        self.take_letters(&mut output, usize::MAX);
        output.text
    }
}

impl<G: Game> Drop for Session<G> {
    fn drop(&mut self) {
        self.leave();
        let mut outbox = self.host.outbox();
        outbox.roster.remove(self.key);
        if outbox.is_stopping {
            outbox.wake_watchers();
        }
    }
}

impl<G: Game> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("shell", &self.shell).finish_non_exhaustive()
    }
}
