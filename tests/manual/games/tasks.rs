use std::time::Duration;

use mudverb::prelude::*;
use mudverb_manual::session::{Played, play_with_clock};

#[derive(Default)]
struct Realm {
    now: Duration,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        println!("{text}");
    }
}

fn daylight(realm: &Realm, _: usize) -> Result<(), &'static str> {
    if realm.now.is_zero() { Ok(()) } else { Err("It is too dark to write.") }
}

#[command(role = anyone, ns = "area")]
async fn purge(task: Task<Realm>, _id: u32) {
    if mudverb::text::same(&task.ask("Really?").await, "yes") {
        task.reply("It is gone.").await;
    }
}

#[command(role = anyone, check = daylight)]
async fn write(task: Task<Realm>) {
    while task.ask_text("Next line, or a dot:").await != "." {}
}

pub fn main() -> Played {
    play_with_clock(Realm::default(), &[("ann", 0)], |realm, time| realm.now += time)
}
