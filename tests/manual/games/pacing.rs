use std::time::Duration;

use mudverb::prelude::*;
use mudverb_manual::session::{Played, play_with_clock};

#[derive(Default)]
struct Realm {
    now: Duration,
    timers: Timers,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        println!("{text}");
    }
}

impl Pacing for Realm {
    fn now(&self) -> Duration {
        self.now
    }

    fn timers(&self, _: usize) -> Option<&Timers> {
        Some(&self.timers)
    }

    fn timers_mut(&mut self, _: usize) -> Option<&mut Timers> {
        Some(&mut self.timers)
    }
}

#[command(role = anyone, lag = "2s", cooldown = "30s")]
fn bash(cx: &mut Cx<Realm>) {
    cx.reply("Wham!");
}

#[command(role = anyone, lag = "10m")]
fn meditate(cx: &mut Cx<Realm>) {
    cx.reply("You close your eyes.");
}

pub fn main() -> Played {
    play_with_clock(Realm::default(), &[("ann", 0)], |realm, time| realm.now += time)
}
