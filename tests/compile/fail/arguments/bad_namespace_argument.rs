include!("../../realm.rs");

#[command(role = admin, ns = "team {nmae}")] // error
fn mistyped(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = admin, ns = "{name}")] // error
fn first(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = admin, ns = "team {name")] // error
fn unclosed(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = admin, ns = "team {name} {name}")] // error
fn twice(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = admin, ns = "team {name}", pattern = "{name} as {title}")] // error
fn in_a_pattern_too(_: &mut Cx<Realm>, _name: &str, _title: &str) {}

#[command(role = admin, ns = "team {name}")]
fn optional(_: &mut Cx<Realm>, _name: Option<&str>) {} // error

#[command(role = admin, ns = "team {name}")]
fn named(_: &mut Cx<Realm>, #[arg(named)] _name: &str) {} // error

#[command(role = admin, ns = "team {name}")]
fn rest(_: &mut Cx<Realm>, _name: Rest) {} // error

#[command(role = admin, ns = "chunk {at}")]
fn several_words(_: &mut Cx<Realm>, _at: (i32, i32)) {} // error

fn main() {}
