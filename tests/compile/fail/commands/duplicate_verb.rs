include!("../../realm.rs");

#[command(role = anyone)]
fn look(_: &mut Cx<Realm>) {} // error

#[command(role = admin, alias = ["x", "LOOK"])] // error
async fn examine(_: Task<Realm>) {}

#[command(role = admin, ns = "team {name}", name = "эхо")] // error
fn lower(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = admin, ns = "TEAM {team}", name = "ЭХО")] // error
fn upper(_: &mut Cx<Realm>, _team: &str) {}

#[command(role = admin, alias = "i")] // error
fn inventory(_: &mut Cx<Realm>) {} // error

#[command(role = admin, name = "inventory", alias = "i")] // error, error
fn every_verb_again(_: &mut Cx<Realm>) {}

#[command(role = admin)]
fn pick_up(_: &mut Cx<Realm>) {} // error

#[command(role = admin, name = "pick-up")] // error
fn with_a_hyphen(_: &mut Cx<Realm>) {}

fn main() {}
