//! `all`, scenery, and a shop's counts.

use mudverb::prelude::*;

use crate::commands::{Here, show};
use crate::realm::Player;

#[test]
fn all_leaves_out_what_another_parameter_names() {
    let mut ann = Player::among(&["a cap", "a sack", "a rope"]);
    for line in ["put all in sack", "put all sack", "put everything the sack"] {
        assert_eq!(ann.input(line), "put a cap, a rope / a sack");
        assert_eq!(ann.dispatch(line).unwrap(), "put a cap, a rope / a sack");
    }
    assert_eq!(ann.input("mark all except for the cap"), "mark a sack, a rope");
    Player::among(&["a sack"]).plays(&[("put all in sack", "That leaves nothing.")]);
    Player::among(&["red bag", "old bag", "gem"]).plays(&[
        ("put all in bag", "Which bag? 1) red bag or 2) old bag."),
        ("old", "put red bag, gem / old bag"),
        ("put bags in red bag", "put old bag / red bag"),
    ]);
}

#[test]
fn scenery_is_no_part_of_all_but_can_be_named() {
    let mut ann = Player::among(&["a stone wall", "a stone", "a tree", "a tree"]);
    ann.realm.things.iter_mut().for_each(|it| it.is_scenery = it.name != "a stone");
    ann.plays(&[
        ("mark all", "mark a stone"),
        ("mark all.stone", "mark a stone"),
        ("mark wall and trees", "mark a stone wall, a tree, a tree"),
        ("get stone", "get a stone"),
        ("get all", "There is nothing to do that with."),
    ]);
}

#[command(role = anyone)]
fn buy(cx: &mut Cx<crate::realm::Realm>, wares: Counted<Here>) {
    cx.reply(format!("{} of {}", wares.count, cx.game.things[wares.id].name));
}

#[test]
fn a_shop_reads_a_count_and_one_kind() {
    Player::among(&["bread", "a red potion", "a blue potion", "a two handed sword"]).plays(&[
        ("buy bread", "1 of bread"),
        ("buy 3 bread", "3 of bread"),
        ("buy three bread", "3 of bread"),
        ("buy 2 breads", "2 of bread"),
        ("buy 4 of it", "4 of bread"),
        ("buy 5 2.potion", "5 of a blue potion"),
        ("buy 2 potions", "Which potions? 1) a red potion or 2) a blue potion."),
        ("blue", "2 of a blue potion"),
        ("buy two handed sword", "1 of a two handed sword"),
        ("buy two two handed swords", "2 of a two handed sword"),
        ("buy two swords", "2 of a two handed sword"),
        ("buy 0 bread", "Counting starts at 1."),
        ("buy all bread", "You can do that with only one thing at a time."),
        ("buy 3 moons", "You cannot find \"moons\"."),
        (
            "buy 1,000 bread",
            "\"1,000\" will not do for <wares>: expected 1 to 4294967295.\nUsage: buy <wares>",
        ),
        (
            "buy -1 bread",
            "\"-1\" will not do for <wares>: expected 1 to 4294967295.\nUsage: buy <wares>",
        ),
        (
            "buy 9999999999 bread",
            "\"9999999999\" will not do for <wares>: expected 1 to 4294967295.\nUsage: buy <wares>",
        ),
    ]);
}

#[command(role = anyone)]
fn count(cx: &mut Cx<crate::realm::Realm>, things: Many<Here>) {
    let borrowed = Vec::from_iter(&things);
    for id in things {
        show(cx, &[&[id], &borrowed[..1]]);
    }
}

#[test]
fn many_can_be_gone_through() {
    Player::among(&["cap", "rope"]).plays(&[("count all", "count cap / cap\ncount rope / cap")]);
}
