//! The shell's turns, from a session's start to its end, and what the game hears of them.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use mudverb::{Failure, Game, SavedAliases, Shell, ShellState};

use super::{Clock, Held, Session};
use crate::connection::{Requests, Stage};
use crate::mailbox::Letter;
use crate::seats::Seat;
use crate::{Connection, Host, Hosted, Limits};

impl<G: Hosted> Session<G> {
    pub(crate) fn for_caller(host: Host<G>, address: Option<IpAddr>, seat: Option<Seat>) -> Self {
        host.outbox().unclaimed = Some(Vec::new());
        let (guest, limits) = (host.with(G::connect), host.limits());
        let mut session = Self::new(host, Connection::new(guest, address), limits, seat);
        let inherited = session.claim(guest);
        inherited.inspect(|aliases| session.replace_aliases(aliases));

        let has_succeeded = session.login.insert(Arc::new(AtomicBool::new(false))).clone();
        let login = |task| async move {
            G::login(task).await.inspect(|_| has_succeeded.store(true, Ordering::Relaxed))
        };
        session.take_turn(|shell, game| shell.login(game, login));
        session
    }
}

impl<G: Game> Session<G> {
    pub(crate) fn for_actor(host: Host<G>, actor: G::Id) -> Self {
        let mut session = Self::new(host, Connection::new(actor, None), Limits::NONE, None);
        session.begin_play();
        session
    }

    fn new(
        host: Host<G>,
        connection: Connection<G::Id>,
        limits: Limits,
        seat: Option<Seat>,
    ) -> Self {
        let shell = Shell::new(host.0.commands, connection.actor);
        let key = host.outbox().roster.insert(connection);
        Self {
            host,
            shell,
            key,
            login: None,
            clock: Clock::new(limits),
            held: Held::default(),
            question: None,
            owes_prompt: true,
            sent_state: ShellState::Ready,
            _seat: seat,
        }
    }

    /// Call it just after the clock has been read.
    pub(super) fn run_line(&mut self, line: &str) {
        self.clock.throttle.charge(self.clock.now);
        (self.clock.active_at, self.owes_prompt) = (self.clock.now, true);
        self.with_connection(|it| it.last_line = self.clock.instant());
        self.host.outbox().roster.speaker = Some(self.key);
        self.question = None;
        self.apply_requests();
        if !self.is_over() {
            self.host.call_hook(|hooks, game| {
                if (hooks.listens_to)(game, self.actor())
                    && let shown = self.shell.shown(game, line)
                    && !shown.is_empty()
                {
                    (hooks.hear)(game, self.actor(), shown);
                }
            });
        }
        self.take_turn(|shell, game| shell.input(game, line));
    }

    /// Says whether anything has moved.
    pub(super) fn poll_shell(&mut self, context: &mut Context<'_>) -> bool {
        let mut has_moved = false;
        self.call_shell(|shell, game| match shell.poll(game, context) {
            Poll::Ready(result) => {
                has_moved = true;
                result
            }
            Poll::Pending => Ok(()),
        });
        has_moved
    }

    /// Calls the shell, and then runs the commands that are due, one at a time. So each command sees the
    /// connection as it is, and what it asks of that is done before the next.
    fn take_turn(&mut self, turn: impl FnOnce(&mut Shell<G>, &mut G) -> Result<(), Failure>) {
        self.call_shell(turn);
        self.run_due(&mut Context::from_waker(Waker::noop()));
    }

    /// Says whether any ran.
    pub(super) fn run_due(&mut self, context: &mut Context<'_>) -> bool {
        let mut has_run = false;
        while self.next_due() == Some(Duration::ZERO) && self.poll_shell(context) {
            has_run = true;
        }
        has_run
    }

    fn call_shell(&mut self, turn: impl FnOnce(&mut Shell<G>, &mut G) -> Result<(), Failure>) {
        self.apply_requests();
        if self.is_over() {
            return;
        }
        let login_state = self.login.is_some().then(|| self.state());
        // Lines that were typed ahead of a login's end wait for the welcome.
        self.shell.set_commands_per_call(if self.login.is_some() { 0 } else { 1 });
        self.with_connection(|it| it.open_line = None);
        if self.login.is_some() {
            self.host.outbox().unclaimed = Some(Vec::new());
        }
        // The shell has told the player of a fault, and goes on working. The operator must hear of it too.
        if let Err(fault) = self.host.with(|game| turn(&mut self.shell, game))
            && fault.is_fault()
        {
            let cause = fault.source().map_or_else(|| fault.to_string(), ToString::to_string);
            crate::log(format_args!("A command of {:?} failed: {cause}", self.actor()));
        }
        // The question is taken as the game posted it, since its `tell` may have turned markup into colours.
        if let Some(line) = self.with_connection(|it| it.open_line.take()).flatten() {
            self.question = Some(line);
        }
        if let Some(state_before) = login_state {
            self.follow_login(state_before);
        }
        self.apply_requests();
        self.publish();
    }

    fn follow_login(&mut self, state_before: ShellState) {
        if self.state() != state_before {
            // The time that the game took to ask does not count against the caller.
            self.clock.active_at = self.clock.read();
        }
        if self.login.take_if(|has_succeeded| has_succeeded.load(Ordering::Relaxed)).is_some() {
            self.begin_play();
        }
        self.host.outbox().unclaimed = None;
    }

    fn begin_play(&mut self) {
        let (guest, actor) = (self.with_connection(|it| it.actor), self.actor());
        let inherited = self.claim(actor);
        self.with_connection(|it| it.is_logged_in = true);
        if let Some(guest) = guest.filter(|&guest| guest != actor) {
            self.host.call_hook(|hooks, game| (hooks.disconnect)(game, guest));
        }
        self.publish();
        self.host.call_hook(|hooks, game| (hooks.welcome)(game, actor));
        if let Some(aliases) = inherited {
            self.with_connection(|it| it.set_aliases(aliases));
        }
        self.apply_requests();
    }

    /// Makes this the connection of `who`, and gives it what `connect` or the login has told them. Returns
    /// the aliases of the connection that it replaces, if any.
    fn claim(&mut self, who: G::Id) -> Option<SavedAliases> {
        let mut outbox = self.host.outbox();
        let inherited = outbox.roster.claim(self.key, who);
        for (_, text) in outbox.unclaimed.take().into_iter().flatten().filter(|it| it.0 == who) {
            outbox.roster.post(self.key, Letter::Lines(text + "\n"));
        }
        inherited
    }

    /// Does what the game has asked of the connection, and says whether there was anything.
    pub(super) fn apply_requests(&mut self) -> bool {
        let requests = self.with_connection(|it| it.requests.take()).flatten();
        requests.map(|requests| self.apply(*requests)).is_some()
    }

    #[cold]
    fn apply(&mut self, Requests { cancel, has_switched, aliases }: Requests) {
        let was_asking = self.is_asking();
        if cancel {
            self.held.clear();
            self.host.with(|game| self.shell.cancel(game));
        }
        if let Some(actor) = self.with_connection(|it| it.actor).filter(|_| has_switched) {
            self.held.clear();
            self.host.with(|game| self.shell.set_actor(game, actor));
            self.host.outbox().roster.finish_switch(self.key);
        }
        aliases.inspect(|aliases| self.replace_aliases(aliases));
        self.owes_prompt |= has_switched || was_asking != self.is_asking();
        self.publish();
    }

    fn replace_aliases(&mut self, aliases: &SavedAliases) {
        for (name, _) in self.shell.save_aliases().iter() {
            self.shell.remove_alias(name);
        }
        if let Err(failure) = self.shell.restore_aliases(aliases) {
            self.tell(&format!("Not all of your aliases could be restored. {failure}"));
        }
    }

    /// Copies the shell's state and aliases to the `Connection`, where the game can read them.
    fn publish(&mut self) {
        self.question.take_if(|_| !self.shell.question().is_some_and(|it| it.ends_with(' ')));
        self.with_connection(|connection| {
            connection.state = self.shell.state();
            if !self.shell.aliases().eq(connection.aliases.iter()) {
                connection.aliases = self.shell.save_aliases();
            }
        });
    }

    fn is_asking(&self) -> bool {
        matches!(self.state(), ShellState::Asking | ShellState::AskingSecret)
    }

    /// Tells the game that the connection has gone, unless it has heard. Gives the time at which it heard.
    pub(super) fn leave(&mut self) -> Duration {
        if let Some(left_at) = self.clock.left_at {
            return left_at;
        }
        self.apply_requests();
        self.host.with(|game| self.shell.cancel(game));
        self.with_connection(|it| it.stage = Stage::Gone);
        let held = self.host.outbox().roster.held_by(self.key);
        for who in held {
            self.host.call_hook(|hooks, game| (hooks.disconnect)(game, who));
        }
        self.host.outbox().roster.release(self.key);
        let now = self.clock.read();
        *self.clock.left_at.insert(now)
    }
}
