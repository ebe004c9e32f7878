//! Commands that share a verb on purpose.

use crate::prelude::*;

realm!();

// Declared out of order, since only the priority may count.
stubs! {
    middle(role = anyone, name = "open", overload) => false;
    last(role = anyone, name = "open", overload, priority = -1) => true;
    never(role = anyone, name = "open", overload, priority = -2) => true;
    first(role = anyone, name = "OPEN", overload, priority = 7) => false;

    who_admin(role = admin, name = "who", overload, priority = 2) => false;
    who_all(role = anyone, name = "who", overload, priority = 1) => false;
    who_immortal(role = immortal, name = "who", overload) => true;

    exact(role = anyone, name = "emote", overload, priority = 3) => false;
    short(role = anyone, name = "emote", flag = -2, overload, priority = 2) => false;
    glued(role = anyone, name = "emote", flag = AA_IMM_ARGS, overload, priority = 1) => false;

    look(role = anyone, alias = "l", overload, priority = 1) => false;
    list(role = anyone, alias = "l", overload) => true;
}

#[command(role = anyone, name = "tp", overload, priority = 3)]
fn to_room(cx: &mut Cx<Realm>, _room: u32) {
    record(cx, "to_room");
}

#[command(role = anyone, name = "tp", overload, priority = 2)]
fn to_player(cx: &mut Cx<Realm>, _who: &str, _range: u8, _silent: bool) {
    record(cx, "to_player");
}

#[command(role = anyone, name = "tp", overload, priority = 1)]
fn to_zone(cx: &mut Cx<Realm>, zone: &str, _door: char) -> bool {
    record(cx, "to_zone");
    zone == "void" && cx.notify_fail("The void is shut.")
}

#[command(role = anyone, name = "pull", overload, priority = 2)]
fn pull_rope(cx: &mut Cx<Realm>, _what: Option<&str>) -> bool {
    cx.notify_fail("Pull which rope, of all the many ropes here?")
}

#[command(role = anyone, name = "pull", overload, priority = 1)]
fn pull_lever(cx: &mut Cx<Realm>, what: &str) -> bool {
    what == "lever" && cx.notify_fail(format!("The {what} is stuck."))
}

#[test]
fn overloads_run_by_priority_until_one_handles_the_line() {
    Realm::default().expect(PLAYER, &[("open", "first middle last")]);
}

#[test]
fn each_overload_has_its_own_role() {
    for (who, summary) in [
        (PLAYER, "who_all Declined"),
        (IMMORTAL, "who_all who_immortal"),
        (ADMIN, "who_admin who_all who_immortal"),
    ] {
        Realm::default().expect(who, &[("who", summary)]);
    }
}

#[test]
fn each_overload_matches_and_divides_the_line_by_its_own_flag() {
    let mut realm = Realm::default();
    assert_eq!(
        realm.play(PLAYER, "emote x").splits(),
        [
            ("exact", "emote", Some("x")),
            ("short", "emote", Some("x")),
            ("glued", "emote", Some(" x"))
        ]
    );
    assert_eq!(realm.play(PLAYER, "em x").splits(), [("short", "em", Some("x"))]);
    assert_eq!(realm.play(PLAYER, "emotes").splits(), [("glued", "emote", Some("s"))]);
}

#[test]
fn a_shared_alias_does_not_share_the_names() {
    let rows = [("l", "look list"), ("look", "look Declined"), ("list", "list")];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn bad_arguments_pass_the_line_to_the_next_overload() {
    Realm::default().expect(PLAYER, &[("tp 7", "to_room"), ("tp bob 7 yes", "to_player")]);
}

#[test]
fn the_argument_error_that_got_furthest_is_shown() {
    for (line, parameter, word) in
        [("tp bob 7 maybe", "silent", "maybe"), ("tp bob 7", "silent", "")]
    {
        let failure = Realm::default().play(PLAYER, line).failure();
        let Reason::BadArgument(bad) = failure.reason() else { panic!("{failure:?}") };
        let named = bad.parameter.map(|name| name.trim_start_matches('_'));
        assert_eq!((named, &*bad.word), (Some(parameter), word), "{line}");
    }
}

#[test]
fn the_last_notify_fail_beats_earlier_ones_and_any_argument_error() {
    for (line, text) in [
        ("pull lever", "The lever is stuck."),
        ("pull chain", "Pull which rope, of all the many ropes here?"),
        ("pull", "Pull which rope, of all the many ropes here?"),
        ("tp void 7", "The void is shut."),
    ] {
        let failure = Realm::default().play(PLAYER, line).failure();
        assert_eq!((failure.kind(), &*failure.to_string()), (FailureKind::Declined, text));
    }
}
