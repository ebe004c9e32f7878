use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = ();

    fn tell(&mut self, _to: (), text: &str) {
        println!("{text}");
    }
}

#[command(role = anyone, flag = -1, priority = 1)]
fn north(cx: &mut Cx<Realm>) {
    cx.reply("You walk north.");
}

#[command(role = anyone, flag = -1)]
fn nod(cx: &mut Cx<Realm>) {
    cx.reply("You nod.");
}

#[command(role = anyone, flag = -2)]
fn shout(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("You shout: {text}"));
}

#[command(role = anyone, flag = -2)]
fn shutdown(cx: &mut Cx<Realm>) {
    cx.reply("The world ends.");
}

#[command(role = anyone, alias("'", flag = AA_IMM_ARGS))]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("You say: {text}"));
}

pub fn main() -> Played {
    play(Realm, &[("ann", ())])
}
