//! Dispatch beside its peers, and the cost of each feature. One iteration is a pass over 10,000
//! lines or calls, so 100 µs is 10 ns each.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod finding;
mod integers;
mod long_lines;
mod objects;
mod peers;
mod shadows;
mod shell;
mod text;
mod things;
mod threads;
mod world;

mod plain {
    plain_game!("/verbs750.rs");

    #[command(role = admin, ns = "area")]
    fn set(cx: &mut Cx<Realm>, id: u32, first: u32, last: u32) {
        crate::integers::set(&mut cx.game.ledger, id, first, last);
    }
}

fn main() {
    divan::main();
}
