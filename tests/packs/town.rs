//! A family of games. Each `Tag` makes another, so each test can have a table of its own.

use std::marker::PhantomData;

use mudverb::prelude::*;

use crate::social::Karma;

pub const NEWCOMER: usize = 0;
pub const REGULAR: usize = 1;
pub const MODERATOR: usize = 2;

pub struct Town<Tag: 'static> {
    pub karma: [u32; 3],
    pub actions: Actions<Self>,
    pub told: Vec<String>,
    tag: PhantomData<Tag>,
}

impl<Tag> Game for Town<Tag> {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        self.told.push(text.to_owned());
    }

    fn vicinity(&self, actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        std::iter::once((actor, &self.actions))
    }
}

impl<Tag> Karma for Town<Tag> {
    fn karma(&self, who: usize) -> u32 {
        self.karma[who]
    }

    fn find(&self, name: &str) -> Option<usize> {
        ["newcomer", "regular", "moderator"].iter().position(|&known| known == name)
    }
}

impl<Tag> Town<Tag> {
    pub fn new() -> Self {
        Self { karma: [0, 20, 99], actions: Actions::default(), told: vec![], tag: PhantomData }
    }

    /// What `who` reads after typing `line`.
    pub fn play(&mut self, who: usize, line: &str) -> String {
        if let Err(failure) = Commands::load().unwrap().dispatch(self, who, line) {
            self.tell_failure(who, &failure);
        }
        std::mem::take(&mut self.told).join("\n")
    }

    /// Whether the newcomer, the regular and the moderator can each run `line`.
    pub fn who_can(line: &str) -> [bool; 3] {
        let commands = Commands::load().unwrap();
        [NEWCOMER, REGULAR, MODERATOR]
            .map(|who| commands.dispatch(&mut Self::new(), who, line).is_ok())
    }

    pub fn paths() -> Vec<&'static str> {
        Commands::<Self>::load().unwrap().iter().map(|command| command.path()).collect()
    }

    pub fn load_error() -> String {
        Commands::<Self>::load().unwrap_err().to_string()
    }
}
