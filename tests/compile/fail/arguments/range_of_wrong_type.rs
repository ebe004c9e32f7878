include!("../../realm.rs");

#[command(role = admin)]
fn letters(_: &mut Cx<Realm>, #[arg(range = 'a'..='z')] _count: u32) {} // error

#[command(role = admin)]
fn no_range(_: &mut Cx<Realm>, #[arg(range = 99)] _count: Option<u32>) {} // error

#[command(role = admin)]
fn borrowed(_: &mut Cx<Realm>, #[arg(range = "a".."z")] _name: &str) {} // error

fn main() {}
