//! A panic in game code fails one line, and the next line works.

use std::fmt;

use crate::prelude::*;

realm!();

struct Word;

impl FromArg<Realm> for Word {
    const EXPECTED: &str = "a word";

    fn from_arg(_word: &str, realm: &Realm, _actor: usize) -> Result<Self, ArgError> {
        realm.step("parser");
        Ok(Self)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, _formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        panic!("secret: in a check's message")
    }
}

fn ready(realm: &Realm, _who: usize) -> Result<(), String> {
    realm.step("check");
    Ok(())
}

fn unspeakable(_realm: &Realm, _who: usize) -> Result<(), Word> {
    Err(Word)
}

#[command(role = anyone, check = ready, overload, priority = 1)]
fn cast(cx: &mut Cx<Realm>, _word: Word) -> bool {
    record(cx, "cast");
    cx.reply("It fizzles.");
    false
}

#[command(role = anyone)]
fn throw(cx: &mut Cx<Realm>) {
    cx.game.levels.insert(PLAYER, 7);
    std::panic::panic_any(42);
}

#[command(role = anyone)]
fn survive(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    assert_eq!(cx.force(ADMIN, "throw").unwrap_err().kind(), FailureKind::Panicked);
    cx.run("quit")
}

role! {
    mortal = not(immortal);
    broken = |_: &Realm, _who| panic!("secret: in a role");
}

namespace!("temple" for Realm, role = not(broken));

stubs! {
    recast(role = anyone, name = "cast", overload) => true;
    whisper(role = anyone, check = unspeakable) => true;
    quit(role = anyone, nomask) => true;

    plain(role = immortal) => true;
    negated(role = not(admin)) => true;
    negated_twice(role = not(not(immortal))) => true;
    negated_by_name(role = not(mortal)) => true;
    combined(role = any(not(all(anyone, admin)), anyone)) => true;
    pray(role = anyone, ns = "temple") => true;

    who_first(role = not(broken), name = "who", overload, priority = 1) => true;
    who_second(role = anyone, name = "who", overload) => true;
    shutdown(role = broken, flag = -2, priority = 1) => true;
    shout(role = anyone, flag = -2) => true;
}

#[test]
fn a_panic_at_any_step_ends_the_search_and_the_next_line_works() {
    let mut realm = Realm::default();
    realm.object(10);
    for (step, line, summary) in [
        ("vicinity", "cast it", "Panicked"),
        ("next object", "cast it", "Panicked"),
        ("fallback", "grin", "Panicked"),
        ("before", "cast it", "Panicked"),
        ("check", "cast it", "Panicked"),
        ("parser", "cast it", "Panicked"),
        ("handler", "cast it", "cast Panicked"),
        ("tell", "cast it", "cast Panicked"),
        ("after", "cast it", "cast Panicked"),
        ("after", "quit", "quit Panicked"),
        ("nowhere", "whisper", "Panicked"),
    ] {
        realm.panic_at = Some(step);
        let outcome = realm.play(PLAYER, line);
        assert_eq!(outcome.summary(), summary, "{step}");
        assert!(!outcome.failure().to_string().contains("secret"), "{step}");

        realm.panic_at = None;
        realm.expect(PLAYER, &[("cast it", "cast recast")]);
    }
}

#[test]
fn after_sees_a_panic_once() {
    for step in ["before", "check", "parser", "handler"] {
        let mut realm = Realm::default();
        realm.panic_at = Some(step);
        let mut steps = realm.play(PLAYER, "cast it").steps;
        steps.retain(|step| step.starts_with("after"));
        assert_eq!(steps, ["after cast by 0: Err(Panicked)"], "{step}");
    }
}

#[test]
fn the_game_keeps_what_the_handler_had_changed() {
    let mut realm = Realm::default();
    realm.expect(PLAYER, &[("throw", "Panicked")]);
    assert_eq!(realm.levels[&PLAYER], 7);
}

#[test]
fn a_nested_panic_comes_back_as_a_failure_and_leaks_no_depth() {
    // More lines than commands may nest.
    Realm::default().expect(PLAYER, &[("survive", "quit"); 20]);
    Realm::default().expect(PLAYER, &[("throw", "Panicked"); 20]);
}

#[test]
fn a_role_that_panics_is_not_held_even_under_not() {
    let mut realm = Realm::default();
    for name in ["plain", "negated", "negated_twice", "negated_by_name", "combined"] {
        realm.panic_at = Some("role");
        realm.expect(IMMORTAL, &[(name, "Denied")]);
        realm.panic_at = None;
        realm.expect(IMMORTAL, &[(name, name)]);
    }
    realm.expect(ADMIN, &[("temple pray", "Denied")]);
}

#[test]
fn the_search_goes_on_past_a_role_that_panics() {
    Realm::default().expect(ADMIN, &[("who", "who_second"), ("sh", "shout")]);
}
