include!("../../realm.rs");

#[command(role = admin)]
async fn word(_: Task<Realm>, _name: &str) {} // error

#[command(role = admin)]
async fn rest(_: Task<Realm>, _text: Option<Rest>) {} // error

fn main() {}
