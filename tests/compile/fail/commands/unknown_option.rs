include!("../../realm.rs");

#[command(rol = admin)] // error
fn misspelled(_: &mut Cx<Realm>) {}

#[command(role = admin, aliases = ["l"])] // error
fn plural(_: &mut Cx<Realm>) {}

#[command(role = admin, colour = "red")] // error
fn strange(_: &mut Cx<Realm>) {}

#[command(role = admin, hidden = true)] // error
fn with_value(_: &mut Cx<Realm>) {}

#[command(role)] // error
fn without_value(_: &mut Cx<Realm>) {}

fn main() {}
