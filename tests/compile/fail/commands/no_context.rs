include!("../../realm.rs");

#[command(role = admin)]
fn nothing() {} // error

#[command(role = admin)]
fn argument_first(_id: u32, _name: &str) {} // error

#[command(role = admin)]
fn shared(_: &Cx<Realm>) {} // error

#[command(role = admin)]
fn game_first(_: &mut Realm) {} // error

#[command(role = admin)]
async fn paused(cx: &mut Cx<Realm>) { // error
    cx.reply("Later.");
}

fn main() {}
