//! One person's hold on the shared world, whatever they connect through.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use mudverb::prelude::*;
use mudverb::{Completion, ShellState};
use parking_lot::Mutex;

use crate::world::Clock;
use crate::{Id, Realm};

/// A handle on one world. It is locked for a line at a time, and never during input or output.
#[derive(Clone)]
pub struct Host {
    realm: Arc<Mutex<Realm>>,
    commands: &'static Commands<Realm>,
}

impl Host {
    /// Loads a fresh world, and gives the only session that the console will have in it.
    pub fn load() -> anyhow::Result<(Self, Session)> {
        let realm = Realm::load()?;
        let console = realm.console();
        let host = Self { realm: Arc::new(Mutex::new(realm)), commands: Commands::load()? };
        let session = Session::new(&host, Shell::new(host.commands, console));
        Ok((host, session))
    }

    /// Starts a session that asks for a name. Every name gives a new, plain player.
    pub fn connect(&self) -> Session {
        let mut realm = self.realm.lock();
        let guest = realm.add_guest();
        let mut shell = Shell::new(self.commands, guest);
        log_fault(shell.login(&mut realm, log_in));
        Session::new(self, shell)
    }

    /// Moves the game's clock on, and stops it there.
    pub fn skip(&self, time: Duration) {
        let mut realm = self.realm.lock();
        realm.clock = Clock::Stopped(realm.now() + time);
    }

    /// See [`Realm::thing_count`].
    pub fn thing_count(&self) -> usize {
        self.realm.lock().thing_count()
    }

    /// Waits until `who` has been told something. `None` means that they are gone.
    pub(super) async fn news(&self, who: Id) -> Option<String> {
        poll_fn(|context| match self.realm.lock().mailbox(who) {
            Some(mailbox) => mailbox.poll_take(context).map(Some),
            None => Poll::Ready(None),
        })
        .await
    }
}

async fn log_in(task: Task<Realm>) -> Result<Id, Failure> {
    let mut question = "What is your name?".to_owned();
    loop {
        let name = task.ask(question).await;
        match task.with(move |cx| cx.game.enter(cx.actor, &name).map(|()| cx.actor)).await {
            Ok(who) => return Ok(who),
            Err(problem) => question = format!("{problem}\nWhat is your name?"),
        }
    }
}

/// Dropping a session takes its character out of the world, however the connection ended.
pub struct Session {
    /// The world that it is in.
    pub host: Host,
    /// It is locked before the world. The line editor shares it, to complete aliases.
    shell: Arc<Mutex<Shell<Realm>>>,
}

impl Session {
    fn new(host: &Host, shell: Shell<Realm>) -> Self {
        Self { host: host.clone(), shell: Arc::new(Mutex::new(shell)) }
    }

    /// Runs a line, and gives all that the player has been told, up to and with its reply.
    pub fn input(&mut self, line: &str) -> String {
        self.with_shell(|shell, realm| {
            log_fault(shell.input(realm, line));
            realm.take_output(shell.actor())
        })
    }

    /// How long until a command that waits for the player's lag may run.
    pub fn next_due(&self) -> Option<Duration> {
        self.with_shell(|shell, realm| shell.next_due(realm))
    }

    /// Runs the commands that are due, and gives all that the player has been told.
    pub fn run_due(&mut self) -> String {
        self.with_shell(|shell, realm| {
            if let Poll::Ready(result) = shell.poll(realm, &mut Context::from_waker(Waker::noop()))
            {
                log_fault(result);
            }
            realm.take_output(shell.actor())
        })
    }

    pub(super) fn completer(&self) -> impl Fn(&str) -> Vec<Completion> + use<> {
        let (shell, realm) = (self.shell.clone(), self.host.realm.clone());
        move |line| shell.lock().complete(&realm.lock(), line)
    }

    fn with_shell<T>(&self, code: impl FnOnce(&mut Shell<Realm>, &mut Realm) -> T) -> T {
        code(&mut self.shell.lock(), &mut self.host.realm.lock())
    }

    /// Takes what the player has been told so far.
    pub fn output(&self) -> String {
        self.with_shell(|shell, realm| realm.take_output(shell.actor()))
    }

    /// The player's character.
    pub fn actor(&self) -> Id {
        self.shell.lock().actor()
    }

    /// Whether the player has given a name, and is in the world.
    pub fn is_playing(&self) -> bool {
        self.with_shell(|shell, realm| realm[shell.actor()].place.is_some())
    }

    /// Whether the player has quit, or cancelled their login.
    pub fn is_over(&self) -> bool {
        self.with_shell(|shell, realm| {
            shell.state() == ShellState::LoggedOut || realm.has_quit(shell.actor())
        })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.with_shell(|shell, realm| {
            shell.cancel(realm);
            realm.leave(shell.actor());
        });
    }
}

/// The shell has told the player, and goes on working.
fn log_fault(result: Result<(), Failure>) {
    if let Err(fault) = result {
        eprintln!("A command failed: {fault:?}");
    }
}
