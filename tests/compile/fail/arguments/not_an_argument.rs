include!("../../realm.rs");

struct Sword;

#[command(role = admin)]
fn alone(_: &mut Cx<Realm>, _sword: Sword, _count: u32) {} // error

#[command(role = admin)]
fn wrapped(_: &mut Cx<Realm>, _swords: Vec<Sword>) {} // error

#[command(role = admin)]
fn nested(_: &mut Cx<Realm>, _count: Option<Option<u32>>) {} // error

fn main() {}
