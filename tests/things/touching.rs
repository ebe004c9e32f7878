//! Phrases beside other parameters.

use mudverb::prelude::*;
use mudverb::{Problem, Reason};

use crate::commands::{Here, Inside, show};
use crate::realm::{Player, Realm};

#[test]
fn two_phrases_may_touch() {
    let things = ["bread", "old bag", "big troll", "troll axe", "red axe", "red key", "old coin"];
    Player::among(&things).plays(&[
        ("put bread bag", "put bread / old bag"),
        ("put the bread and red key the old bag", "put bread, red key / old bag"),
        ("put key red bag", "put red key / old bag"),
        ("put bag bag", "put old bag / old bag"),
        ("give big troll troll axe", "give big troll / troll axe"),
        ("give big red axe", "give big troll / red axe"),
        ("give \"big troll\" \"red key\"", "give big troll / red key"),
        ("put coins old bag", "put old coin / old bag"),
        ("give bread", "Give bread what?"),
        ("give moon bread", "You cannot find \"moon\"."),
        ("give bread moon", "You cannot find \"moon\"."),
    ]);
    Player::among(&["a troll", "the troll's axe"])
        .plays(&[("give troll axe", "give a troll / the troll's axe")]);
    Player::among(&["troll", "axe"]).plays(&[("give troll axe", "give troll / axe")]);
}

#[test]
fn a_word_that_both_could_take_goes_where_it_is_in_order() {
    Player::among(&["red troll", "green troll", "red axe", "iron axe"]).plays(&[
        ("give troll red axe", "Which troll? 1) red troll or 2) green troll."),
        ("green", "give green troll / red axe"),
    ]);
    Player::among(&["old coin", "bread", "old bag"]).plays(&[
        ("put all old bag", "put old coin, bread / old bag"),
        ("put all.old bag", "put old coin / old bag"),
    ]);
}

fn lacks_a_value(ann: &mut Player, line: &str) -> bool {
    let failure = ann.dispatch(line).unwrap_err();
    matches!(failure.reason(), Reason::BadArgument(bad) if bad.problem == Problem::Missing)
}

#[test]
fn one_name_is_never_shared_out_between_two_phrases() {
    let mut ann = Player::among(&["a gold box", "a red troll", "a bag of holding"]).carrying(&[
        "a gold coin",
        "a red axe",
        "a small bag",
        "bread",
    ]);
    for line in [
        "stow gold box",
        "stow the gold box",
        "stow bread and gold box",
        "stow 1 gold box",
        "stow small bag",
        "stow bag of holding",
        "hand red axe",
        "hand red axe and bread",
        "hand red troll",
        "put gold box",
        "give red troll",
    ] {
        assert!(lacks_a_value(&mut ann, line), "{line}");
    }
    assert!(ann.realm.got.is_empty());
    ann.plays(&[
        ("stow gold in box", "stow a gold coin / a gold box"),
        ("stow \"gold\" box", "stow a gold coin / a gold box"),
        ("stow gold \"box\"", "stow a gold coin / a gold box"),
        ("stow gold the box", "stow a gold coin / a gold box"),
        ("stow gold gold box", "stow a gold coin / a gold box"),
        ("stow bread bag", "stow bread / a bag of holding"),
        ("hand troll axe", "hand a red troll / a red axe"),
        ("hand troll red axe", "hand a red troll / a red axe"),
    ]);
    let mut ann = Player::among(&["a coin purse"]).carrying(&["a coin", "a coin"]);
    assert!(lacks_a_value(&mut ann, "stow coin purse"));
    assert_eq!(ann.input("stow coins purse"), "stow a coin, a coin / a coin purse");
}

#[command(role = anyone)]
fn loot(cx: &mut Cx<Realm>, things: Many<Inside>, bag: Option<One<Here>>) {
    show(cx, &[&things.ids, bag.map(|it| it.id).as_slice()]);
}

fn with_two_bags() -> Player {
    let mut ann = Player::among(&["red bag", "blue bag", "tin key", "red ball"]);
    let [red, blue] = ["red bag", "blue bag"].map(|name| ann.realm.id(name));
    for (name, bag) in [
        ("red key", red),
        ("gold coin", blue),
        ("iron key", blue),
        ("bone key", blue),
        ("tin coin", blue),
    ] {
        ann.realm.add(name, bag);
    }
    ann
}

#[test]
fn a_scope_sees_its_siblings() {
    with_two_bags().plays(&[
        ("loot red key red bag", "loot red key / red bag"),
        ("loot key", "loot tin key"),
        ("get key from moon", "You cannot find \"moon\"."),
        ("get ball from red bag", "You cannot find \"ball\"."),
        ("get all.coin from 2.bag", "get gold coin, tin coin / blue bag"),
        ("get key from red bag", "get red key / red bag"),
    ]);
}

#[test]
fn an_unclear_sibling_is_asked_about_first() {
    for line in ["get key from bag", "loot key bag"] {
        let mut ann = with_two_bags();
        ann.plays(&[
            (line, "Which bag? 1) red bag or 2) blue bag."),
            ("blue", "Which key? 1) iron key or 2) bone key."),
        ]);
        assert!(ann.input("bone").ends_with(" bone key / blue bag"));
    }
    with_two_bags().plays(&[
        ("get gold from bag", "Which bag? 1) red bag or 2) blue bag."),
        ("2", "get gold coin / blue bag"),
    ]);
}

#[command(role = anyone)]
fn sell(cx: &mut Cx<Realm>, things: Many<Here>, remark: Option<Rest>) {
    show(cx, &[&things.ids]);
    remark.into_iter().for_each(|remark| cx.reply(&*remark));
}

#[command(role = anyone)]
fn nod(cx: &mut Cx<Realm>, at: Option<Many<Here>>, how: Option<Rest>) {
    cx.reply(format!("{:?} {:?}", at.map(|it| it.ids.len()), how.as_deref()));
}

#[test]
fn free_text_gets_what_a_phrase_leaves_but_no_near_miss() {
    Player::among(&["big troll", "rope"]).plays(&[
        ("sell troll big news", "sell big troll\nbig news"),
        ("sell rope the end", "sell rope\nthe end"),
        ("sell all", "sell big troll, rope"),
        ("sell all coins", "You cannot find \"all coins\"."),
        ("nod the whole time", "None Some(\"the whole time\")"),
        ("nod 5 ropes", "There is only 1 of those."),
    ]);
}

#[derive(FromArg)]
struct Bid(One<Here>, u32);

#[command(role = anyone)]
fn bid(cx: &mut Cx<Realm>, bids: Vec<Bid>, #[arg(named)] with: Option<One<Here>>) {
    let ids = bids.iter().flat_map(|Bid(thing, times)| vec![thing.id; *times as usize]);
    show(cx, &[&ids.collect::<Vec<_>>(), with.map(|it| it.id).as_slice()]);
}

#[command(role = anyone, ns = "tell {who}")]
fn stay(cx: &mut Cx<Realm>, who: One<Here>) {
    show(cx, &[&[who.id]]);
}

#[test]
fn a_phrase_can_be_a_field_a_keys_value_or_a_word_of_the_namespace() {
    Player::among(&["red key", "blue key", "rope"]).plays(&[
        ("bid red key 2 rope 1 with=\"blue key\"", "bid red key, red key, rope / blue key"),
        ("bid key 1 with=key", "Which key? 1) red key or 2) blue key."),
        ("red", "Which key? 1) red key or 2) blue key."),
        ("blue", "bid red key / blue key"),
        ("tell key stay", "Which key? 1) red key or 2) blue key."),
        ("blue", "tell <who> stay blue key"),
    ]);
}

#[test]
fn a_name_may_hold_a_patterns_word() {
    Player::among(&["ship in a bottle", "ship model", "box"]).plays(&[
        ("put ship in a bottle in box", "put ship in a bottle / box"),
        ("put \"ship in a bottle\" in box", "put ship in a bottle / box"),
    ]);
}

#[test]
fn a_patterns_word_does_not_put_a_thing_into_itself() {
    let into_bottle = "put a ship in a bottle / a bottle";
    Player::among(&["a ship in a bottle", "a bottle"]).plays(&[
        ("put ship in a bottle in bottle", into_bottle),
        ("put ship in bottle in a bottle", into_bottle),
        ("put ship in bottle", into_bottle),
        ("put bottle in ship in a bottle", "put a bottle / a ship in a bottle"),
        ("put bottle in bottle in ship", "put a bottle / a ship in a bottle"),
    ]);
    assert!(lacks_a_value(&mut Player::among(&["a jack in the box"]), "put jack in the box"));
}

#[test]
fn the_readings_of_a_hostile_line_are_bounded_and_a_full_list_still_fits() {
    let mut ann = with_two_bags();
    for (verb, filler) in
        [("loot ", "key "), ("loot ", "keys, "), ("bid ", "bag 1 "), ("put ", "bag in ")]
    {
        ann.realm.lookups.set(0);
        assert!(ann.dispatch(&format!("{verb}{}", filler.repeat(500))).is_err());
        let names = ann.realm.lookups.get();
        assert!(names < 500 * ann.realm.things.len(), "{verb}{filler}: {names}");
    }
    let list = ["gold", "iron"].repeat(16).join(" and ");
    assert_eq!(
        ann.input(&format!("get {list} from blue bag")),
        "get gold coin, iron key / blue bag"
    );
}

#[test]
fn the_work_on_long_phrases_is_bounded_in_any_script_and_in_completion() {
    for word in ["key", "ключ"] {
        let mut ann = Player::among(&Vec::from_iter((0..20).map(|n| format!("{word}{n} {word}"))));
        let phrase = format!("{word}s ").repeat(8);
        for line in [
            format!("put {phrase}"),
            format!("loot {phrase}"),
            format!("loot {}", format!("{phrase}, ").repeat(31)),
            format!("get {} from ", format!("{phrase}and ").repeat(31) + word),
        ] {
            ann.realm.lookups.set(0);
            let _ = ann.dispatch(&line);
            let scans = ann.realm.lookups.take() / 20;
            ann.complete(&line);
            let scans = (scans, ann.realm.lookups.get() / 20);
            assert!(scans.0 < 200 && scans.1 < 300, "{line}: {scans:?}");
        }
    }
}

#[test]
fn a_full_list_and_every_completion_fit_beyond_ascii() {
    let words = Vec::from_iter(('а'..'ф').map(|letter| format!("{letter}рый")));
    let mut ann = Player::among(&Vec::from_iter(words.iter().map(|it| format!("{it} Меч"))));
    let list = Vec::from_iter(words.iter().cycle().take(32).map(String::as_str)).join(", ");
    assert!(ann.input(&format!("put {list} in арый")).starts_with("put "));
    assert_eq!(ann.complete("put арый in ").len(), 20);
}

#[command(role = anyone, alias = "unl", pattern = "{door} with {key}")]
fn unlock(_: &mut Cx<Realm>, door: One<Here>, key: One<Here>) {
    panic!("unlocked {door:?} with {key:?}");
}

#[test]
fn a_missing_thing_is_asked_for_as_a_player_would_ask() {
    Player::among(&["a door"]).plays(&[
        ("unlock", "Unlock what?"),
        ("unl door", "Unlock door with what?"),
        ("unlock the door with", "Unlock the door with what?"),
        ("unlock gate", "You cannot find \"gate\"."),
        ("get", "Get what?"),
        ("put in door", "Put what?"),
        ("get key from", "Get key from what?"),
    ]);
}
