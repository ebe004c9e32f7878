include!("../../realm.rs");

#[command(role = admin)]
fn clap(_: &mut Cx<Realm>, #[arg(long)] _days: u8) {} // error

#[command(role = admin)]
fn pair(_: &mut Cx<Realm>, _pair: (&str, u32)) {} // error

#[command(role = admin, pattern = "{} to {}")] // error
fn format(_: &mut Cx<Realm>, _item: &str, _who: &str) {}

#[command(role = admin, pattern = ["{item} to {who}", "{who} to {item}"])] // error
fn give(_: &mut Cx<Realm>, _item: &str, _who: &str) {}

#[derive(FromArg)]
struct Mail<'a> { // error
    to: &'a str,
}

#[command(role = admin)]
fn mail(_: &mut Cx<Realm>, _mail: Mail) {}

fn main() {}
