include!("../../realm.rs");

#[command(role = admn)] // error
fn alone(_: &mut Cx<Realm>) {}

#[command(role = any(admin, biulder))] // error
fn combined(_: &mut Cx<Realm>) {}

#[command(role = everyone)] // error
fn public(_: &mut Cx<Realm>) {}

role! { staff = any(admin, wizard); } // error

fn main() {}
