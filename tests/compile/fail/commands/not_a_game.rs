use mudverb::prelude::*;

struct World;

role! { admin = |_: &World, _| true; } // error

namespace!("area" for World, role = admin); // error

install!(mudverb::builtin::help for World); // error

#[command(role = anyone)]
fn look(_: &mut Cx<World>) {} // error

#[command(role = any(admin, anyone), pattern = "{count} {name}")]
fn give(_: &mut Cx<World>, _count: u32, _name: &str, #[arg(switch)] _quiet: bool) {} // error

fn main() {}
