include!("../../realm.rs");

type Speech<'a> = Option<Rest<'a>>;

#[command(role = admin)]
fn plain(_: &mut Cx<Realm>, _text: Rest, _who: &str) {} // error

#[command(role = admin)]
fn aliased(_: &mut Cx<Realm>, _text: Speech, _who: &str) {} // error

#[command(role = admin)]
fn attribute(_: &mut Cx<Realm>, #[arg(rest)] _text: String, _who: &str) {} // error

#[command(role = admin, pattern = "{text} to {who}")]
fn slot(_: &mut Cx<Realm>, _who: &str, _text: Rest) {} // error

fn main() {}
