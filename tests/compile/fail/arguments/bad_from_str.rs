include!("../../realm.rs");

struct Colour;

#[command(role = admin)]
fn unparsable(_: &mut Cx<Realm>, #[arg(from_str)] _colour: Colour) {} // error

#[command(role = admin)]
fn in_a_list(_: &mut Cx<Realm>, #[arg(from_str)] _colours: Vec<Colour>) {} // error

#[command(role = admin)]
fn borrowed(_: &mut Cx<Realm>, #[arg(from_str)] _name: &str) {} // error

#[command(role = admin)]
fn switch(_: &mut Cx<Realm>, #[arg(switch, from_str)] _quiet: bool) {} // error

#[command(role = admin)]
fn forgotten(_: &mut Cx<Realm>, _address: std::net::Ipv4Addr) {} // error

fn main() {}
