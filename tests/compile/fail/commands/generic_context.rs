include!("../../realm.rs");

#[command(role = anyone)]
async fn paused<G: Game>(cx: &mut Cx<G>, name: String) { // error
    cx.reply(name);
}

#[command(role = anyone)]
fn not_paused<G: Game>(_: Task<G>) {} // error

#[command(role = anyone)]
fn shared<G: Game>(_: &Cx<G>) {} // error

#[command(role = anyone)]
fn game_first<G: Game>(_: &mut G, _count: u8) {} // error

#[command(role = anyone)]
async fn borrowed<G: Game>(_: &mut Task<G>) {} // error

pack!(uses_add_no_errors = [paused, not_paused, shared, game_first, borrowed]);
install!(uses_add_no_errors for Realm);

fn main() {}
