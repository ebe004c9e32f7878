//! A library with a game, and generic commands that it exports without installing them.

use mudverb::prelude::*;

/// The library's own game.
pub struct Realm;

impl Game for Realm {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

/// Nothing installs this.
#[command(role = anyone)]
pub fn hug<G: Game>(_: &mut Cx<G>) {}

/// Another crate installs this, for another game.
#[command(role = anyone)]
pub fn wave<G: Game>(_: &mut Cx<G>) {}

/// Nothing needs to install this.
#[command(role = anyone)]
#[allow(dead_code)]
pub fn bow<G: Game>(_: &mut Cx<G>) {}

#[command(role = anyone)]
fn look(_: &mut Cx<Realm>) {}
