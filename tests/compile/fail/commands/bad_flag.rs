include!("../../realm.rs");

#[command(role = admin, flag = AA_SHROT)] // error
fn misspelled(_: &mut Cx<Realm>) {}

#[command(role = admin, flag = 2)] // error
fn numbered(_: &mut Cx<Realm>) {}

#[command(role = admin, flag = 3)] // error
fn unsigned(_: &mut Cx<Realm>) {}

#[command(role = admin, flag = "short")] // error
fn quoted(_: &mut Cx<Realm>) {}

#[command(role = admin, flag = 5)] // error
fn look(_: &mut Cx<Realm>) {}

fn main() {}
