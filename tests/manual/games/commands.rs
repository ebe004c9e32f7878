use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }
}

role! { admin = |_: &Realm, who| who == 0; }

#[command(role = anyone, ns = "area")]
fn list(cx: &mut Cx<Realm>) {
    cx.reply("1 Midgaard");
}

#[command(role = admin, ns = "area")]
fn delete(cx: &mut Cx<Realm>, id: u32) {
    cx.reply(if id == 1 {
        "It is gone.".into()
    } else {
        format!("There is no area {id}.")
    });
}

pub fn main() -> Played {
    play(Realm, &[("ann", 0), ("bob", 1)])
}
