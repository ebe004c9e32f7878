include!("../../realm.rs");

#[command(role = admin)]
fn text(_: &mut Cx<Realm>, #[arg(default = "one")] _count: u32) {} // error

#[command(role = admin)]
fn float(_: &mut Cx<Realm>, #[arg(default = 1.5)] _count: u32) {} // error

#[command(role = admin)]
fn optional(_: &mut Cx<Realm>, #[arg(default = 1)] _count: Option<u32>) {} // error

fn main() {}
