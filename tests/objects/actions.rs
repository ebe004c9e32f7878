//! Adding and removing actions at run time.

use mudverb::{Action, ActionError, Flag};

use crate::prelude::*;

realm!();

stubs! { look(role = anyone) => true; }

#[test]
fn a_verb_added_in_any_case_matches_in_any_case() {
    let mut realm = Realm::default();
    realm.offer(WAND, "wand", "Wave", 0, true);
    realm.offer(ROOM, "room", "ÖFFNE", -2, true);
    let rows = [("wave", "wand"), ("WAVE it", "wand"), ("öf", "room"), ("ö", "Unknown")];
    realm.expect(PLAYER, &rows);
}

#[test]
fn a_bad_verb_is_an_error_and_adds_nothing() {
    let mut realm = Realm::default();
    for verb in
        ["", " ", "two words", " wave", "wave\n", "a\tb", "a\u{3000}b", "\u{1b}[2J", "a\u{9b}"]
    {
        let added = realm.object(WAND).add_action(verb, AA_VERB, |_| true);
        assert_eq!(added, Err(ActionError::BadVerb(verb.into())));
    }
    realm.expect(PLAYER, &[("wave", "Unknown"), ("two words", "Unknown"), ("", "Empty")]);
}

#[test]
fn an_abbreviation_must_have_fewer_characters_than_its_verb() {
    for (verb, length) in [("wave", 4), ("öl", 2), ("看看看", 3)] {
        let new =
            |number| Action::<Realm>::new(verb, Flag::try_from(number).unwrap(), |_| true).err();
        assert_eq!(new(1 - length), None);
        for number in [-length, -length - 1] {
            let error = new(number).unwrap();
            assert!(error.to_string().contains(verb), "{error}");
            assert_eq!(error, ActionError::AbbreviationTooLong(verb.into(), number));
        }
    }
}

#[test]
fn a_bad_flag_is_an_error() {
    for number in [4, 5, i32::MAX] {
        assert_eq!(Flag::try_from(number), Err(ActionError::BadFlag(number)));
    }
    for (verb, number) in [("wave", i32::MIN), ("wave", -65_537), ("", -1)] {
        let action =
            Flag::try_from(number).and_then(|flag| Action::<Realm>::new(verb, flag, |_| true));
        assert!(action.is_err(), "{verb:?} with {number}");
    }
}

#[test]
fn removing_takes_exactly_one_action_and_says_whether_it_was_there() {
    let mut realm = Realm::default();
    let [old, middle, new] =
        ["old", "middle", "new"].map(|name| realm.offer(WAND, name, "wave", 0, false));
    assert!(!realm.object(ROD).remove_action(old));
    for (id, left) in [(middle, "new old Declined"), (new, "old Declined"), (old, "Unknown")] {
        assert!(realm.object(WAND).remove_action(id));
        assert!(!realm.object(WAND).remove_action(id));
        realm.expect(PLAYER, &[("wave", left)]);
    }
    assert!(![old, middle, new].contains(&realm.offer(WAND, "again", "wave", 0, true)));
}

#[test]
fn a_clone_keeps_the_ids_and_then_goes_its_own_way() {
    let mut realm = Realm::default();
    let wave = realm.offer(WAND, "wave", "wave", 0, true);
    *realm.object(ROD) = realm.object(WAND).clone();
    realm.offer(WAND, "zap", "zap", 0, false);
    assert!(realm.object(WAND).remove_action(wave));

    assert_eq!(realm.play(PLAYER, "wave").calls[0].this, ROD);
    realm.expect(PLAYER, &[("zap", "zap Declined")]);
    assert!(realm.object(ROD).remove_action(wave));
}

#[test]
fn an_action_carries_its_help() {
    let mut realm = Realm::default();
    realm.object(ROOM).add(action("lever", "pull", 0, true).help("Pull the lever."));
    let help = Commands::load().unwrap().help(&realm, PLAYER, "pull").unwrap();
    assert_eq!(help.commands[0].text, "Pull the lever.");
}

#[test]
fn a_hidden_action_runs_but_is_not_suggested() {
    let mut realm = Realm::default();
    realm.object(ROOM).add(action("lever", "pull", 0, true));
    realm.object(ROOM).add(action("panel", "push", 0, true).hidden());
    realm.expect(PLAYER, &[("push", "panel")]);
    let text = realm.play(PLAYER, "pulh").failure().to_string();
    assert!(text.contains("pull") && !text.contains("push"), "{text}");
}

#[test]
fn actions_can_move_to_another_thread_and_be_shared_with_it() {
    let mut actions = Actions::<Realm>::default();
    actions.add(action("wand", "wave", 0, true));
    let wave = || {
        let mut realm = Realm::default();
        *realm.object(WAND) = actions.clone();
        realm
    };
    let mut realm = std::thread::scope(|scope| scope.spawn(wave).join().unwrap());
    realm.expect(PLAYER, &[("wave", "wand")]);
}
