include!("../../realm.rs");

#[command(role = admin)]
#[command(role = admin, name = "discard")]
fn junk(_: &mut Cx<Realm>, #[arg(rnage = 1..=10)] _count: u8) {} // error

#[command(role = admin)]
#[command(role = admin, name = "discard", pattern = "{cuont}")] // error
fn toss(_: &mut Cx<Realm>, _count: Option<u8>) {}

fn main() {}
