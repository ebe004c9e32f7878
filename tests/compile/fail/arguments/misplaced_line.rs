include!("../../realm.rs");

#[command(role = admin)]
fn first(_: &mut Cx<Realm>, _line: Line, _who: &str) {} // error

#[command(role = admin, pattern = "{line} as {who}")]
fn slot(_: &mut Cx<Realm>, _who: &str, _line: Line) {} // error

#[command(role = admin)]
fn named(_: &mut Cx<Realm>, #[arg(named)] _line: Line) {} // error

#[command(role = admin)]
fn list(_: &mut Cx<Realm>, _lines: Vec<Line>) {} // error

#[command(role = admin)]
async fn paused(_: Task<Realm>, _line: Line<'_>) {} // error

fn main() {}
