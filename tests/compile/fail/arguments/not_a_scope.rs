include!("../../realm.rs");

struct Sword;

#[command(role = admin)]
fn wield(_: &mut Cx<Realm>, _weapon: One<Sword>) {} // error, error

#[command(role = admin)]
fn junk(_: &mut Cx<Realm>, _things: Many) {} // error

#[command(role = admin)]
fn draw(_: &mut Cx<Realm>, _weapon: Option<One<Sword>>) {} // error, error, error

fn main() {}
