include!("../../realm.rs");

#[command(role = admin, guard)]
fn north(_: &mut Cx<Realm>, _how: &str) {} // error

#[command(role = admin, guard)]
async fn south(_: Task<Realm>) {} // error

#[command(role = admin, guard, nomask)] // error
fn east(_: &mut Cx<Realm>) {}

#[command(role = admin, guard, pattern = "at once")] // error
fn west(_: &mut Cx<Realm>) {}

fn main() {}
