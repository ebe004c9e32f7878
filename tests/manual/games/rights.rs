use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

const NAMES: [&str; 2] = ["ann", "bob"];

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        println!("{text}");
    }
}

role! {
    admin = |_: &Realm, who| who == 0;
    mortal = not(admin);
}

#[command(role = anyone)]
fn bow(cx: &mut Cx<Realm>) {
    cx.reply(format!("{} bows.", ["Ann", "Bob"][cx.actor]));
}

#[command(role = anyone, alias = "n")]
fn north(cx: &mut Cx<Realm>) {
    cx.reply("You go north.");
}

#[command(role = mortal, name = "north", guard)]
fn sentry(cx: &mut Cx<Realm>) {
    cx.reply("None shall pass.");
}

#[command(role = admin)]
fn reboot(_: &mut Cx<Realm>) {}

#[command(role = anyone, nomask)]
fn quit(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
fn order(cx: &mut Cx<Realm>, who: &str, line: Line) -> Result<(), Failure> {
    cx.force(NAMES.iter().position(|&name| name == who).ok_or("Nobody.")?, &line)
}

pub fn main() -> Played {
    play(Realm, &[("ann", 0), ("bob", 1)])
}
