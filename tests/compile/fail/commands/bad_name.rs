include!("../../realm.rs");

#[command(role = admin, name = "area list")] // error
fn two_words(_: &mut Cx<Realm>) {}

#[command(role = admin, name = "")] // error
fn empty(_: &mut Cx<Realm>) {}

#[command(role = admin, alias = ["l", "LOOK"])] // error
fn look(_: &mut Cx<Realm>) {}

#[command(role = admin, name = go)] // error
fn unquoted(_: &mut Cx<Realm>) {}

fn main() {}
