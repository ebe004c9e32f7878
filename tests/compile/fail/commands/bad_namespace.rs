include!("../../realm.rs");

#[command(role = admin, ns = "")] // error
fn empty(_: &mut Cx<Realm>) {}

#[command(role = admin, ns = " area  room")] // error
fn spaced(_: &mut Cx<Realm>) {}

namespace!("area", role = admin); // error
namespace!("area" for Realm, hlep = "Edit areas."); // error

fn main() {}
