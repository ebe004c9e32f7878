include!("../../realm.rs");

#[command(role = admin, pattern = "{name}{text}")] // error
fn touching(_: &mut Cx<Realm>, _name: &str, _text: &str) {}

#[command(role = admin, pattern = "{name}={text")] // error
fn unclosed(_: &mut Cx<Realm>, _name: &str, _text: &str) {}

#[command(role = admin, pattern = "{name}={txet}")] // error
fn mistyped(_: &mut Cx<Realm>, _name: &str, _text: Option<&str>) {}

#[command(role = admin, pattern = "{name}={name}")] // error
fn twice(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = admin, pattern = "{name}=|{text}")] // error
fn empty_choice(_: &mut Cx<Realm>, _name: &str, _text: &str) {}

#[command(role = admin, pattern = "{name}=\"{text}\"")] // error
fn quoted(_: &mut Cx<Realm>, _name: &str, _text: &str) {}

fn main() {}
