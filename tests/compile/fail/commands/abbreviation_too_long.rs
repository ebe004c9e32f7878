include!("../../realm.rs");

#[command(role = admin, flag = -4)] // error
fn look(_: &mut Cx<Realm>) {}

#[command(role = admin, name = "看看", flag = -2)] // error
fn counted_in_characters(_: &mut Cx<Realm>) {}

fn main() {}
