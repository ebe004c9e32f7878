use linking_combat as _;
use linking_realm::Realm;
use mudverb::prelude::*;

#[command(role = anyone, name = "Parry")]
fn block(_: &mut Cx<Realm>) {}

fn main() {}
