include!("../../realm.rs");

#[command(role = admin)]
fn tp(_: &mut Cx<Realm>, #[arg(switch)] _quiet: Option<u32>) {} // error

fn main() {}
