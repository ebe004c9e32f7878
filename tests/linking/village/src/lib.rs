//! Three games in one program, each with its own idea of who moderates the forum.

use std::marker::PhantomData;

use linking_deputies::{self as deputies, Deputies};
use linking_forum::{self as forum, Forum};
use mudverb::prelude::*;

/// Everyone in the village, by id.
pub const PEOPLE: [&str; 5] = ["guest", "deputy", "moderator", "owner", "mayor"];

/// Each `Custom` makes another game.
#[derive(Debug, Default)]
pub struct Village<Custom> {
    /// All that anyone has been told.
    pub told: Vec<String>,
    custom: PhantomData<Custom>,
}

impl<Custom: 'static> Game for Village<Custom> {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        self.told.push(text.to_owned());
    }
}

impl<Custom: 'static> Forum for Village<Custom> {
    fn karma(&self, who: usize) -> u32 {
        [0, 0, 50, 100, 0][who]
    }
}

impl<Custom: 'static> Deputies for Village<Custom> {
    fn is_deputy(&self, who: usize) -> bool {
        PEOPLE[who] == "deputy"
    }
}

/// Has the forum as it was written.
#[derive(Debug, Default)]
pub struct Plain;

install!(forum::everything for Village<Plain>);

/// Lets deputies moderate.
#[derive(Debug, Default)]
pub struct Wide;

install!(deputies::everything for Village<Wide>);

/// Lets only the owner moderate, and has an `admin` of its own.
#[derive(Debug, Default)]
pub struct Narrow;

install!(forum::everything for Village<Narrow>, roles = [forum::moderator => forum::admin]);

role! { admin = |_: &Village<Narrow>, who| PEOPLE[who] == "mayor"; }

#[command(role = admin)]
fn tax(_: &mut Cx<Village<Narrow>>) {}
