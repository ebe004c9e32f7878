//! The steps of one candidate: role, `before`, checks, arguments, handler, `after`.

use crate::prelude::*;

realm!();

/// An argument whose parser records its call, and takes only `ok`.
struct Word;

impl FromArg<Realm> for Word {
    const EXPECTED: &str = "ok";

    fn from_arg(word: &str, realm: &Realm, actor: usize) -> Result<Self, ArgError> {
        realm.step(format!("parser for {actor}"));
        if word == "ok" { Ok(Self) } else { Err(ArgError::invalid("Not ok.")) }
    }
}

fn awake(realm: &Realm, who: usize) -> Result<(), &'static str> {
    realm.step(format!("check awake {who}"));
    if who == IMMORTAL { Err("In your dreams?") } else { Ok(()) }
}

/// Any `Display` will do for a check's error.
fn standing(realm: &Realm, who: usize) -> Result<(), usize> {
    realm.step(format!("check standing {who}"));
    if who == ADMIN { Ok(()) } else { Err(404) }
}

#[command(role = immortal, check = [awake, standing], flag = -2)]
fn cast(cx: &mut Cx<Realm>, _word: Word) {
    record(cx, "cast");
}

#[command(role = anyone, name = "try", overload, priority = 1)]
fn try_first(cx: &mut Cx<Realm>, _word: Word, refuse: Option<bool>) -> Result<bool, &'static str> {
    record(cx, "try_first");
    if refuse == Some(true) { Err("No.") } else { Ok(false) }
}

stubs! {
    try_second(role = anyone, name = "try", overload) => true;
    jump_first(role = anyone, name = "jump", overload, priority = 1, check = standing) => false;
    jump_second(role = anyone, name = "jump", overload) => true;
}

#[command(role = anyone)]
fn again(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.force(IMMORTAL, "jump")
}

#[track_caller]
fn assert_steps(who: usize, line: &str, steps: &[&str]) {
    assert_eq!(Realm::default().play(who, line).steps, steps);
}

#[test]
fn the_steps_run_in_order() {
    assert_steps(
        ADMIN,
        "CA ok",
        &[
            "before cast by 2",
            "check awake 2",
            "check standing 2",
            "parser for 2",
            "handler cast",
            "after cast by 2: Ok(true)",
        ],
    );
}

#[test]
fn nothing_runs_without_a_usable_command() {
    for line in ["cast ok", "cast", "dance", "", "try \u{7}"] {
        assert_steps(PLAYER, line, &[]);
    }
}

#[test]
fn the_first_failed_check_stops_the_later_steps() {
    let steps = ["before cast by 1", "check awake 1", "after cast by 1: Err(Refused)"];
    assert_steps(IMMORTAL, "cast wrong", &steps);
}

#[test]
fn a_failed_check_ends_the_search_in_its_own_words() {
    for (line, text) in [("cast ok", "In your dreams?"), ("jump", "404")] {
        let outcome = Realm::default().play(IMMORTAL, line);
        assert_eq!(outcome.summary(), "Refused");
        assert_eq!(outcome.failure().to_string(), text);
    }
    Realm::default().expect(ADMIN, &[("jump", "jump_first jump_second")]);
}

#[test]
fn before_can_refuse_ahead_of_the_checks_and_ends_the_search() {
    let mut realm = Realm::default();
    realm.frozen = true;
    let outcome = realm.play(ADMIN, "jump");
    assert_eq!(outcome.steps, ["before jump by 2", "after jump by 2: Err(Refused)"]);
    assert_eq!(outcome.failure(), Failure::refused("You are frozen."));
    realm.expect(PLAYER, &[("cast ok", "Denied")]);
}

#[test]
fn each_candidate_has_its_own_before_and_after() {
    let (before, parser, first) = ("before try by 0", "parser for 0", "handler try_first");
    let declined = "after try by 0: Ok(false)";
    let second = [before, "handler try_second", "after try by 0: Ok(true)"];
    assert_steps(PLAYER, "try ok", &[&[before, parser, first, declined], &second[..]].concat());
    assert_steps(
        PLAYER,
        "try ok 1 2",
        &[&[before, parser, parser, declined], &second[..]].concat(),
    );
    assert_steps(PLAYER, "try ok yes", &[before, parser, first, "after try by 0: Err(Refused)"]);
}

#[test]
fn a_forced_line_has_the_hooks_and_checks_of_whoever_was_forced() {
    assert_steps(
        ADMIN,
        "again",
        &[
            "before again by 2",
            "before jump by 1",
            "check standing 1",
            "after jump by 1: Err(Refused)",
            "after again by 2: Err(Refused)",
        ],
    );
}
