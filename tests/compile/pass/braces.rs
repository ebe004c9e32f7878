#![deny(warnings)]

use mudverb::prelude::*;

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

role! { first = |_: &Realm, who| -> bool { who == 1 }; }

fn main() {
    let action = action!("x", AA_VERB, |cx: &mut Cx<Realm>| { cx.reply("x") });
    Actions::default().add(action.unwrap().role::<first>());
}
