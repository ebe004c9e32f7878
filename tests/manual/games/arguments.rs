use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }
}

#[command(role = anyone)]
fn ban(
    cx: &mut Cx<Realm>,
    name: &str,
    #[arg(default = 3, range = 1..=99)] days: u8,
    #[arg(switch, short = 'q')] quiet: bool,
    reason: Rest,
) {
    if !quiet {
        cx.reply(format!("Banned {name} for {days} days: {reason}"));
    }
}

pub fn main() -> Played {
    play(Realm, &[("ann", 0)])
}
