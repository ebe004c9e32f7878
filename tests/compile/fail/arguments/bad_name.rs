include!("../../realm.rs");

#[command(role = admin)]
fn empty(_: &mut Cx<Realm>, #[arg(name = "")] _who: &str) {} // error

#[command(role = admin)]
fn spaced(_: &mut Cx<Realm>, #[arg(named, name = "two words")] _who: &str) {} // error

#[command(role = admin)]
fn equals(_: &mut Cx<Realm>, #[arg(named, name = "a=b")] _who: &str) {} // error

#[command(role = admin)]
fn unquoted(_: &mut Cx<Realm>, #[arg(name = player)] _who: &str) {} // error

#[command(role = admin)]
fn clash(_: &mut Cx<Realm>, #[arg(named)] _size: u8, #[arg(named, name = "Size")] _width: u8) {} // error

#[command(role = admin)]
fn alike(_: &mut Cx<Realm>, #[arg(switch)] _dry_run: bool, #[arg(switch, name = "dry-run")] _dry: bool) {} // error

fn main() {}
