include!("../../realm.rs");

trait Karma: Game {}

#[command(role = anyone)]
fn mute<G: Karma>(_: &mut Cx<G>) {}

#[command(role = anyone)]
fn hug<G: Karma>(_: &mut Cx<G>) {}

pack!(moderation = [mute]);
pack!(socials = [moderation, hug]);

install!(socials for Realm); // error

fn main() {}
