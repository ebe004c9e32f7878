//! `it` and `them`.

use mudverb::Gender;
use mudverb::prelude::*;

use crate::commands::Here;
use crate::questions::{SWORDS, WHICH};
use crate::realm::{ANN, DOG, Player, Realm};

#[command(role = anyone)]
fn eat(_: &mut Cx<Realm>, _food: One<Here>) -> Result<(), &'static str> {
    Err("Inedible.")
}

#[test]
fn it_is_the_last_thing_used_with_success() {
    Player::among(&SWORDS).plays(&[
        ("get lamp;wield it", "get a lamp\nwield a lamp"),
        ("jump", "jump"),
        ("eat it", "What you meant by \"it\" is not there."),
        ("drop it", "drop a lamp"),
        ("zap sword", WHICH),
        ("sharp", "zap a sharp sword"),
        ("mark all but it", "mark a rusty sword, a lamp"),
    ]);
}

#[test]
fn it_holds_only_while_the_thing_is_in_scope() {
    Player::among(&["coin", "coin"]).plays(&[
        ("get coin", "get coin"),
        ("zap it", "What you meant by \"it\" is not there."),
        ("wield it", "wield coin"),
    ]);
}

#[test]
fn it_is_the_first_parameters_thing() {
    Player::among(&["key", "box"]).plays(&[
        ("put key in box;zap it", "put key / box\nzap key"),
        ("put box in it;zap it", "put box / key\nzap box"),
    ]);
}

#[test]
fn them_is_what_is_still_in_scope_of_the_last_several() {
    Player::among(&["gold coin", "tin coin", "old coin", "lamp"]).plays(&[
        ("get coins;get lamp", "get gold coin, tin coin, old coin\nget lamp"),
        ("wield them", "You can do that with only one thing at a time."),
        ("drop tin", "drop tin coin"),
        ("drop all of them", "drop gold coin, old coin"),
        ("drop them", "What you meant by \"them\" is not there."),
        ("get one of them", "get gold coin"),
    ]);
}

#[test]
fn an_order_neither_reads_nor_changes_anyones_it() {
    let mut ann = Player::among(&SWORDS);
    let mut dog = Shell::new(Commands::load().unwrap(), DOG);
    dog.input(&mut ann.realm, "zap rusty").unwrap();
    ann.realm.told.clear();
    ann.plays(&[
        ("zap lamp", "zap a lamp"),
        ("order dog zap it", "It is not clear what \"it\" means."),
        ("zap lamp", "zap a lamp"),
        ("order dog zap sharp", "zap a sharp sword"),
        ("zap it", "zap a lamp"),
    ]);
    dog.input(&mut ann.realm, "zap it").unwrap();
    assert_eq!(ann.realm.told, ["zap a rusty sword"]);
}

#[command(role = anyone)]
fn quietly(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.reply("Shh.");
    cx.run(&line)
}

#[command(role = anyone)]
fn possess(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.run_as(ANN, &line)
}

#[test]
fn a_global_commands_own_line_shares_it_but_asks_nothing() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[
        ("quietly get lamp", "Shh.\nget a lamp"),
        ("wield it", "wield a lamp"),
        ("quietly drop it", "Shh.\ndrop a lamp"),
        ("possess zap it", "It is not clear what \"it\" means."),
        (
            "quietly zap sword",
            "Shh.\n\"sword\" is ambiguous. Did you mean \"rusty sword\" or \"sharp sword\"?",
        ),
    ]);
    assert_eq!(ann.shell.state(), ShellState::Ready);
}

#[test]
fn them_is_the_last_phrase_that_was_plural_however_many_it_found() {
    for (line, them) in [
        ("zap bag", "mark red key, tin key"),
        ("mark 1 coin", "mark red key, tin key"),
        ("mark all bags", "mark bag"),
        ("mark 2 coins", "mark coin, coin"),
    ] {
        let mut ann = Player::among(&["red key", "tin key", "coin", "coin", "bag"]);
        ann.input("mark keys");
        ann.input(line);
        assert_eq!(ann.input("mark them"), them, "{line}");
    }
    Player::among(&["bag"])
        .plays(&[("zap bag", "zap bag"), ("mark them", "It is not clear what \"them\" means.")]);
}

#[test]
fn a_failure_leaves_no_pronoun_unless_its_own_first_thing_was_one() {
    let unclear = "It is not clear what \"it\" means.";
    for failing in ["get rock", "eat lamp", "gte lamp", "zap sword", "put rock in it"] {
        let mut ann = Player::among(&SWORDS).carrying(&["heirloom"]);
        ann.input("wield heirloom");
        ann.input(failing);
        assert_eq!(ann.input("drop it"), unclear, "{failing}");
    }
    let mut ann = Player::among(&SWORDS).carrying(&["heirloom"]);
    ann.input("wield heirloom");
    assert!(ann.input("get rock;drop it").ends_with(unclear));
    for failing in ["eat it", "put it in moon", ""] {
        ann.input("zap lamp");
        ann.input(failing);
        assert_eq!(ann.input("zap it"), "zap a lamp", "{failing}");
    }
}

#[test]
fn him_and_her_are_the_last_he_and_she() {
    let mut ann = Player::among(&["Bruno", "Mira", "a pear"]);
    for (name, gender) in [("Bruno", Gender::He), ("Mira", Gender::She), ("a pear", Gender::It)] {
        ann.realm.thing(name).gender = Some(gender);
    }
    ann.plays(&[
        ("zap pear", "zap a pear"),
        ("zap him", "It is not clear what \"him\" means."),
        ("zap bruno;zap pear", "zap Bruno\nzap a pear"),
        ("put it in him", "put a pear / Bruno"),
        ("put pear in mira;zap bruno", "put a pear / Mira\nzap Bruno"),
        ("give him it", "give Bruno / a pear"),
        ("zap her;zap it", "zap Mira\nzap Mira"),
    ]);
}

#[test]
fn where_the_game_says_nothing_they_are_it_but_two_never_mean_one_thing() {
    Player::among(&["Bruno", "a pear"]).plays(&[
        ("zap bruno;zap him", "zap Bruno\nzap Bruno"),
        ("zap pear", "zap a pear"),
        ("put it in him", "It is not clear what \"him\" means."),
    ]);
}
