use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }
}

#[command(role = anyone, pattern = ["{item} in|into {bag}", "{item} down"])]
fn put(cx: &mut Cx<Realm>, item: &str, bag: Option<&str>) {
    cx.reply(match bag {
        Some(bag) => format!("You put the {item} in the {bag}."),
        None => format!("You put the {item} on the floor."),
    });
}

#[command(role = anyone, pattern = "{names}={text}")]
fn page(cx: &mut Cx<Realm>, #[arg(sep = ',')] names: Vec<&str>, text: Rest) {
    cx.reply(format!("You page {}: {text}", names.join(" and ")));
}

pub fn main() -> Played {
    play(Realm, &[("ann", 0)])
}
