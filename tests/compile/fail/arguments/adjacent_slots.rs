include!("../../realm.rs");

#[command(role = admin, pattern = "{who} {item}")] // error
fn give(_: &mut Cx<Realm>, _who: &str, _item: Noun) {}

fn main() {}
