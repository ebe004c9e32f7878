//! What a phrase names, and what the player reads when it names nothing.

use mudverb::prelude::*;
use mudverb::{FailureKind, Problem, Reason};

use crate::commands::{Here, show};
use crate::realm::{ANN, Player, ROOM, Realm};

#[test]
fn each_word_must_be_one_of_the_things() {
    Player::among(&["a red key", "the small red lamp", "a sword (glowing)"]).plays(&[
        ("zap key", "zap a red key"),
        ("zap THE  Red KEY", "zap a red key"),
        ("zap key red", "zap a red key"),
        ("zap small", "zap the small red lamp"),
        ("zap \"red lamp\"", "zap the small red lamp"),
        ("zap glowing sword.", "zap a sword (glowing)"),
        ("zap small key", "You cannot find \"small key\"."),
        ("zap the", "You cannot find \"the\"."),
        ("zap", "Zap what?"),
        ("zap \"red key", "The closing quote is missing from \"red key\nUsage: zap <thing>"),
        ("wield key", "You are not carrying that."),
    ]);
}

#[test]
fn words_compare_in_any_script_and_from_any_device() {
    Player::among(&["Меч", "a café table", "a dragon's egg", "a coin", "a coin"]).plays(&[
        ("zap меч", "zap Меч"),
        ("mark CAFE\u{301} TABLES", "mark a café table"),
        ("zap dragon’s", "zap a dragon's egg"),
        ("zap “dragon’s egg”", "zap a dragon's egg"),
        ("mark ２ ｃｏｉｎｓ", "mark a coin, a coin"),
        ("zap co\u{200b}in", "zap a coin"),
    ]);
}

#[test]
fn a_whole_name_beats_a_part_of_a_longer_one() {
    Player::among(&["small red key", "red key", "a key", "vitamin A", "vitamin B"]).plays(&[
        ("zap key", "zap a key"),
        ("mark red key", "mark red key"),
        ("mark keys", "mark small red key, red key, a key"),
        ("mark two red keys", "mark small red key, red key"),
        ("mark one red key", "mark red key"),
        ("zap vitamin a", "zap vitamin A"),
        ("zap vitamin", "Which vitamin? 1) vitamin A or 2) vitamin B."),
    ]);
}

#[test]
fn positions_count_in_the_scopes_order() {
    let mut ann = Player::among(&["rusty sword", "lamp", "sharp sword"]);
    for phrase in ["2.sword", "second sword", "the 2nd sword", "2. sword", "\"2.sword\"", "1.sharp"]
    {
        assert_eq!(ann.input(&format!("zap {phrase}")), "zap sharp sword", "{phrase}");
    }
}

#[test]
fn many_takes_counts_plurals_and_lists() {
    let things = ["gold coin", "lamp", "gold coin", "rope", "tin coin", "ruby", "knife"];
    Player::among(&things).plays(&[
        ("mark all.coin", "mark gold coin, gold coin, tin coin"),
        ("mark all of the coins", "mark gold coin, gold coin, tin coin"),
        ("mark two coins", "mark gold coin, gold coin"),
        ("mark 3 coins", "mark gold coin, gold coin, tin coin"),
        ("mark rubies and knives", "mark ruby, knife"),
        ("mark rope,lamp, and the tin coin", "mark rope, lamp, tin coin"),
        ("mark \"tin coin\", rope, rope", "mark tin coin, rope"),
        ("mark all but the lamp and rope", "mark gold coin, gold coin, tin coin, ruby, knife"),
        ("mark everything except coin, ruby", "mark lamp, rope, knife"),
        ("mark coins but 1.gold", "mark gold coin, tin coin"),
    ]);
}

#[test]
fn each_mistake_has_its_own_plain_message() {
    let mut ann = Player::among(&["coin", "coin", "lamp"]);
    let rows = [
        ("drop all", Problem::NothingThere, "There is nothing to do that with."),
        ("mark 0 coins", Problem::Zero, "Counting starts at 1."),
        ("zap 0.coin", Problem::Zero, "Counting starts at 1."),
        ("mark 3 coins", Problem::TooFew { found: 2 }, "There are only 2 of those."),
        (
            "zap 99999999999999999999.lamp",
            Problem::TooFew { found: 1 },
            "There is only 1 of those.",
        ),
        ("zap it", Problem::NothingMeant, "It is not clear what \"it\" means."),
        ("mark them", Problem::NothingMeant, "It is not clear what \"them\" means."),
        ("mark coins but coins", Problem::NothingLeft, "That leaves nothing."),
        ("zap all", Problem::OnlyOne, "You can do that with only one thing at a time."),
        ("zap coin and lamp", Problem::OnlyOne, "You can do that with only one thing at a time."),
        ("mark all but moon", Problem::NotFound { message: None }, "You cannot find \"moon\"."),
        ("mark all.moon", Problem::NotFound { message: None }, "You cannot find \"all.moon\"."),
        ("mark all moons", Problem::NotFound { message: None }, "You cannot find \"all moons\"."),
        ("mark lamp and", Problem::Missing, "Mark lamp and what?"),
    ];
    for (line, problem, text) in rows {
        assert_eq!(ann.input(line), text, "{line}");
        let failure = ann.shell.last_failure().unwrap();
        assert_eq!(failure.kind(), FailureKind::BadArgument);
        assert!(matches!(failure.reason(), Reason::BadArgument(bad) if bad.problem == problem));
    }
    let list = format!("mark {}lamp", "lamp and coin and ".repeat(20));
    assert!(ann.input(&list).starts_with("List at most 32 names at a time."));
}

#[test]
fn a_name_may_hold_the_languages_own_words() {
    let things = [
        "all-seeing eye",
        "red key",
        "blue key",
        "2nd key",
        "salt and pepper",
        "rope",
        "two handed sword",
        "a long, sharp knife",
        "post it note",
        "All",
    ];
    Player::among(&things).plays(&[
        ("mark all-seeing eye", "mark all-seeing eye"),
        ("zap 2nd key", "zap 2nd key"),
        ("zap 2.key", "zap blue key"),
        ("mark salt and pepper", "mark salt and pepper"),
        ("mark salt and pepper and rope", "mark salt and pepper, rope"),
        ("mark salt and rope", "mark salt and pepper, rope"),
        ("mark two handed sword", "mark two handed sword"),
        ("mark long, sharp knife, rope", "mark a long, sharp knife, rope"),
        ("zap it", "zap rope"),
        ("zap post it", "zap post it note"),
        ("zap all", "zap All"),
    ]);
}

#[test]
fn a_game_adds_keywords_and_plurals() {
    let mut ann = Player::among(&["a sword", "a goose", "a goose", "a pile of coins", "a coin"]);
    ann.realm.thing("a sword").keywords = "blade steel";
    ann.realm
        .things
        .iter_mut()
        .filter(|it| it.name == "a goose")
        .for_each(|it| it.plural = Some("geese"));
    ann.plays(&[
        ("zap steel blade", "zap a sword"),
        ("mark blades", "mark a sword"),
        ("mark geese", "mark a goose, a goose"),
        ("zap coins", "zap a pile of coins"),
        ("mark coins", "mark a pile of coins, a coin"),
    ]);
}

struct Diku;

impl Scope for Diku {
    type Game = Realm;
    const ASK: bool = false;

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        words.game.contents(ROOM)
    }
}

#[command(role = anyone)]
fn hit(cx: &mut Cx<Realm>, victim: One<Diku>) {
    show(cx, &[&[victim.id]]);
}

#[test]
fn a_scope_that_does_not_ask_takes_the_first() {
    Player::among(&["big orc", "small orc"])
        .plays(&[("hit orc", "hit big orc"), ("hit 2.orc", "hit small orc")]);
}

#[test]
fn a_handler_can_be_called_as_a_function() {
    let mut ann = Player::among(&["orc"]);
    let orc = One::<Here>::from_arg("the orc", &ann.realm, ANN).unwrap();
    Commands::load().unwrap().with_cx(&mut ann.realm, ANN, |cx| hit(cx, One::new(orc.id)));
    assert_eq!(ann.realm.got, [ann.realm.id("orc")]);
}

#[test]
fn the_work_is_linear_in_the_things_in_scope() {
    let lookups = |count: usize, line: &str, is_tab: bool| {
        let mut ann = Player::among(&Vec::from_iter((0..count).map(|n| format!("a no{n} sword"))));
        _ = if is_tab { ann.complete(line).concat() } else { ann.input(line) };
        ann.realm.lookups.get()
    };
    let lines =
        ["zap no7", "zap sword", "mark swords but no1, no2", "zap swrod", "put sword in sword"];
    let tabs = ["zap ", "zap sw", "mark all but no"];
    for (line, is_tab) in lines.map(|it| (it, false)).into_iter().chain(tabs.map(|it| (it, true))) {
        let (few, many) = (lookups(100, line, is_tab), lookups(1000, line, is_tab));
        assert!(few > 0 && many <= 11 * few, "{line:?}: {few} lookups, then {many}");
    }
}

#[test]
fn a_name_as_written_beats_its_words_in_another_order() {
    Player::among(&["a cold iron bar", "an iron cold bar"]).plays(&[
        ("zap cold iron bar", "zap a cold iron bar"),
        ("mark iron cold bar", "mark an iron cold bar"),
        ("zap bar iron cold", "Which bar iron cold? 1) a cold iron bar or 2) an iron cold bar."),
    ]);
}

#[test]
fn a_thing_called_all_does_not_spoil_an_exception() {
    Player::among(&["all", "bread", "coin"])
        .plays(&[("mark all but bread", "mark all, coin"), ("mark all", "mark all")]);
}
