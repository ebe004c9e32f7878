//! The game. Its editions differ only in which commands exist.

use std::ops::{Deref, DerefMut};

use mudverb::{CommandInfo, prelude::*};

use crate::witness::Witness;

/// Ids below this are players, and the rest are objects.
pub const PLAYERS: usize = 3;
pub const IDS: usize = 7;

pub const BUILDER: u8 = 1;
pub const ADMIN: u8 = 2;

/// A command's role, as data for the witness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Anyone,
    /// Lost by rising, so that a forcer can lack it whatever their rank.
    Mortal,
    Builder,
    Admin,
}

impl Need {
    pub fn is_met_by(self, rank: u8) -> bool {
        match self {
            Self::Anyone => true,
            Self::Mortal => rank < BUILDER,
            Self::Builder => rank >= BUILDER,
            Self::Admin => rank >= ADMIN,
        }
    }
}

role! {
    pub mortal<G: Stage> = |game: &G, who| game.ranks[who] < BUILDER;
    pub builder<G: Stage> = |game: &G, who| game.ranks[who] >= BUILDER;
    pub admin<G: Stage> = |game: &G, who| game.ranks[who] >= ADMIN;
}

/// What does not depend on the edition.
#[derive(Clone, Default)]
pub struct State {
    pub ranks: [u8; IDS],
    /// Objects that have left everyone's vicinity.
    pub away: [bool; IDS],
    /// Those whom `before` refuses.
    pub jailed: [bool; PLAYERS],
    /// Those with a shadow that refuses everything.
    pub frozen: [bool; PLAYERS],
    pub gold: u32,
    /// What players read, and the hooks that ran.
    pub transcript: Vec<String>,
    pub witness: Witness,
}

/// What the generic commands need of a game.
pub trait Stage: Game<Id = usize> + DerefMut<Target = State> {}

pub struct World<Edition: 'static> {
    pub state: State,
    pub objects: Vec<Actions<Self>>,
    pub socials: Actions<Self>,
    pub shadows: [Shadows<Self>; PLAYERS],
}

impl<Edition> Stage for World<Edition> {}

impl<Edition> Game for World<Edition> {
    type Id = usize;

    fn tell(&mut self, to: usize, text: &str) {
        self.transcript.push(format!("to {to}: {text}"));
    }

    fn before(&mut self, actor: usize, command: &CommandInfo) -> Result<(), Failure> {
        self.transcript.push(format!("before {} by {actor}", command.path()));
        if self.jailed[actor] { Err("You are in jail.".into()) } else { Ok(()) }
    }

    fn after(&mut self, actor: usize, command: &CommandInfo, result: &Result<bool, Failure>) {
        let result = result.as_ref().map_err(Failure::to_string);
        self.transcript.push(format!("after {} by {actor}: {result:?}", command.path()));
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        (PLAYERS..).zip(&self.objects).filter(|(id, _)| !self.away[*id])
    }

    fn fallback(&self, _actor: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl<Edition> ShadowHook for World<Edition> {
    fn shadows(&self, id: usize) -> Option<&Shadows<Self>> {
        self.shadows.get(id)
    }

    fn shadows_mut(&mut self, id: usize) -> Option<&mut Shadows<Self>> {
        self.shadows.get_mut(id)
    }
}

impl<Edition> Clone for World<Edition> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            objects: self.objects.clone(),
            socials: self.socials.clone(),
            shadows: self.shadows.clone(),
        }
    }
}

impl<Edition> Deref for World<Edition> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl<Edition> DerefMut for World<Edition> {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}
