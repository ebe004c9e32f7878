//! One call's way through an object's shadows.

use std::panic::{AssertUnwindSafe, catch_unwind};

use mudverb::prelude::*;

use crate::realm::*;

type Body = fn(&mut Realm, ShadowId, Next<touch>);

/// Hooks `touch` with whatever a test needs.
#[derive(Clone)]
struct Script(Body);

#[shadow(Realm)]
impl Script {
    fn on_touch(&self, me: ShadowId, next: Next<touch>, realm: &mut Realm, _: usize) {
        self.0(realm, me, next);
    }
}

/// Ann with the script between two marks, and Bob with a mark of his own.
fn sandwich(body: Body) -> Realm {
    let mut realm = Realm::default();
    realm.attach(ANN, Mark("old"));
    realm.attach(ANN, Script(body));
    realm.attach(ANN, Mark("new"));
    realm.attach(BOB, Mark("bob"));
    realm
}

/// Checks two calls in a row: the one that runs the script, and the one that meets its changes.
#[track_caller]
fn two_calls(expected: [&str; 2], body: Body) {
    let mut realm = sandwich(body);
    assert_eq!([realm.trace(ANN), realm.trace(ANN)], expected);
}

#[test]
fn the_newest_shadow_is_outermost() {
    two_calls(["new in old touch0 out"; 2], |realm, _, next| {
        realm.note("in");
        next(realm, ANN);
        realm.note("out");
    });
}

#[test]
fn a_call_meets_only_its_own_targets_shadows() {
    let mut realm = sandwich(|_, _, _| {});
    for (who, expected) in [(BOB, "bob touch1"), (ROOM, "touch2"), (NOWHERE, "touch3")] {
        assert_eq!(realm.trace(who), expected);
    }
}

#[test]
fn a_call_passes_over_shadows_that_hook_other_functions() {
    let mut realm = Realm::default();
    for (boost, mark) in [(1, "a"), (10, "b"), (100, "c")] {
        realm.attach(ANN, Boost(boost));
        realm.attach(ANN, Mark(mark));
    }
    assert_eq!(level(&realm, ANN), 111);
    assert_eq!(realm.trace(ANN), "c b a touch0");
}

#[test]
fn a_hook_that_skips_next_hides_everything_below() {
    two_calls(["new"; 2], |_, _, _| {});
}

#[test]
fn each_call_of_next_runs_everything_below_that_is_still_attached() {
    two_calls(["new old touch0 old touch0 touch0", "new touch0"], |realm, me, next| {
        next(realm, ANN);
        if let [old, _, _] = realm.ids(ANN)[..] {
            assert_ne!(old, me);
            next(realm, ANN);
            realm.remove_shadow(ANN, old);
            next(realm, ANN);
        }
    });
}

#[test]
fn next_stays_among_the_first_targets_shadows() {
    two_calls(["new old touch1"; 2], |realm, _, next| next(realm, BOB));
}

#[test]
fn calling_the_function_itself_redirects_to_the_other_targets_shadows() {
    two_calls(["new bob touch1"; 2], |realm, _, _| touch(realm, BOB));
}

#[test]
fn a_shadow_that_removes_itself_still_reaches_those_below() {
    two_calls(["new last old touch0", "new old touch0"], |realm, me, next| {
        assert!(realm.remove_shadow(ANN, me));
        realm.note("last");
        next(realm, ANN);
    });
}

#[test]
fn clearing_in_mid_call_skips_to_the_function() {
    two_calls(["new touch0", "touch0"], |realm, _, next| {
        realm.shadows[ANN].clear();
        next(realm, ANN);
    });
}

#[test]
fn a_shadow_attached_in_mid_call_waits_for_the_next_call() {
    two_calls(["new old touch0", "late new old touch0"], |realm, _, next| {
        realm.attach(ANN, Mark("late"));
        next(realm, ANN);
    });
}

#[test]
fn a_lookalike_attached_in_mid_call_does_not_revive_a_removed_shadow() {
    two_calls(["new touch0", "old touch0"], |realm, _, next| {
        realm.shadows[ANN].clear();
        realm.attach(ANN, Mark("old"));
        next(realm, ANN);
    });
}

#[test]
fn a_running_call_keeps_the_state_that_it_began_with() {
    two_calls(["new old touch0", "new changed touch0"], |realm, _, next| {
        let old = realm.ids(ANN)[0];
        realm.shadows[ANN].get_mut::<Mark>(old).unwrap().0 = "changed";
        next(realm, ANN);
    });
}

#[test]
fn a_re_entrant_call_meets_every_shadow_again() {
    let expected = ["new script new script old touch0 old touch0", "new script old touch0"];
    two_calls(expected, |realm, _, next| {
        realm.note("script");
        realm.levels[ANN] += 1;
        if realm.levels[ANN] == 1 {
            touch(realm, ANN);
        }
        next(realm, ANN);
    });
}

#[test]
fn a_shadow_that_panics_leaves_the_list_intact() {
    let mut realm = sandwich(|realm, _, next| {
        if realm.frozen {
            explode();
        }
        next(realm, ANN);
    });
    let ids = realm.ids(ANN);

    realm.frozen = true;
    assert!(catch_unwind(AssertUnwindSafe(|| touch(&mut realm, ANN))).is_err());
    assert_eq!(realm.events(), "new");

    realm.frozen = false;
    assert_eq!(realm.ids(ANN), ids);
    assert_eq!(realm.trace(ANN), "new old touch0");
}
