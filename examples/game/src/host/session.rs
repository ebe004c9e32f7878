//! One person's hold on the shared world, whatever they connect through.

use std::error::Error;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use mudverb::prelude::*;
use mudverb::{Completion, ShellState};
use parking_lot::Mutex;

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
        let session = Session { shell: Shell::new(host.commands, console), host: host.clone() };
        Ok((host, session))
    }

    /// Starts a session that asks for a name. Every name gives a new, plain player.
    pub fn connect(&self) -> Session {
        let mut realm = self.realm.lock();
        let guest = realm.add_guest();
        let mut shell = Shell::new(self.commands, guest);
        log_fault(shell.login(&mut realm, log_in));
        Session { shell, host: self.clone() }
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

    pub(super) fn complete(&self, who: Id, line: &str) -> Vec<Completion> {
        self.commands.complete(&self.realm.lock(), who, line)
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
    pub(super) host: Host,
    shell: Shell<Realm>,
}

impl Session {
    /// Runs a line, and gives all that the player has been told, up to and with its reply.
    pub fn input(&mut self, line: &str) -> String {
        let mut realm = self.host.realm.lock();
        log_fault(self.shell.input(&mut realm, line));
        realm.take_output(self.shell.actor())
    }

    /// Takes what the player has been told so far.
    pub fn output(&self) -> String {
        self.host.realm.lock().take_output(self.actor())
    }

    /// The player's character.
    pub fn actor(&self) -> Id {
        self.shell.actor()
    }

    /// Whether the player has given a name, and is in the world.
    pub fn is_playing(&self) -> bool {
        self.host.realm.lock()[self.actor()].place.is_some()
    }

    /// Whether the player has quit, or cancelled their login.
    pub fn is_over(&self) -> bool {
        self.shell.state() == ShellState::LoggedOut || self.host.realm.lock().has_quit(self.actor())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let mut realm = self.host.realm.lock();
        self.shell.cancel(&mut realm);
        realm.leave(self.shell.actor());
    }
}

/// The shell has told the player of every failure. Only a bug is news to the host.
fn log_fault(result: Result<(), Failure>) {
    if let Err(failure) = result
        && failure.source().is_some()
    {
        eprintln!("A command failed: {failure:?}");
    }
}
