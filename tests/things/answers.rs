//! Answers that count, and answers that take several things.

use mudverb::prelude::*;

use crate::questions::{SWORDS, WHICH};
use crate::realm::{NOWHERE, Player};

#[test]
fn a_position_counts_what_the_question_lists() {
    for answer in ["2.sword", "second sword", "the 2nd sword", "the second one", "1.sharp"] {
        Player::among(&["a rusty sword", "a rusty sword", "a sharp sword"])
            .plays(&[("zap sword", WHICH), (answer, "zap a sharp sword")]);
    }
}

#[test]
fn an_answer_that_cannot_be_taken_asks_again() {
    for answer in ["3", "0", "99999999999999999999", "third", "3.sword", "all", "both", "1 and 2"] {
        let mut ann = Player::among(&SWORDS);
        ann.plays(&[("zap sword", WHICH), (answer, WHICH)]);
        assert_eq!(ann.shell.state(), ShellState::Asking);
        assert_eq!(ann.input("1"), "zap a rusty sword");
    }
}

#[test]
fn many_takes_all_both_or_a_list() {
    let both = "mark a rusty sword, a sharp sword";
    for answer in ["all", "all of them", "both", "both swords", "1 and 2", "1,2", "sharp and rusty"]
    {
        Player::among(&SWORDS).plays(&[("mark sword", WHICH), (answer, both)]);
    }
    let which = "Which key? 1) tin key, 2) big red key or 3) small red key.";
    Player::among(&["tin key", "tin key", "big red key", "small red key", "box"]).plays(&[
        ("put key in box", which),
        ("both", which),
        ("1 and red", which),
        ("all", "put tin key, tin key, big red key, small red key / box"),
        ("put key box", which),
        ("red", "Which key? 1) big red key or 2) small red key."),
        ("all", "put big red key, small red key / box"),
        ("mark them", "mark big red key, small red key"),
    ]);
}

#[test]
fn all_means_what_is_left_of_those_asked_about_and_both_needs_both() {
    let gone = "What you meant by \"sword\" is not there.";
    for (answer, reply) in [("all", "mark a sharp sword"), ("both", gone)] {
        let mut ann = Player::among(&SWORDS);
        ann.input("mark sword");
        ann.realm.thing("a rusty sword").place = NOWHERE;
        ann.realm.add("a rusty sword", crate::realm::ROOM);
        assert_eq!(ann.input(answer), reply);
    }
}

#[test]
fn digits_count_before_they_name_and_other_words_name_before_they_count() {
    let (digits, words) = (["key 2", "key 1"], ["second key", "first key"]);
    for (names, answer, chosen) in [
        (digits, "1", "key 2"),
        (digits, "\"1\"", "key 1"),
        (words, "first", "first key"),
        (words, "\"2\"", "first key"),
    ] {
        let mut ann = Player::among(&names);
        ann.input("zap key");
        assert_eq!(ann.input(answer), format!("zap {chosen}"), "{answer}");
    }
}

#[test]
fn a_line_that_only_begins_like_an_answer_is_a_command() {
    for line in ["rusty nail", "rusty two", "\"2\" nails"] {
        let mut ann = Player::among(&SWORDS);
        ann.input("zap sword");
        assert!(ann.input(line).starts_with("Unknown command"), "{line}");
    }
}

#[test]
fn a_number_reaches_only_what_the_question_lists() {
    let mut ann = Player::among(&Vec::from_iter(('k'..='u').map(|it| format!("{it}{it} key"))));
    let which = ann.input("zap key");
    ann.plays(&[("10", &which), ("tt", "zap tt key")]);
}

#[test]
fn an_answer_may_be_typed_as_the_question_prints_it() {
    for answer in ["2)", "(2)", "2) a sharp sword", "2.", "２）"] {
        Player::among(&SWORDS).plays(&[("zap sword", WHICH), (answer, "zap a sharp sword")]);
    }
    let mut ann = Player::among(&["key (2)", "key (1)"]);
    ann.input("zap key");
    assert_eq!(ann.input("2)"), "zap key (1)");
}
