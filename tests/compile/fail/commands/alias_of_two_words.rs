include!("../../realm.rs");

#[command(role = anyone, alias = "pick up")] // error
fn get(_: &mut Cx<Realm>) {}

// As the error advises.
#[command(role = anyone)]
#[command(role = anyone, ns = "put", name = "down")]
fn drop(_: &mut Cx<Realm>) {}

fn main() {}
