include!("../../realm.rs");

#[command(role = admin)]
fn number(_: &mut Cx<Realm>, #[arg(abbrev)] _count: u8) {} // error

#[command(role = admin)]
fn text(_: &mut Cx<Realm>, #[arg(abbrev)] _name: &str) {} // error

#[command(role = admin)]
fn switch(_: &mut Cx<Realm>, #[arg(switch, abbrev)] _quiet: bool) {} // error

#[command(role = admin)]
fn valued(_: &mut Cx<Realm>, #[arg(abbrev = 3)] _on: bool) {} // error

fn main() {}
