use mudverb::{HelpTopic, prelude::*};
use mudverb_manual::session::{Played, play};

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }

    fn help_topics(&self, _who: usize) -> Vec<HelpTopic> {
        vec![HelpTopic::new("house rules", "Be kind.").category("Basics")]
    }
}

install!(mudverb::builtin::help for Realm);

#[derive(FromArg)]
enum Sky {
    Clear,
    Cloudy,
}

/// Change the weather.
#[command(role = anyone, ns = "set")]
fn weather(cx: &mut Cx<Realm>, sky: Sky) {
    cx.reply(match sky {
        Sky::Clear => "The sun comes out.",
        Sky::Cloudy => "Clouds gather.",
    });
}

pub fn main() -> Played {
    play(Realm, &[("ann", 0)])
}
