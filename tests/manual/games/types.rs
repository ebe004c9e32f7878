use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }
}

const NAMES: [&str; 2] = ["Ann", "Bob"];

#[derive(FromArg)]
enum Mob {
    IronGolem,
    Zombie,
}

#[derive(FromArg)]
struct Pos {
    x: f32,
    y: f32,
    z: f32,
}

struct Player(usize);

impl FromArg<Realm> for Player {
    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        let found = NAMES.iter().position(|name| mudverb::text::same(name, word));
        found.map(Player).ok_or(ArgError::mismatch_because("Nobody of that name is playing."))
    }

    fn complete(_: &str, _: &Realm, _: usize) -> Vec<String> {
        NAMES.map(String::from).into()
    }
}

#[command(role = anyone)]
fn summon(cx: &mut Cx<Realm>, mob: Mob, at: Pos) {
    let name = match mob {
        Mob::IronGolem => "An iron golem",
        Mob::Zombie => "A zombie",
    };
    cx.reply(format!("{name} appears at {}, {}, {}.", at.x, at.y, at.z));
}

#[command(role = anyone)]
fn visit(cx: &mut Cx<Realm>, who: Player) {
    cx.reply(format!("You join {}.", NAMES[who.0]));
}

pub fn main() -> Played {
    play(Realm, &[("ann", 0)])
}
