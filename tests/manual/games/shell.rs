use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        println!("{text}");
    }
}

#[command(role = anyone)]
fn north(cx: &mut Cx<Realm>) {
    cx.reply("You go north.");
}

#[command(role = anyone)]
fn look(cx: &mut Cx<Realm>) {
    cx.reply("You see a road.");
}

#[command(role = anyone)]
fn bow(cx: &mut Cx<Realm>) {
    cx.reply("You bow.");
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("You say: {text}"));
}

#[command(role = anyone, nomask)]
fn password(_: &mut Cx<Realm>, _word: &str) {}

pub fn main() -> Played {
    play(Realm, &[("ann", 0)])
}
