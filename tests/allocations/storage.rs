//! What an object's `Actions` costs to keep.

use std::hint::black_box;

use mudverb::prelude::*;

use crate::{allocations, realm::Realm};

struct Twig;
struct Staff;

macro_rules! commands {
    ($set:ty: $($verb:ident)*) => {$(
        #[command(role = anyone, on = $set, flag = -2)]
        fn $verb(cx: &mut Cx<Realm>) {
            cx.reply(cx.path());
        }
    )*};
}

commands!(Twig: snap);
commands!(Staff: blast bless burn charm chill curse dazzle drain enchant freeze glow haste heal
    hex ignite levitate mend petrify quake shield shock silence slow smite summon ward wither zap);

const WANDS: usize = 10_000;

/// The bytes that the wands keep once a line has passed them all, in case they index lazily.
fn bytes_of_wands<Set: 'static>(verb: &str) -> i64 {
    let commands = Commands::load().unwrap();
    let mut realm = Realm::default();
    realm.near.resize_with(WANDS, Actions::default);
    let measured = allocation_counter::measure(|| {
        for wand in &mut realm.near {
            wand.add_set::<Set>();
        }
        commands.dispatch(&mut realm, 0, "look").unwrap();
    });
    realm.near.truncate(1);
    realm.assert_lines_free(&[(verb, verb)]);
    measured.bytes_current
}

#[test]
fn ten_thousand_wands_share_their_sets_table() {
    let per_twig = bytes_of_wands::<Twig>("snap") / WANDS as i64;
    assert_eq!(per_twig, bytes_of_wands::<Staff>("zap") / WANDS as i64);
    assert!(per_twig <= 512, "{per_twig} bytes for each wand");
}

#[test]
fn an_empty_actions_allocates_nothing() {
    let id = Actions::<Realm>::default().add_set::<Twig>();
    let count = allocations(|| {
        let empty = black_box(Actions::<Realm>::default());
        assert!(!black_box(empty.clone()).remove_action(id));
    });
    assert_eq!(count, 0);
}

#[test]
fn a_clone_shares_its_contents() {
    let mut wand = Actions::<Realm>::default();
    wand.add_set::<Staff>();
    wand.add_action("listen", AA_VERB, |_| true).unwrap();
    assert_eq!(allocations(|| drop(black_box(wand.clone()))), 0);
}
