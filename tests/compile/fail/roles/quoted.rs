include!("../../realm.rs");

#[command(role = "anyone")] // error
fn quoted(_: &mut Cx<Realm>) {}

#[command(role = "Everyone")] // error
fn both(_: &mut Cx<Realm>) {}

#[command(role = "not(admin)")] // error
fn expression(_: &mut Cx<Realm>) {}

fn main() {}
