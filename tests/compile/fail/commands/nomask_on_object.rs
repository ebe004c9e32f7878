include!("../../realm.rs");

#[command(role = admin, on = String, nomask)] // error
fn wave(_: &mut Cx<Realm>) {}

fn main() {}
