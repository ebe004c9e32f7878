//! A shell and its game, driven by scripts.

use std::{
    mem,
    task::{Context, Poll, Waker},
};

use mudverb::prelude::*;

use crate::realm::{ADMIN, Realm};

/// Lines, each with what the player then reads.
pub type Script<'a> = &'a [(&'a str, &'a str)];

pub struct Player {
    pub realm: Realm,
    pub shell: Shell<Realm>,
}

impl Player {
    pub fn new(actor: usize) -> Self {
        Self { realm: Realm::default(), shell: Shell::new(Commands::load().unwrap(), actor) }
    }

    pub fn admin() -> Self {
        Self::new(ADMIN)
    }

    /// An admin who has typed `alias` before each of these.
    #[track_caller]
    pub fn with_aliases(definitions: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let mut player = Self::admin();
        for definition in definitions {
            player.input(&format!("alias {}", definition.as_ref())).unwrap();
        }
        player.read();
        player
    }

    /// Gives the line's failure, whether or not it is the game's fault.
    pub fn input(&mut self, line: &str) -> Result<(), Failure> {
        self.shell.input(&mut self.realm, line).and_then(|()| self.result())
    }

    fn result(&self) -> Result<(), Failure> {
        self.shell.last_failure().cloned().map_or(Ok(()), Err)
    }

    /// What the player has been told since the last look.
    pub fn read(&mut self) -> String {
        mem::take(&mut self.realm.screen).join(" ")
    }

    pub fn send(&mut self, line: &str) -> String {
        // Failures are on the screen as well.
        self.input(line).ok();
        self.read()
    }

    #[track_caller]
    pub fn check(&mut self, script: Script) {
        for (index, (line, expected)) in script.iter().enumerate() {
            assert_eq!(self.send(line), *expected, "line {index}: {line:.80}");
        }
    }

    /// One turn of a frame loop.
    pub fn frame(&mut self) -> Poll<Result<(), Failure>> {
        let polled = self.shell.poll(&mut self.realm, &mut Context::from_waker(Waker::noop()));
        polled.map(|fault| fault.and_then(|()| self.result()))
    }
}
