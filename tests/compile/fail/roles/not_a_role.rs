include!("../../realm.rs");

struct Sword;

#[command(role = Sword)] // error
fn alone(_: &mut Cx<Realm>) {}

#[command(role = all(admin, not(Sword)))] // error
fn combined(_: &mut Cx<Realm>) {}

fn main() {}
