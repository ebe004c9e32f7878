use mudverb::prelude::*;

struct Realm;

impl Game for Realm {
    type Id = String; // error

    fn tell(&mut self, _: String, _: &str) {}
}

role! { admin = |_: &Realm, who| who == "ann"; }

#[command(role = admin)]
fn look(_: &mut Cx<Realm>) {}

fn main() {}
