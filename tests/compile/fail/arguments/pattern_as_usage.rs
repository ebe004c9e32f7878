include!("../../realm.rs");

#[command(role = admin, pattern = "[at] {item}")] // error
fn look(_: &mut Cx<Realm>, _item: &str) {}

#[command(role = admin, pattern = "<item> down")] // error
fn put(_: &mut Cx<Realm>, _item: &str) {}

#[command(role = admin, pattern = "give {item} to {who}")] // error
fn give(_: &mut Cx<Realm>, _item: &str, _who: &str) {}

fn main() {}
