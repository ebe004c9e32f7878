//! Abbreviations that fit several commands equally.

use crate::prelude::*;

realm!();

stubs! {
    drop(role = anyone, flag = -1) => true;
    drink(role = anyone, flag = -2) => true;
    drain(role = admin, flag = -2) => true;
    dream(role = anyone, flag = -2, hidden) => true;
    drag(role = anyone, flag = -2, priority = -1) => true;
    d_prefix(role = anyone, name = "d", flag = AA_SHORT) => true;

    peek(role = anyone, flag = -2) => true;
    perish(role = anyone, flag = -2, hidden) => true;
    xyzzy(role = anyone, flag = -2, hidden) => true;
    xylem(role = anyone, flag = -2, hidden) => true;

    inventory(role = anyone, flag = -2, alias = ["invent", "inside"]) => false;
    take(role = anyone, flag = -2, alias = ["grab", "grasp"]) => true;
    greet(role = anyone, flag = -2) => true;

    cast_first(role = anyone, name = "cast", flag = -2, overload, priority = 1) => false;
    cast_second(role = anyone, name = "cast", flag = -2, overload) => true;
    catch(role = immortal, flag = -2, priority = 1) => true;
    call(role = anyone, flag = -2) => true;

    reset(role = anyone, ns = "area", flag = -2) => true;
    rename(role = anyone, ns = "area", flag = -2) => true;
}

#[test]
fn a_tie_runs_nothing_and_lists_the_tied_commands_that_the_actor_can_see() {
    for (who, line, listed) in [
        (PLAYER, "dr it", &["drink", "drop"][..]),
        (ADMIN, "DR", &["drain", "drink", "drop"]),
        (PLAYER, "gr", &["greet", "take"]),
        (IMMORTAL, "ca", &["cast", "catch"]),
        (PLAYER, "area re", &["area rename", "area reset"]),
    ] {
        let outcome = Realm::default().play(who, line);
        assert_eq!(outcome.summary(), "Ambiguous", "{line}");
        assert_eq!(outcome.steps, strings(&[]));
        let failure = outcome.failure();
        let Reason::Ambiguous { commands, .. } = failure.reason() else { panic!("{failure:?}") };
        assert_eq!(commands, listed, "{line}");
        assert!(listed.iter().all(|name| failure.to_string().contains(name)), "{failure}");
    }
}

#[test]
fn a_hidden_command_loses_every_tie() {
    Realm::default().expect(PLAYER, &[("pe", "peek"), ("per", "perish")]);
    let outcome = Realm::default().play(PLAYER, "xy");
    assert_eq!(outcome.summary(), "Unknown");
    let text = outcome.failure().to_string();
    assert!(!text.contains("xyzzy") && !text.contains("xylem"), "{text}");
}

#[test]
fn one_more_letter_breaks_the_tie() {
    let rows = [("dro", "drop"), ("dri", "drink"), ("gra", "take"), ("xyz", "xyzzy")];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn a_hidden_abbreviation_loses_to_a_prefix_verb() {
    Realm::default().expect(PLAYER, &[("dre", "d_prefix"), ("dream", "dream")]);
}

#[test]
fn a_command_does_not_tie_with_its_own_aliases_and_runs_once() {
    for line in ["in", "inv", "invent", "ins"] {
        Realm::default().expect(PLAYER, &[(line, "inventory Declined")]);
    }
}

#[test]
fn overloads_do_not_tie_and_follow_their_verb_whatever_their_priority() {
    Realm::default().expect(PLAYER, &[("ca", "cast_first cast_second")]);
}
