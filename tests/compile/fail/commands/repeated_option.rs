include!("../../realm.rs");

#[command(role = admin, role = anyone)] // error
fn roles(_: &mut Cx<Realm>) {}

#[command(role = admin, alias = "a", alias = "b")] // error
fn aliases(_: &mut Cx<Realm>) {}

fn main() {}
