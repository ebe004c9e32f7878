include!("../../realm.rs");

#[command(role = anyone)]
fn hug<G: Game, T>(_: &mut Cx<G>) {} // error

pack!(socials: [hug]); // error
install!(mudverb::builtin::help); // error
install!(mudverb::builtin::help for Realm, exept = []); // error
install!(mudverb::builtin::help for Realm, except = ["help"]); // error

fn main() {}
