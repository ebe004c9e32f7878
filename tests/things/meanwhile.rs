//! The world changes between a question and its answer.

use mudverb::prelude::*;

use crate::commands::{Carried, Here, show, trusted};
use crate::questions::{SWORDS, WHICH};
use crate::realm::{ANN, NOWHERE, Player, ROOM, Realm};

const NO_LONGER: &str = "You can no longer do that.";

#[test]
fn nothing_takes_the_place_of_a_thing_that_the_line_had_found() {
    for (line, phrase) in [
        ("put sword in bag", "bag"),
        ("put sword 1.bag", "1.bag"),
        ("give bag sword", "bag"),
        ("mark bag and sword", "bag"),
        ("mark sword, two bags", "two bags"),
        ("bid bag 1 with=sword", "bag"),
    ] {
        let mut ann = Player::among(&["a rusty sword", "a sharp sword", "a bag", "a bag", "a bag"]);
        assert_eq!(ann.input(line), WHICH);
        ann.realm.thing("a bag").place = NOWHERE;
        assert_eq!(
            ann.input("1"),
            format!("What you meant by \"{phrase}\" is not there."),
            "{line}"
        );
    }
}

#[test]
fn a_newcomer_changes_nothing_that_the_line_had_found() {
    let mut ann = Player::among(&["a bag", "a rusty sword", "a sharp sword", "an old bag"]);
    ann.realm.thing("a bag").place = NOWHERE;
    ann.input("put sword in bag");
    ann.realm.thing("a bag").place = ROOM;
    assert_eq!(ann.input("1"), "put a rusty sword / an old bag");

    let mut ann = Player::among(&SWORDS).carrying(&["coin", "gem", "bread", "rope"]);
    assert_eq!(ann.input("stow all but gem and rope in sword"), WHICH);
    ann.realm.add("crown", ANN);
    ["coin", "gem"].iter().for_each(|name| ann.realm.thing(name).place = NOWHERE);
    assert_eq!(ann.input("1"), "stow bread / a rusty sword");
}

#[test]
fn a_phrase_whose_scope_was_in_doubt_had_found_nothing() {
    let mut ann = Player::among(&["red bag", "blue bag", "tin key"]);
    ann.realm.add("iron key", ann.realm.id("blue bag"));
    ann.input("get key from bag");
    assert_eq!(ann.input("blue"), "get iron key / blue bag");
}

struct Altar;

#[command(role = anyone, on = Altar)]
fn offer(cx: &mut Cx<Realm>, gift: One<Carried>) {
    show(cx, &[&[gift.id], &[cx.this]]);
}

#[test]
fn no_object_takes_the_place_of_the_one_that_asked() {
    for (asker, other, to) in [("shrine", "shrine", NOWHERE), ("altar", "shrine", ROOM)] {
        let mut ann = Player::among(&["shrine", "altar"]).carrying(&SWORDS);
        for name in ["shrine", "altar"] {
            ann.realm.thing(name).actions = Actions::of_set::<Altar>();
        }
        ann.realm.thing(other).place = if to == ROOM { NOWHERE } else { ROOM };
        ann.plays(&[
            ("offer sword", WHICH),
            ("1", &format!("offer a rusty sword / {asker}")),
            ("offer sword", WHICH),
        ]);
        ann.realm.thing(other).place = to;
        assert_eq!(ann.input("1"), NO_LONGER);
    }
}

#[test]
fn an_object_that_had_declined_or_a_new_catch_all_is_no_rival_of_the_one_that_asked() {
    for (verb, flag, is_new) in [("offer", AA_VERB, false), ("", AA_SHORT, true)] {
        let mut ann = Player::among(&["shrine", "altar"]).carrying(&SWORDS);
        ann.realm.thing("altar").actions = Actions::of_set::<Altar>();
        ann.realm.thing("shrine").actions.add_action(verb, flag, |_| false).unwrap();
        ann.realm.thing("shrine").place = if is_new { NOWHERE } else { ROOM };
        assert_eq!(ann.input("offer sword"), WHICH);
        ann.realm.thing("shrine").place = ROOM;
        assert_eq!(ann.input("1"), "offer a rusty sword / altar", "{verb:?}");
    }
}

#[command(role = trusted, name = "stat", overload, priority = 1)]
fn stat_any(cx: &mut Cx<Realm>, thing: One<Here>) {
    show(cx, &[&[thing.id]]);
}

#[command(role = anyone, overload)]
fn stat(cx: &mut Cx<Realm>, _text: Rest) {
    cx.reply("Fine.");
}

#[test]
fn a_question_names_nothing_and_runs_nothing_once_its_role_is_lost() {
    for (line, answer) in [("zap sword", "sword"), ("stat sword", "3"), ("stat sword", "rusty")] {
        let mut ann = Player::among(&SWORDS);
        assert_eq!(ann.input(line), WHICH);
        assert_eq!(ann.complete("rus"), ["rusty sword"]);
        ann.realm.is_demoted = true;
        assert!(ann.complete("rus").is_empty());
        assert_eq!((&*ann.input(answer), ann.shell.state()), (NO_LONGER, ShellState::Ready));
    }
}

#[test]
fn a_question_names_nothing_again_that_has_left_its_scope() {
    let mut ann = Player::among(&["red key", "tin key", "old key"]);
    ann.input("zap key");
    ann.realm.thing("tin key").place = NOWHERE;
    assert_eq!(ann.complete("ke"), ["old key", "red key"]);
    ann.plays(&[("key", "Which key? 1) red key or 2) old key."), ("2", "zap old key")]);
}

struct Anvil;

#[command(role = anyone, on = Anvil, name = "wield")]
fn decline(_: &mut Cx<Realm>, _thing: One<Here>) -> bool {
    false
}

#[test]
fn after_an_object_declines_an_answer_fails_as_its_words_would() {
    let mut ann = Player::among(&SWORDS);
    ann.realm.thing("a lamp").actions.add_set::<Anvil>();
    ann.plays(&[
        ("wield rusty sword", "You are not carrying that."),
        ("wield sword", WHICH),
        ("1", "You are not carrying that."),
    ]);
}

#[test]
fn a_phrase_whose_things_were_named_twice_or_left_out_does_not_spoil_an_answer() {
    for (line, marked) in [
        ("mark lamp, lamp, sword", "mark a lamp, a rusty sword"),
        ("mark lamp, sword but lamp", "mark a rusty sword"),
    ] {
        Player::among(&SWORDS).plays(&[(line, WHICH), ("1", marked)]);
    }
}
