include!("../../realm.rs");

struct Wand;

#[command(role = anyone, on = Wand)] // error
fn zap(_: &mut Cx<Realm>) {}

#[command(role = anyone, on = "wand")] // error
fn quoted(_: &mut Cx<Realm>) {}

fn main() {}
