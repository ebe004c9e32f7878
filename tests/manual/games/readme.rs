use std::borrow::Cow;

use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

const NAMES: [&str; 3] = ["a red gem", "a blue gem", "a lamp"];

struct Realm {
    is_carried: [bool; 3],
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

scope! {
    Here = |realm: &Realm, _who| (0..3).filter(|&id| !realm.is_carried[id]);
    Carried = |realm: &Realm, _who| (0..3).filter(|&id| realm.is_carried[id]);
}

#[command(role = anyone)]
fn get(cx: &mut Cx<Realm>, things: Many<Here>) {
    for id in things {
        cx.game.is_carried[id] = true;
        cx.reply(format!("You take {}.", NAMES[id]));
    }
}

#[command(role = anyone, name = "drop")]
fn put_down(cx: &mut Cx<Realm>, things: Many<Carried>) {
    for id in things {
        cx.game.is_carried[id] = false;
        cx.reply(format!("You drop {}.", NAMES[id]));
    }
}

pub fn main() -> Played {
    play(
        Realm {
            is_carried: [false; 3],
        },
        &[("ann", 9)],
    )
}
