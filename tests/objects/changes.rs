//! The world changes between lines, and in the middle of a search.

use std::sync::Arc;

use crate::prelude::*;

realm!();

struct Rod;

stubs! {
    rod(role = anyone, on = Rod, name = "wave") => false;
    hand(role = anyone, name = "wave", overload, priority = 1) => false;
    banner(role = admin, name = "wave", overload) => false;
}

/// A wand with two actions, a rod and a room all answer to `wave`. The first makes a change.
fn wave_after(change: impl Fn(&mut Realm) + Send + Sync + 'static) -> Realm {
    let mut realm = Realm::default();
    realm.offer(WAND, "wand", "wave", 0, false);
    realm.object(ROD).add_set::<Rod>();
    realm.object(ROOM).add(action("room", "wave", 0, false).role::<immortal>());
    let first = move |cx: &mut Cx<Realm>| {
        change(cx.game);
        record(cx, "first");
        false
    };
    realm.object(WAND).add_action("wave", AA_VERB, first).unwrap();
    realm
}

fn leave(realm: &mut Realm, id: usize) {
    realm.near.retain(|(near, _)| *near != id);
}

#[track_caller]
fn assert_tried(tried: &str, change: impl Fn(&mut Realm) + Send + Sync + 'static) {
    wave_after(change).expect(ADMIN, &[("wave", &format!("first {tried} Declined"))]);
}

#[test]
fn an_object_that_is_dropped_left_or_destroyed_offers_nothing() {
    let mut realm = Realm::default();
    realm.offer(ROOM, "exit", "portal", 0, true);
    realm.object(ROD).add_set::<Rod>();

    let dropped = realm.near.pop().unwrap();
    realm.expect(PLAYER, &[("wave", "hand Declined"), ("portal", "exit")]);
    realm.near = vec![dropped];
    realm.expect(PLAYER, &[("wave", "rod hand Declined"), ("portal", "Unknown")]);
}

#[test]
fn the_library_keeps_no_closure_alive() {
    let token = Arc::new(());
    let held = Arc::clone(&token);
    let mut realm = wave_after(move |realm| {
        leave(realm, WAND);
        // The running closure must outlive its object.
        assert_eq!(Arc::strong_count(&held), 2);
    });
    realm.expect(PLAYER, &[("wave", "first rod hand Declined")]);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn what_has_left_the_vicinity_is_skipped() {
    assert_tried("wand rod room hand banner", |_| {});
    assert_tried("rod room hand banner", |realm| leave(realm, WAND));
    assert_tried("wand room hand banner", |realm| leave(realm, ROD));
    assert_tried("hand banner", |realm| realm.near.clear());
}

#[test]
fn what_was_removed_is_skipped() {
    assert_tried("rod room hand banner", |realm| *realm.object(WAND) = Actions::default());
    assert_tried("wand room hand banner", |realm| {
        let set = realm.object(ROD).add_set::<Rod>();
        realm.object(ROD).remove_action(set);
    });
}

#[test]
fn what_was_just_added_waits_for_the_next_line() {
    let mut realm = wave_after(|realm| {
        realm.offer(WAND, "added", "wave", 0, true);
        realm.offer(ROOM, "added", "wave", 0, true);
        realm.object(GUARD).add_set::<Rod>();
    });
    realm.expect(IMMORTAL, &[("wave", "first wand rod room hand Declined"), ("wave", "added")]);
}

#[test]
fn a_replacement_is_not_mistaken_for_what_it_replaced() {
    assert_tried("wand hand banner", |realm| {
        realm.near.truncate(1);
        realm.object(ROD).add_set::<Rod>();
        realm.offer(ROOM, "replacement", "wave", 0, true);
    });
}

#[test]
fn an_action_that_moved_to_another_object_is_not_called_for_the_old_one() {
    assert_tried("wand hand banner", |realm| {
        (realm.near[1].0, realm.near[2].0) = (ROOM, ROD);
    });
}

#[test]
fn reordering_the_vicinity_tries_nothing_twice() {
    assert_tried("wand rod room hand banner", |realm| realm.near.reverse());
    assert_tried("wand rod room hand banner", |realm| realm.near.rotate_left(1));
}

#[test]
fn an_object_that_the_vicinity_yields_twice_is_tried_once() {
    let mut realm = wave_after(|_| {});
    realm.near.extend(realm.near.clone());
    realm.expect(PLAYER, &[("wave", "first wand rod hand Declined")]);
}

#[test]
fn a_candidate_whose_role_was_lost_is_skipped() {
    assert_tried("wand rod hand", |realm| realm.levels.clear());
}

#[test]
fn a_removal_skips_one_action_and_keeps_its_neighbours() {
    type Place = fn(&mut Realm) -> &mut Actions<Realm>;
    let places: [Place; 2] =
        [|realm| realm.object(ROOM), |realm| realm.socials.get_or_insert_default()];
    for place in places {
        let mut realm = Realm::default();
        let ids = ["c", "b", "a"].map(|name| place(&mut realm).add(action(name, "grin", 0, false)));
        let remove_b = move |cx: &mut Cx<Realm>| !place(cx.game).remove_action(ids[1]);
        place(&mut realm).add_action("grin", AA_VERB, remove_b).unwrap();
        realm.expect(PLAYER, &[("grin", "a c Declined")]);
    }
}
