include!("../../realm.rs");

#[command(ns = "area")] // error
fn list(_: &mut Cx<Realm>) {}

#[command] // error
fn look(_: &mut Cx<Realm>) {}

fn main() {}
