use std::error::Error;
use std::fmt;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use futures_timer::Delay;
use mudverb::{Completion, Failure, Game, Shell, ShellState};

use crate::mailbox::Mailbox;
use crate::{Host, Hosted};

/// One person's hold on the game, for tests and for connections of your own. Dropping it
/// [disconnects](Hosted::disconnect) them.
pub struct Session<G: Game> {
    host: Host<G>,
    shell: Shell<G>,
    /// Whose mailbox it reads, and its number as the owner.
    address: (G::Id, u64),
    /// The login task sets it.
    has_logged_in: Arc<AtomicBool>,
}

impl<G: Hosted> Session<G> {
    pub(crate) fn log_in(&mut self) {
        let has_logged_in = self.has_logged_in.clone();
        has_logged_in.store(false, Ordering::Relaxed);
        let login = |task| async move {
            G::login(task).await.inspect(|_| has_logged_in.store(true, Ordering::Relaxed))
        };
        self.take_turn(|shell, game| shell.login(game, login));
    }
}

impl<G: Game> Session<G> {
    pub(crate) fn new(host: Host<G>, actor: G::Id) -> Self {
        let (shell, owner) = (Shell::new(host.0.commands, actor), host.outbox().open(actor));
        Self { host, shell, address: (actor, owner), has_logged_in: Arc::new(true.into()) }
    }

    /// Runs a line, and gives all that the player has been told, up to and with its reply.
    pub fn input(&mut self, line: &str) -> String {
        self.take_turn(|shell, game| shell.input(game, line));
        self.take_text()
    }

    /// Runs the commands that are due, and gives all that the player has been told.
    pub fn output(&mut self) -> String {
        self.poll_shell(&mut Context::from_waker(Waker::noop()));
        self.take_text()
    }

    /// Waits until the player has been told something, a waiting or paused command has moved, or the
    /// session is over. It gives the text, which may be empty, and loses none if it is dropped.
    pub async fn news(&mut self) -> String {
        let mut lag: Option<Delay> = None;
        poll_fn(|context| {
            let has_moved = self.poll_shell(context);
            let text = self.take_text();
            if has_moved || !text.is_empty() || self.is_over() {
                return Poll::Ready(text);
            }
            self.with_mailbox(|mailbox| mailbox.wake_on_post(context.waker()));
            if let Some(wait) = self.next_due() {
                // The game's clock need not be the wall's, so each tick may end the wait.
                let tick = self.host.0.hooks.as_ref().map_or(Duration::MAX, |hooks| hooks.period);
                let timer = lag.insert(Delay::new(wait.clamp(Duration::from_millis(1), tick)));
                if Pin::new(timer).poll(context).is_ready() {
                    context.waker().wake_by_ref();
                }
            }
            Poll::Pending
        })
        .await
    }

    /// Ways to finish `line`, as [`Shell::complete`] gives them.
    pub fn complete(&self, line: &str) -> Vec<Completion> {
        self.host.with(|game| self.shell.complete(game, line))
    }

    /// How long, on the game's clock, until a command that waits for lag may run.
    pub fn next_due(&self) -> Option<Duration> {
        self.host.with(|game| self.shell.next_due(game))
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

    /// Whether the game has [closed](crate::Outbox::close) it, its login has failed, or another
    /// session plays its character. Then it runs nothing more.
    pub fn is_over(&self) -> bool {
        self.state() == ShellState::LoggedOut
            || self.with_mailbox(|mailbox| mailbox.is_closed).unwrap_or(true)
    }

    /// Whether it has work that needs no further line.
    pub(crate) fn is_busy(&self) -> bool {
        self.next_due().is_some() || self.state() == ShellState::Waiting
    }

    pub(crate) fn has_logged_in(&self) -> bool {
        self.has_logged_in.load(Ordering::Relaxed)
    }

    pub(crate) fn is_replaced(&self) -> bool {
        self.with_mailbox(|_| ()).is_none()
    }

    /// Says whether anything has moved.
    fn poll_shell(&mut self, context: &mut Context<'_>) -> bool {
        let mut has_moved = false;
        self.take_turn(|shell, game| match shell.poll(game, context) {
            Poll::Ready(result) => {
                has_moved = true;
                result
            }
            Poll::Pending => Ok(()),
        });
        has_moved
    }

    fn take_turn(&mut self, turn: impl FnOnce(&mut Shell<G>, &mut G) -> Result<(), Failure>) {
        if self.is_over() {
            return;
        }
        self.with_mailbox(|mailbox| mailbox.is_awaited = true);
        let is_logging_in = !self.has_logged_in();
        self.host.outbox().unclaimed = is_logging_in.then(Vec::new);
        // The player has been told, and the shell goes on working.
        if let Err(fault) = self.host.with(|game| turn(&mut self.shell, game))
            && fault.is_fault()
        {
            let cause = fault.source().map_or_else(|| fault.to_string(), ToString::to_string);
            eprintln!("A command of {:?} failed: {cause}", self.actor());
        }
        let unclaimed = self.host.outbox().unclaimed.take();
        if self.actor() != self.address.0 {
            self.follow_actor(unclaimed.unwrap_or_default());
        }
        if is_logging_in && self.has_logged_in() {
            self.host.welcome(self.actor());
        }
    }

    /// The login has picked someone else, who may have been told things already.
    fn follow_actor(&mut self, unclaimed: Vec<(G::Id, String)>) {
        let (actor, (guest, owner)) = (self.actor(), self.address);
        let mut outbox = self.host.outbox();
        let earlier = outbox.remove(guest, owner).map(|mut mailbox| mailbox.take());
        self.address = (actor, outbox.open(actor));
        let later = unclaimed.iter().filter(|(to, _)| *to == actor).map(|(_, text)| text.as_str());
        let earlier = earlier.iter().filter_map(|text| text.strip_suffix('\n'));
        earlier.chain(later).for_each(|text| outbox.post(actor, text));
        drop(outbox);
        self.host.disconnect(guest);
    }

    fn take_text(&self) -> String {
        let replaced = || "Another connection has taken over this character.\n".to_owned();
        self.with_mailbox(Mailbox::take).unwrap_or_else(replaced)
    }

    fn with_mailbox<T>(&self, code: impl FnOnce(&mut Mailbox) -> T) -> Option<T> {
        self.host.outbox().mailbox(self.address.0, self.address.1).map(code)
    }
}

impl<G: Game> Drop for Session<G> {
    fn drop(&mut self) {
        let (actor, owner) = self.address;
        self.host.with(|game| self.shell.cancel(game));
        let mailbox = self.host.outbox().remove(actor, owner);
        if mailbox.is_some() {
            self.host.disconnect(actor);
        }
    }
}

impl<G: Game> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("shell", &self.shell).finish_non_exhaustive()
    }
}
