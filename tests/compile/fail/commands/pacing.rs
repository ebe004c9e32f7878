include!("../../realm.rs");

#[command(role = admin, lag = "2s")] // error
fn without_a_clock(_: &mut Cx<Realm>) {}

#[command(role = anyone, cooldown = "2s")] // error
fn without_the_bound<G: Game>(_: &mut Cx<G>) {}

#[command(role = admin, lag = "soon")] // error
fn not_a_time(_: &mut Cx<Realm>) {}

#[command(role = admin, cooldown = 30)] // error
fn no_unit(_: &mut Cx<Realm>) {}

#[command(role = admin, guard, cooldown = "1s")] // error
fn north(_: &mut Cx<Realm>) {}

#[command(role = admin, cooldown = "5M")] // error
fn minutes_or_months(_: &mut Cx<Realm>) {}

fn main() {}
