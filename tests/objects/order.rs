//! Objects come before the global verb, and may take its line or pass it on.

use crate::prelude::*;

realm!();

stubs! {
    wave(role = anyone) => false;
    inventory(role = anyone, alias = "i") => true;
    north(role = anyone, flag = -1, alias = "up-map") => true;
    say(role = anyone, flag = AA_IMM_ARGS, alias = "'") => true;
    quit(role = anyone, flag = -1, nomask, alias = "bye") => true;
    reboot(role = admin, nomask) => true;
    shutdown(role = admin, flag = -2) => true;
    drop(role = anyone, flag = -2) => true;
    drink(role = anyone, flag = -2) => true;
    list(role = anyone, ns = "area") => true;
}

/// A room whose catch-all, such as a menu, handles every line that it sees.
fn with_menu() -> Realm {
    let mut realm = Realm::default();
    realm.offer(ROOM, "menu", "", 1, true);
    realm
}

#[test]
fn objects_go_in_the_order_of_the_vicinity_and_then_the_global_verb() {
    let mut realm = Realm::default();
    realm.object(ROD);
    realm.offer(WAND, "wand", "wave", 0, false);
    realm.offer(ROD, "rod", "wave", 0, false);

    let outcome = realm.play(PLAYER, "wave");
    assert_eq!(outcome.summary(), "rod wand wave Declined");
    let ids: Vec<_> = outcome.calls.iter().map(|call| (call.actor, call.this)).collect();
    assert_eq!(ids, [(PLAYER, ROD), (PLAYER, WAND), (PLAYER, PLAYER)]);

    realm.near.reverse();
    realm.expect(PLAYER, &[("wave", "wand rod wave Declined")]);
}

#[test]
fn within_an_object_the_newest_goes_first_whatever_its_flag() {
    let mut realm = Realm::default();
    for (name, verb, flag) in [
        ("a", "wa", 3),
        ("b", "wave", 0),
        ("c", "", 1),
        ("d", "waver", -2),
        ("e", "w", 2),
        ("f", "wave", 0),
    ] {
        realm.offer(WAND, name, verb, flag, false);
    }
    realm.expect(PLAYER, &[("wave", "f e d c b a wave Declined")]);
}

#[test]
fn a_rooms_i_takes_i_and_leaves_inventory_working() {
    let mut realm = Realm::default();
    realm.offer(ROOM, "room", "i", 0, true);
    realm.expect(PLAYER, &[("i", "room"), ("inventory", "inventory")]);
}

#[test]
fn an_action_for_a_global_path_sees_every_way_to_type_it_once() {
    let mut realm = Realm::default();
    realm.offer(GUARD, "guard", "North", 0, false);
    for (line, verb, arg) in
        [("north", "north", None), ("N fast", "N", Some("fast")), ("up-map", "up-map", None)]
    {
        let outcome = realm.play(PLAYER, line);
        assert_eq!(outcome.splits(), [("guard", verb, arg), ("north", verb, arg)]);
    }
    realm.offer(GUARD, "wall", "north", -1, true);
    realm.expect(PLAYER, &[("n", "wall")]);
}

#[test]
fn an_action_reached_through_a_global_path_gets_that_commands_verb_and_arg() {
    let mut realm = Realm::default();
    realm.offer(ROOM, "echo", "say", 0, true);
    assert_eq!(realm.play(PLAYER, "'hi all").splits(), [("echo", "'", Some("hi all"))]);
    assert_eq!(realm.play(PLAYER, "say hi").splits(), [("echo", "say", Some("hi"))]);
}

#[test]
fn only_the_whole_path_of_the_verb_picked_for_this_actor_counts() {
    let mut realm = Realm::default();
    for (verb, flag) in [("shutdown", 0), ("drop", 0), ("list", 0), ("northeast", -2), ("nor", 1)] {
        realm.offer(ROOM, "room", verb, flag, true);
    }
    let rows = [("sh", "Denied"), ("dr", "Ambiguous"), ("area list", "list"), ("n", "north")];
    realm.expect(PLAYER, &rows);
    realm.expect(ADMIN, &[("sh", "room")]);
}

#[test]
fn a_catch_all_takes_every_clean_line() {
    let mut realm = with_menu();
    for line in ["1", "north", "dr", "area", "area x", "area list", "剑", "", " \r\n"] {
        realm.expect(PLAYER, &[(line, "menu")]);
    }
    realm.expect(PLAYER, &[("a\u{1b}", "BadInput")]);

    let outcome = realm.play(PLAYER, " Dear  Bob, hi ");
    assert_eq!(outcome.splits(), [("menu", "Dear", Some("Bob, hi"))]);
    assert_eq!(outcome.calls[0].line, "Dear  Bob, hi");
}

#[test]
fn no_object_takes_a_nomask_line() {
    let mut realm = with_menu();
    realm.offer(GUARD, "guard", "quit", 0, true);
    realm.offer(GUARD, "guard", "q", 0, true);
    realm
        .expect(PLAYER, &[("quit", "quit"), ("Q", "quit"), ("bye now", "quit"), ("quits", "menu")]);
}

#[test]
fn a_denied_nomask_command_does_not_give_itself_away_by_skipping_objects() {
    with_menu().expect(PLAYER, &[("reboot", "menu")]);
    with_menu().expect(ADMIN, &[("reboot", "reboot")]);
}

#[test]
fn the_player_reads_the_last_notify_fail_even_if_later_candidates_are_silent() {
    let mut realm = Realm::default();
    for (id, text) in [(WAND, "Wave the wand?"), (ROD, "The rod?")] {
        realm.object(id).add_action("wave", AA_VERB, move |cx| cx.notify_fail(text)).unwrap();
    }
    realm.offer(ROOM, "room", "wave", 0, false);
    let outcome = realm.play(PLAYER, "wave");
    assert_eq!(outcome.summary(), "room wave Declined");
    assert_eq!(outcome.failure().to_string(), "The rod?");
}

#[test]
fn a_catch_all_that_declines_in_silence_leaves_the_global_tables_answer() {
    let mut realm = Realm::default();
    realm.offer(ROOM, "spy", "", 1, false);
    realm
        .expect(PLAYER, &[("n", "spy north"), ("dr", "spy Ambiguous"), ("area", "spy Incomplete")]);
}

#[test]
fn hundreds_of_candidates_are_all_tried_in_order() {
    let mut realm = Realm::default();
    for id in 100..400 {
        realm.offer(id, "coin", "flip", 0, false);
    }
    let tried: Vec<_> = realm.play(PLAYER, "flip").calls.iter().map(|call| call.this).collect();
    assert_eq!(tried, Vec::from_iter(100..400));
}
