//! Overloads that differ in their parameters, and whose error the player reads.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, World, rejected};

struct Overloads;
type Realm = World<Overloads>;

#[command(role = anyone, name = "tp", overload)]
fn to_player(cx: &mut Cx<Realm>, who: Player, #[arg(default = 0)] distance: u8) {
    cx.reply(format!("player {} {distance}", who.0));
}

#[command(role = anyone, name = "tp", overload, priority = 1)]
fn to_place(cx: &mut Cx<Realm>, x: f32, y: f32) {
    cx.reply(format!("place {x} {y}"));
}

#[command(role = anyone, name = "wave", overload, priority = 1)]
fn wave_thing(cx: &mut Cx<Realm>, thing: &str, _times: Option<u8>) -> bool {
    thing != "hand" && cx.notify_fail("Wave what?")
}

#[command(role = anyone, name = "wave", overload)]
fn wave_at(cx: &mut Cx<Realm>, who: Player) {
    cx.reply(format!("at {}", who.0));
}

#[test]
fn the_arguments_choose_the_overload() {
    Realm::accepts(&[("tp 3 4", "place 3 4"), ("tp bob", "player 1 0"), ("wave bob", "at 1")]);
}

#[test]
fn the_error_that_got_furthest_is_reported() {
    Realm::rejects(&[
        ("tp 3 «up»", Mismatch, Some("y")),
        ("tp 3«»", Missing, Some("y")),
        ("tp 3 4 «5»", LeftOver, None),
        ("tp bob «far»", Mismatch, Some("distance")),
    ]);
}

#[test]
fn at_one_word_an_invalid_value_beats_a_mismatch() {
    // The overload that knew the word got further than the one that did not.
    Realm::rejects(&[("tp «ann»", rejected("That is you."), Some("who"))]);
}

#[test]
fn at_one_word_a_mismatch_with_a_reason_beats_one_without() {
    Realm::rejects(&[("tp «ghost»", rejected("Ghosts do not play."), Some("who"))]);
}

#[test]
fn on_a_tie_the_higher_priority_is_reported() {
    Realm::rejects(&[("tp «zed»", Mismatch, Some("x")), ("tp«»", Missing, Some("x"))]);
}

#[test]
fn notify_fail_beats_a_later_argument_error() {
    assert_eq!(Realm::new().play("wave flag").unwrap_err().to_string(), "Wave what?");
}

#[test]
fn an_argument_error_beats_a_silent_decline() {
    Realm::rejects(&[("wave «hand»", Mismatch, Some("who"))]);
}
