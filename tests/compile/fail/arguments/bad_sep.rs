include!("../../realm.rs");

#[command(role = admin)]
fn single(_: &mut Cx<Realm>, #[arg(sep = ',')] _name: &str) {} // error

#[command(role = admin)]
fn string(_: &mut Cx<Realm>, #[arg(sep = ", ")] _names: Vec<&str>) {} // error

#[command(role = admin)]
fn space(_: &mut Cx<Realm>, #[arg(sep = ' ')] _names: Vec<&str>) {} // error

#[command(role = admin)]
fn quote(_: &mut Cx<Realm>, #[arg(sep = '"')] _names: Vec<&str>) {} // error

#[command(role = admin)]
fn switch(_: &mut Cx<Realm>, #[arg(switch, sep = ',')] _quiet: bool) {} // error

#[command(role = admin)]
fn rest(_: &mut Cx<Realm>, #[arg(sep = ',')] _text: Rest) {} // error

fn main() {}
