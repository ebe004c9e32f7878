use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm {
    wand: Actions<Realm>,
    has_wand: bool,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.has_wand.then_some((1, &self.wand)).into_iter()
    }
}

struct Wand;

#[command(role = anyone)]
fn get(cx: &mut Cx<Realm>, _wand: &str) {
    cx.game.has_wand = true;
    cx.reply("You pick up the wand.");
}

#[command(role = anyone, on = Wand)]
fn wave(cx: &mut Cx<Realm>, what: &str) -> bool {
    if what != "wand" {
        return cx.notify_fail("Wave what?");
    }
    cx.reply("Sparks fly.");
    true
}

pub fn main() -> Played {
    let mut wand = Actions::default();
    wand.add_set::<Wand>();
    play(
        Realm {
            wand,
            has_wand: false,
        },
        &[("ann", 0)],
    )
}
