//! A call through shadows allocates nothing.

use mudverb::prelude::*;

use crate::realm::Realm;

valid_shadow!(Realm);

#[shadowable]
fn wound(realm: &mut Realm, who: usize, amount: u32) -> u32 {
    realm.tell(who, "ouch");
    amount
}

#[derive(Clone)]
struct Stoneskin;

#[shadow(Realm)]
impl Stoneskin {
    fn absorb(&self, next: Next<wound>, realm: &mut Realm, who: usize, amount: u32) -> u32 {
        next(realm, who, amount - 1)
    }

    fn creak(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        cx.reply("creak ");
        next(cx)
    }
}

const LAYERS: [u32; 4] = [0, 1, 3, 20];

fn shadowed(layers: u32) -> Realm {
    let mut realm = Realm::default();
    for _ in 0..layers {
        realm.add_shadow(0, Stoneskin).unwrap();
    }
    realm
}

#[test]
fn a_shadowed_function() {
    for layers in LAYERS {
        shadowed(layers).assert_free("ouch", |realm| assert_eq!(wound(realm, 0, 50), 50 - layers));
    }
}

#[test]
fn a_shadowed_command() {
    for layers in LAYERS {
        let reply = "creak ".repeat(layers as usize) + "hi";
        shadowed(layers).assert_lines_free(&[("say hi", &reply)]);
    }
}
