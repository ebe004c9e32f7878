//! `valid_shadow!(Realm, also = [..])`, from the other crate's side.

use linking_combat::shadows::{Shield, curses::Stun};
use linking_realm::{Blessing, Realm};
use mudverb::ShadowHook;

#[test]
fn a_listed_modules_shadow_stacks_with_the_games_own() {
    let mut realm = Realm::default();
    realm.add_shadow((), Shield(5)).unwrap();
    realm.add_shadow((), Blessing).unwrap();
    assert_eq!(realm.play("parry").unwrap(), "Your armor is 30.");
}

#[test]
fn a_submodule_of_a_listed_module_defines_shadows_too() {
    let mut realm = Realm::default();
    realm.add_shadow((), Stun).unwrap();
    assert_eq!(realm.play("sky set clear").unwrap_err().to_string(), "You are stunned.");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "trybuild always builds in the dev profile")]
fn other_modules_and_a_dependencys_verb_are_refused() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/refused/unlisted.rs");
    cases.compile_fail("tests/refused/taken_verb.rs");
}
