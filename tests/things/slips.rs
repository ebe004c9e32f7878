//! Lines that are unfinished, or that could be misread so as to act on the wrong thing.

use mudverb::prelude::*;

use crate::commands::show;
use crate::realm::{Player, ROOM, Realm};

scope! { Short(ABBREVIATE = true) = |realm: &Realm, _| realm.contents(ROOM); }

#[command(role = anyone, pattern = ["{thing} in {bag}", "{thing} {bag}"])]
fn tuck(cx: &mut Cx<Realm>, thing: One<Short>, bag: One<Short>) {
    show(cx, &[&[thing.id], &[bag.id]]);
}

#[test]
fn a_counted_exception_keeps_things_of_its_own_list() {
    let mut ann = Player::among(&["a red hat", "a red gem", "a big red gem", "a blue gem"]);
    ann.plays(&[
        ("mark gems but one red", "mark a big red gem, a blue gem"),
        ("mark gems except the first red", "mark a big red gem, a blue gem"),
        ("mark gems but 2 red", "mark a blue gem"),
        ("mark gems but 3.red", "mark a red gem, a blue gem"),
        ("mark all but one red", "mark a red gem, a big red gem, a blue gem"),
    ]);
}

#[test]
fn a_sign_before_a_word_is_not_passed_over() {
    Player::among(&["a lamp", "a -1 dagger", "a dagger", "-=Excalibur=-", "!Danger! sign"]).plays(
        &[
            ("mark all -lamp", "You cannot find \"all -lamp\"."),
            ("mark all !lamp", "You cannot find \"all !lamp\"."),
            ("mark 1 dagger", "mark a dagger"),
            ("mark -1 dagger", "mark a -1 dagger"),
            ("mark -=Excalibur=-", "mark -=Excalibur=-"),
            ("mark !danger! sign", "mark !Danger! sign"),
            ("mark danger", "mark !Danger! sign"),
        ],
    );
}

#[test]
fn an_unfinished_line_names_nothing_with_its_small_words() {
    Player::among(&["a lamp", "an ink pot", "a theremin"]).plays(&[
        ("tuck lamp in", "Tuck lamp in what?"),
        ("tuck in lamp", "Tuck what?"),
        ("tuck lamp in the", "You cannot find \"the\"."),
        ("tuck lamp in ther", "tuck a lamp / a theremin"),
        ("tuck lamp \"in\"", "tuck a lamp / an ink pot"),
    ]);
    Player::among(&["a lamp", "an in tray"]).plays(&[
        ("put lamp in", "Put lamp in what?"),
        ("put lamp in tray", "put a lamp / an in tray"),
    ]);
}

#[test]
fn a_shop_sells_no_count_that_was_not_meant() {
    let wares = ["an apple", "a 10 foot pole", "a two-handed axe", "a six pack", "a pack"];
    Player::among(&wares).plays(&[
        ("buy twenty one apples", "You cannot find \"twenty one apples\"."),
        ("buy ten foot pole", "1 of a 10 foot pole"),
        ("buy ten poles", "10 of a 10 foot pole"),
        ("buy two 10 foot poles", "2 of a 10 foot pole"),
        ("buy 2 handed axe", "1 of a two-handed axe"),
        ("buy six pack", "1 of a six pack"),
        ("buy six packs", "6 of a pack"),
    ]);
}

#[test]
fn an_owner_is_no_recipient() {
    let mut ann = Player::among(&["Bob", "McDonald's"]).carrying(&["a lamp"]);
    assert!(ann.dispatch("hand bob's lamp").is_err() && ann.dispatch("hand BOB’S lamp").is_err());
    ann.plays(&[("hand mcdonald's lamp", "hand McDonald's / a lamp")]);
}

#[test]
fn an_article_tells_two_names_apart() {
    Player::among(&["a ring", "The Ring"]).plays(&[
        ("zap The Ring", "zap The Ring"),
        ("zap \"the ring\"", "zap The Ring"),
        ("zap a ring", "zap a ring"),
    ]);
}

#[test]
fn a_line_may_be_punctuated_as_a_sentence() {
    Player::among(&["Bob", "苹果"]).plays(&[
        ("kick bob, for spam", "Bob: for spam"),
        ("zap him!", "zap Bob"),
        ("zap 苹果。", "zap 苹果"),
        ("zap it.", "zap 苹果"),
    ]);
}
