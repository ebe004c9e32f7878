include!("../../realm.rs");

#[command(role = admin)]
fn positional(_: &mut Cx<Realm>, #[arg(short = 'n')] _count: u8) {} // error

#[command(role = admin)]
fn digit(_: &mut Cx<Realm>, #[arg(switch, short = '5')] _five: bool) {} // error

#[command(role = admin)]
fn dash(_: &mut Cx<Realm>, #[arg(switch, short = '-')] _dash: bool) {} // error

#[command(role = admin)]
fn string(_: &mut Cx<Realm>, #[arg(switch, short = "q")] _quiet: bool) {} // error

#[command(role = admin)]
fn twice(_: &mut Cx<Realm>, #[arg(switch, short = 'q')] _quiet: bool, #[arg(switch, short = 'q')] _quick: bool) {} // error

fn main() {}
