include!("../../realm.rs");

#[command(role = admin, pattern = "{item} in {bagg}")] // error
fn no_parameter(_: &mut Cx<Realm>, _item: &str, _bag: &str) {}

#[command(role = admin, pattern = "{item} down")]
fn no_slot(_: &mut Cx<Realm>, _item: &str, _bag: &str) {} // error

#[command(role = admin, pattern = ["{item} in {bag}", "{item}"])]
fn not_optional(_: &mut Cx<Realm>, _item: &str, _bag: &str) {} // error

#[command(role = admin, pattern = "{item in")] // error
fn unclosed(_: &mut Cx<Realm>, _item: &str) {}

fn main() {}
