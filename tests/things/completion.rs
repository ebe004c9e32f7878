//! Tab, and "Did you mean".

use crate::questions::SWORDS;
use crate::realm::{DOG, Player};

#[test]
fn tab_goes_on_from_what_is_typed_unless_that_leaves_a_question() {
    let mut ann =
        Player::among(&["a rusty sword", "a sharp sword", "a brass lamp", "ship in a jar"]);
    ann.realm.thing("a brass lamp").keywords = "light";
    ann.realm.add("a ruby", DOG);
    let rows: &[(&str, &[&str])] = &[
        ("zap ru", &["zap rusty sword"]),
        ("zap the RU", &["zap the rusty sword"]),
        ("zap l", &["zap lamp"]),
        ("zap \"lamp\"", &[]),
        ("zap li", &["zap light"]),
        ("zap sw", &["zap rusty sword", "zap sharp sword"]),
        ("zap rusty ", &["zap rusty sword"]),
        ("zap rusty s", &["zap rusty sword"]),
        ("zap \"bra", &["zap \"brass lamp\""]),
        ("zap 2.sw", &["zap 2.sword"]),
        ("zap 3.sw", &[]),
        ("mark all.sw", &["mark all.sword"]),
        ("mark lamp,ru", &["mark lamp,rusty sword"]),
        ("mark all but la", &["mark all but lamp"]),
        ("give lamp ru", &["give lamp rusty sword"]),
        ("put sword in la", &["put sword in lamp"]),
        ("put shi", &["put \"ship in a jar\""]),
        ("get gem from la", &[]),
        ("zap ", &["zap brass lamp", "zap rusty sword", "zap sharp sword", "zap ship in a jar"]),
    ];
    for (line, expected) in rows {
        assert_eq!(ann.complete(line), *expected, "{line:?}");
    }
}

#[test]
fn tab_knows_siblings_and_pronouns() {
    let mut ann = Player::among(&["bag", "barrel", "lamp"]);
    ann.realm.add("gem", ann.realm.id("bag"));
    assert_eq!(ann.complete("get gem from ba"), ["get gem from bag"]);
    assert!(ann.complete("put it in bar").is_empty());
    ann.input("zap lamp");
    assert_eq!(ann.complete("put it in bar"), ["put it in barrel"]);
}

#[test]
fn tab_offers_no_more_than_there_is_where_a_later_sibling_could_change_the_scope() {
    let ann = Player::among(&["red bag", "old bag"]);
    assert_eq!(ann.complete("get 2.ba"), ["get 2.bag"]);
    for line in ["get 3.ba", "get 3 ba", "get 0.ba"] {
        assert!(ann.complete(line).is_empty(), "{line:?}");
    }
}

#[test]
fn tab_leaves_a_finished_phrase_alone_and_repeats_no_word() {
    let mut ann = Player::among(&["a troll", "a red troll", "a bag"])
        .carrying(&["a red axe", "a ship in a bottle"]);
    ann.realm.add("a key", ann.realm.id("a bag"));
    let rows: &[(&str, &[&str])] = &[
        ("hand troll ", &["hand troll red axe", "hand troll ship in a bottle"]),
        ("hand troll r", &["hand troll red axe"]),
        ("hand red t", &["hand red troll"]),
        ("zap troll r", &["zap troll red"]),
        ("get key ", &["get key from"]),
        ("get key from ", &["get key from bag"]),
        ("stow ship in a bottle i", &["stow ship in a bottle in", "stow ship in a bottle into"]),
        ("stow ship in a bottle in i", &[]),
    ];
    for (line, expected) in rows {
        assert_eq!(ann.complete(line), *expected, "{line:?}");
    }
    for line in ["hand troll ", "get all from ", "stow ship in a bottle in "] {
        for completed in ann.complete(line) {
            assert_eq!(ann.dispatch(&completed).err(), None, "{completed:?}");
        }
    }
}

#[test]
fn a_nested_line_is_offered_none_of_the_typists_things() {
    let ann = Player::among(&["a lamp"]).carrying(&["an axe"]);
    assert_eq!(ann.complete("order dog wie"), ["order dog wield"]);
    assert!(ann.complete("order dog wield ").is_empty());
}

#[test]
fn a_word_is_offered_once_however_it_is_spelled() {
    let mut ann = Player::among(&["Ржавый Меч", "острый меч"]);
    assert_eq!(ann.input("zap мечь"), "You cannot find \"мечь\". Did you mean \"Меч\"?");
    assert_eq!(ann.complete("zap 2.м"), ["zap 2.Меч"]);
}

#[test]
fn tab_completes_an_answer_as_well_as_a_command() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap sword");
    assert_eq!(ann.complete("sw"), ["rusty sword", "sharp sword", "swing"]);
    assert_eq!(ann.complete("zap l"), ["zap lamp"]);
    assert_eq!(ann.input("sharp sword"), "zap a sharp sword");
}

#[test]
fn a_near_miss_suggests_what_is_in_scope() {
    let mut ann = Player::among(&SWORDS);
    ann.realm.add("a ruby", DOG);
    ann.plays(&[
        ("get swrod", "You cannot find \"swrod\". Did you mean \"sword\"?"),
        (
            "zap the rusty swrod",
            "You cannot find \"the rusty swrod\". Did you mean \"the rusty sword\"?",
        ),
        ("zap 2.swrod", "You cannot find \"2.swrod\". Did you mean \"2.sword\"?"),
        ("mark rusty and lmap", "You cannot find \"lmap\". Did you mean \"lamp\"?"),
        ("give lmap rusty", "You cannot find \"lmap\". Did you mean \"lamp\"?"),
        ("zap rusty lmap", "You cannot find \"rusty lmap\"."),
        ("zap rubi", "You cannot find \"rubi\"."),
    ]);
}
