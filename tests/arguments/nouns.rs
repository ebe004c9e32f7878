//! `Noun`: ordinals and `all`.

use mudverb::prelude::*;

use crate::world::World;

struct Nouns;
type Realm = World<Nouns>;

const FLOOR: [&str; 6] =
    ["rusty sword", "gold coin", "sharp sword", "tin coin", "mr.smith", "старый меч"];

#[command(role = anyone, alias = "drop")]
fn get(cx: &mut Cx<Realm>, what: Noun) {
    let picked: Vec<_> = what.select(FLOOR, |thing, name| thing.ends_with(name)).collect();
    cx.reply(picked.join("|"));
}

#[test]
fn a_noun_picks_the_first_the_nth_or_all() {
    Realm::accepts(&[
        ("get sword", "rusty sword"),
        ("get 1.sword", "rusty sword"),
        ("get 2.sword", "sharp sword"),
        ("get 1.меч", "старый меч"),
        (r#"get "1.tin coin""#, "tin coin"),
        ("drop all.coin", "gold coin|tin coin"),
        ("drop ALL.coin", "gold coin|tin coin"),
        ("drop all", &FLOOR.join("|")),
        ("get mr.smith", "mr.smith"),
        ("get 1.mr.smith", "mr.smith"),
    ]);
}

#[test]
fn an_ordinal_that_counts_nothing_finds_nothing() {
    // The last would wrap to 1 in 64 bits.
    for noun in ["0.sword", "3.sword", "-1.sword", "all.axe", "18446744073709551617.sword"] {
        Realm::accepts(&[(&format!("get {noun}"), "")]);
    }
}

#[test]
fn only_digits_or_all_before_a_dot_are_syntax() {
    for (typed, name, is_all) in [
        ("2.Sword", Some("Sword"), false),
        ("All", None, true),
        ("all.coin", Some("coin"), true),
        ("mr.smith", Some("mr.smith"), false),
        ("alloy", Some("alloy"), false),
        ("alley.cat", Some("alley.cat"), false),
        (".sword", Some(".sword"), false),
        ("2", Some("2"), false),
    ] {
        let noun = Noun::from(typed);
        assert_eq!((noun.name(), noun.is_all(), noun.to_string()), (name, is_all, typed.into()));
    }
}

#[test]
fn a_dot_with_no_name_after_it_picks_nothing() {
    // An empty name would fit everything under `ends_with`, so a slip would drop it all.
    Realm::accepts(&[("drop all.", ""), ("get 2.", "")]);
}
