include!("../../realm.rs");

#[command(role = admin)]
fn typo(_: &mut Cx<Realm>, #[arg(nmaed)] _start: u32) {} // error

#[command(role = admin)]
fn both(_: &mut Cx<Realm>, #[arg(named, switch)] _quiet: bool) {} // error

#[command(role = admin)]
fn list(_: &mut Cx<Realm>, #[arg(named)] _rooms: Rest) {} // error

fn main() {}
