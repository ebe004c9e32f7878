//! The fallback has the lines that no global verb matches.

use crate::prelude::*;

realm!();

stubs! {
    smash(role = anyone, flag = -3) => false;
    smelt(role = anyone, flag = -3) => true;
    smear(role = anyone, flag = -3) => true;
    snoop(role = admin) => true;
    list(role = anyone, ns = "area") => true;
}

fn with_socials(socials: &[(&str, &str, i32, bool)]) -> Realm {
    let mut realm = Realm::default();
    for &(name, verb, flag, handles) in socials {
        realm.socials.get_or_insert_default().add(action(name, verb, flag, handles));
    }
    realm
}

#[test]
fn it_is_tried_only_where_no_usable_global_verb_matches() {
    let mut realm = with_socials(&[("social", "", 1, true)]);
    realm.expect(
        PLAYER,
        &[
            ("grin", "social"),
            ("sm", "social"),
            ("snoop", "social"),
            ("smash", "smash Declined"),
            ("sme", "Ambiguous"),
            ("area", "Incomplete"),
            ("area x", "Unknown"),
        ],
    );
    realm.expect(ADMIN, &[("snoop", "snoop")]);
}

#[test]
fn it_comes_after_the_objects_with_the_actor_as_this() {
    let mut realm = with_socials(&[("old", "grin", 0, true), ("new", "grin", -2, false)]);
    realm.offer(ROOM, "mirror", "grin", 0, false);
    let outcome = realm.play(IMMORTAL, "grin");
    assert_eq!(outcome.summary(), "mirror new old");
    assert_eq!(outcome.calls[2].this, IMMORTAL);
}

#[test]
fn each_of_five_hundred_verbs_reaches_its_own_action() {
    let verbs: Vec<_> = (0..500).map(|number| format!("social{number}")).collect();
    let socials: Vec<_> = verbs.iter().map(|verb| (&**verb, &**verb, 0, true)).collect();
    let mut realm = with_socials(&socials);
    for verb in &verbs {
        realm.expect(PLAYER, &[(verb, verb)]);
    }
    realm.expect(PLAYER, &[("social500", "Unknown"), ("social", "Unknown")]);
}
