//! Attaching, listing, changing and removing shadows.

use std::{collections::HashSet, sync::Arc, thread};

use mudverb::{FailureKind, ShadowError, prelude::*};

use crate::realm::*;

fn three_shadows() -> (Realm, [ShadowId; 3]) {
    let mut realm = Realm::default();
    let ids =
        [realm.attach(ANN, Mark("a")), realm.attach(ANN, Boost(5)), realm.attach(ANN, Mark("b"))];
    (realm, ids)
}

#[test]
fn shadows_are_listed_oldest_first_with_ids_and_names() {
    let (realm, [a, boost, b]) = three_shadows();
    let listed: Vec<_> = realm.shadows[ANN].iter().collect();
    assert_eq!(listed, [(a, "mark"), (boost, "boost"), (b, "mark")]);
    assert!(!realm.shadows[ANN].is_empty());
    assert!(realm.shadows[BOB].is_empty());
}

#[test]
fn debug_output_names_the_shadows() {
    let shown = format!("{:?}", three_shadows().0.shadows[ANN]);
    assert!(shown.contains("mark") && shown.contains("boost"), "{shown}");
    assert!(format!("{:?}", Shadows::<Realm>::default()).len() < shown.len());
}

#[test]
fn removing_one_shadow_leaves_the_others_in_order() {
    for gone in 0..3 {
        let (mut realm, ids) = three_shadows();
        let mut left = ids.to_vec();
        left.remove(gone);
        assert!(realm.remove_shadow(ANN, ids[gone]));
        assert!(!realm.remove_shadow(ANN, ids[gone]), "it was removed already");
        assert_eq!(realm.ids(ANN), left);
    }
}

#[test]
fn an_object_is_unshadowed_once_its_last_shadow_goes() {
    let (mut realm, ids) = three_shadows();
    for id in ids {
        assert!(!realm.shadows[ANN].is_empty());
        realm.remove_shadow(ANN, id);
    }
    assert!(realm.shadows[ANN].is_empty());
    assert_eq!(realm.trace(ANN), "touch0");
}

#[test]
fn clear_removes_all_of_one_objects_shadows() {
    let (mut realm, [a, ..]) = three_shadows();
    realm.attach(BOB, Mark("bob"));
    realm.shadows[ANN].clear();
    assert!(realm.shadows[ANN].is_empty());
    assert!(!realm.remove_shadow(ANN, a));
    assert_eq!([realm.trace(ANN), realm.trace(BOB)], ["touch0", "bob touch1"]);
}

#[test]
fn state_needs_the_right_id_and_the_right_type() {
    let (mut realm, [a, boost, b]) = three_shadows();
    let foreign = realm.attach(BOB, Mark("bob"));
    let shadows = &mut realm.shadows[ANN];
    for (id, mark) in [(a, Some(Mark("a"))), (b, Some(Mark("b"))), (boost, None), (foreign, None)] {
        assert_eq!(shadows.get::<Mark>(id), mark.as_ref());
        assert_eq!(shadows.get_mut::<Mark>(id).cloned(), mark);
    }
}

#[test]
fn find_gives_the_newest_shadow_of_a_type() {
    let (realm, [_, boost, b]) = three_shadows();
    assert_eq!(realm.shadows[ANN].find(), Some((b, &Mark("b"))));
    assert_eq!(realm.shadows[ANN].find(), Some((boost, &Boost(5))));
    assert_eq!(realm.shadows[ANN].find::<u32>(), None);
    assert_eq!(realm.shadows[BOB].find::<Mark>(), None);
}

#[test]
fn an_id_means_nothing_on_another_object() {
    let (mut realm, ids) = three_shadows();
    let bobs = realm.attach(BOB, Mark("a"));
    for who in [BOB, ROOM, NOWHERE] {
        assert!(!realm.remove_shadow(who, ids[0]));
    }
    assert_eq!((realm.ids(ANN), realm.ids(BOB)), (ids.to_vec(), vec![bobs]));
}

#[test]
fn ids_are_never_reused_by_any_game_on_any_thread() {
    let churn = || {
        let mut realm = Realm::default();
        [(); 50].map(|()| {
            realm.shadows[ANN].clear();
            realm.attach(ANN, Boost(1))
        })
    };
    let threads = [thread::spawn(churn), thread::spawn(churn)];
    let ids: Vec<_> = threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect();

    // An admin reads an id and types it back, so its text and its number must be unique too.
    assert_eq!(ids.iter().map(|&id| u64::from(id)).collect::<HashSet<_>>().len(), 100);
    assert!(ids.iter().all(|&id| id.to_string().parse() == Ok(u64::from(id))));
}

#[test]
fn a_clone_keeps_the_ids_and_then_goes_its_own_way() {
    let (mut realm, ids @ [a, boost, b]) = three_shadows();
    realm.shadows[BOB] = realm.shadows[ANN].clone();
    assert_eq!(realm.ids(BOB), ids);

    realm.shadows[BOB].get_mut::<Mark>(a).unwrap().0 = "changed";
    realm.attach(BOB, Mark("c"));
    assert!(realm.remove_shadow(BOB, b));
    assert!(realm.remove_shadow(ANN, boost));

    assert_eq!([realm.trace(ANN), realm.trace(BOB)], ["b a touch0", "c changed touch1"]);
    assert_eq!([level(&realm, ANN), level(&realm, BOB)], [0, 5]);
}

#[derive(Clone)]
struct Holder(Arc<()>);

#[shadow(Realm)]
impl Holder {
    fn pass(&self, next: Next<level>, realm: &Realm, who: usize) -> u32 {
        next(realm, who)
    }
}

#[test]
fn state_is_copied_only_to_change_it_while_shared_and_is_dropped_on_removal() {
    let token = Arc::new(());
    let copies = || Arc::strong_count(&token) - 1;
    let mut realm = Realm::default();
    let id = realm.attach(ANN, Holder(Arc::clone(&token)));

    let held = &realm.shadows[ANN].get_mut::<Holder>(id).unwrap().0;
    assert!(Arc::ptr_eq(held, &token));
    let saved = realm.clone();
    assert_eq!(copies(), 1);

    realm.shadows[ANN].get_mut::<Holder>(id).unwrap();
    assert_eq!(copies(), 2);

    drop(saved);
    realm.remove_shadow(ANN, id);
    assert_eq!(copies(), 0);
}

#[test]
fn prevent_shadow_sees_the_object_and_the_name() {
    let mut realm = Realm { ward: Some((ANN, "mark")), ..Realm::default() };
    assert_eq!(realm.add_shadow(ANN, Mark("a")), Err(ShadowError::Prevented));
    assert!(realm.shadows[ANN].is_empty());
    assert!(realm.add_shadow(ANN, Boost(1)).is_ok());
    assert!(realm.add_shadow(BOB, Mark("a")).is_ok());
}

#[test]
fn an_id_without_a_list_cannot_be_shadowed() {
    let mut realm = Realm { ward: Some((NOWHERE, "mark")), ..Realm::default() };
    assert_eq!(realm.add_shadow(NOWHERE, Mark("a")), Err(ShadowError::NoSuchObject));
}

#[test]
fn an_object_holds_256_shadows_and_no_more() {
    let mut realm = Realm::default();
    let ids = [(); 256].map(|()| realm.attach(ANN, Boost(1)));
    assert_eq!(Shadows::<Realm>::LIMIT, 256);
    assert_eq!(realm.add_shadow(ANN, Boost(1)), Err(ShadowError::TooMany));
    assert_eq!(level(&realm, ANN), 256);

    realm.remove_shadow(ANN, ids[100]);
    realm.attach(ANN, Boost(1000));
    assert_eq!(level(&realm, ANN), 1255);
}

#[test]
fn a_call_and_a_command_pass_through_a_full_list() {
    let mut realm = Realm::default();
    for _ in 0..256 {
        realm.attach(ANN, Mark("m"));
    }
    assert_eq!(realm.trace(ANN), "m ".repeat(256) + "touch0");
    assert_eq!(realm.play(ANN, "wave"), "m(wave) ".repeat(256) + "0:wave");
}

#[test]
fn each_error_becomes_a_refusal_in_words_of_its_own() {
    let errors = [ShadowError::NoSuchObject, ShadowError::Prevented, ShadowError::TooMany];
    for error in errors {
        let failure = Failure::from(error);
        assert_eq!(failure.kind(), FailureKind::Refused);
        assert_eq!(failure.to_string(), error.to_string());
    }
    assert_eq!(HashSet::from(errors.map(|error| error.to_string())).len(), 3);
}

#[test]
fn a_list_can_be_shared_between_threads() {
    let (realm, _) = three_shadows();
    assert_eq!(thread::scope(|scope| scope.spawn(|| level(&realm, ANN)).join().unwrap()), 5);
}
