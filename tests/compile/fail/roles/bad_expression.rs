include!("../../realm.rs");

#[command(role = "admin")] // error
fn quoted(_: &mut Cx<Realm>) {}

#[command(role = admin | anyone)] // error
fn operator(_: &mut Cx<Realm>) {}

#[command(role = all())] // error
fn empty(_: &mut Cx<Realm>) {}

#[command(role = not(admin, anyone))] // error
fn two(_: &mut Cx<Realm>) {}

fn main() {}
