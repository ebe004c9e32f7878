use std::borrow::Cow;

use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

const NAMES: [&str; 6] = ["a rusty sword", "a sharp sword", "a coin", "a coin", "a coin", "a lamp"];
const PLAYER: usize = 10;
const DOG: usize = 11;

/// Whoever acts carries these, so the dog has two swords too.
struct Realm {
    carried: Vec<usize>,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }
}

impl Naming for Realm {
    fn name(&self, thing: usize, _viewer: usize) -> Cow<'_, str> {
        NAMES[thing].into()
    }
}

scope! { Carried = |realm: &Realm, _who| realm.carried.iter().copied(); }

#[command(role = anyone)]
fn wield(cx: &mut Cx<Realm>, weapon: One<Carried>) {
    cx.reply(format!("You wield {}.", NAMES[weapon.id]));
}

#[command(role = anyone)]
fn junk(cx: &mut Cx<Realm>, things: Many<Carried>) {
    cx.game.carried.retain(|id| !things.ids.contains(id));
    let names: Vec<_> = things.into_iter().map(|id| NAMES[id]).collect();
    cx.reply(format!("You junk {}.", names.join(", ")));
}

#[command(role = anyone, pattern = "dog {line}")]
fn order(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.force(DOG, &line)
}

pub fn main() -> Played {
    let carried = (0..NAMES.len()).collect();
    play(Realm { carried }, &[("ann", PLAYER)])
}
