//! Names as games print them and as players type them.

use crate::realm::Player;

#[test]
fn a_plural_is_made_of_the_noun_or_a_keyword() {
    Player::among(&["a cap", "a cape", "a cape"])
        .plays(&[("mark capes", "mark a cape, a cape"), ("mark caps", "mark a cap")]);

    let mut ann = Player::among(&[
        "a coin purse",
        "a coin",
        "a coin",
        "a bag of holding",
        "a torch (lit)",
        "a loaf of bread",
    ]);
    ann.realm.thing("a coin purse").keywords = "coin purse";
    ann.realm.thing("a loaf of bread").keywords = "bread";
    ann.plays(&[
        ("mark coins", "mark a coin, a coin"),
        ("mark coin purses", "mark a coin purse"),
        ("mark bags of holding and torches", "mark a bag of holding, a torch (lit)"),
        ("mark holdings", "You cannot find \"holdings\". Did you mean \"holding\"?"),
        ("mark loaves", "mark a loaf of bread"),
        ("mark breads", "mark a loaf of bread"),
    ]);
}

#[test]
fn a_number_before_a_plural_is_a_count() {
    Player::among(&["drone 3", "drone 1", "drone 2"]).plays(&[
        ("mark 2 drones", "mark drone 3, drone 1"),
        ("mark drone 2", "mark drone 2"),
        ("mark 2.drone", "mark drone 1"),
    ]);
    Player::among(&["drone 1", "drone 3"])
        .plays(&[("mark 3 drones", "There are only 2 of those.")]);
}

#[test]
fn a_name_as_printed_comes_before_any_keyword() {
    let mut ann = Player::among(&["a flask", "a flask of oil"]);
    ann.realm.thing("a flask").keywords = "oil";
    ann.plays(&[("zap a flask of oil", "zap a flask of oil"), ("zap flask", "zap a flask")]);
}

#[test]
fn a_number_and_a_dot_are_a_position_unless_a_name_has_them() {
    Player::among(&["a lamp 2", "a red lamp", "a 1.5 litre bottle", "a 2.lamp", "a 0.5mm pen"])
        .plays(&[
            ("zap 1.lamp", "zap a lamp 2"),
            ("zap 2.lamp", "zap a 2.lamp"),
            ("zap 1.5 litre", "zap a 1.5 litre bottle"),
            ("zap 0.5mm pen", "zap a 0.5mm pen"),
        ]);
    Player::among(&["a lamp 2", "a red lamp"]).plays(&[("zap 2.lamp", "zap a red lamp")]);
}

#[test]
fn punctuation_and_colours_only_separate_words() {
    for (name, phrases) in [
        (
            "a \"wet paint\" notice",
            &["a \"wet paint\" notice", "wet paint", "“wet paint” notice", "\"wet paint\""][..],
        ),
        ("a wand of 'fire bolt'", &["wand of fire bolt", "a wand of 'fire bolt'", "bolt"]),
        ("a two-handed sword", &["two handed sword", "two-handed", "twohanded sword"]),
        ("the troll's axe", &["troll axe", "trolls axe", "troll’s axe"]),
        ("\x1b[1;31ma red\x1b[0m \x1b[33mg\x1b[32mem\x1b[0m", &["a red gem", "gem", "red"]),
        ("Mr. Smith & Son, Ltd.", &["mr smith", "Mr. Smith & Son, Ltd."]),
    ] {
        let mut ann = Player::among(&[name, "a box"]);
        for phrase in phrases {
            assert_eq!(ann.input(&format!("zap {phrase}")), format!("zap {name}"));
            assert_eq!(ann.input(&format!("put {phrase} in box")), format!("put {name} / a box"));
        }
    }
}

#[test]
fn every_name_is_found_as_printed_and_without_its_marks() {
    let words = [
        "all", "two", "2nd", "3", "it", "and", "but", "in", "of", "red", "x-ray", "orc's", "orcs'",
        "\"hi\"", "'tis", "(lit)", "+1", "-", "&", "St.", "6\"", "key,", "[old]", "Меч!", "a/b",
        "#7",
    ];
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..150 {
        let mut name = || {
            Vec::from_iter((0..rng.usize(1..5)).map(|_| words[rng.usize(..words.len())])).join(" ")
        };
        let mut names = Vec::from_iter((0..6).map(|_| format!("a {} {}", name(), "gem")));
        names.push(format!("the gem {}", name().trim_end_matches(',')));
        let mut ann = Player::among(&names);
        for name in &names {
            // Names that differ only in their articles are alike.
            let got =
                ann.dispatch(&format!("zap {name}")).unwrap_or_else(|it| panic!("{name}: {it}"));
            assert_eq!(
                got.replace("of ", ""),
                format!("zap {name}").replace("of ", ""),
                "among {names:?}"
            );
            let bare = name.replace("'s", "").replace(['-', '"', '\''], " ");
            let found = Player::among(&[name]).dispatch(&format!("mark {bare}"));
            assert_eq!(found, Ok(format!("mark {name}")), "{bare}");
        }
    }
}

#[test]
fn a_coloured_name_is_asked_about_in_colour_and_typed_without() {
    let mut ann = Player::among(&["a \x1b[31mred\x1b[0m key", "a tin key"]);
    assert_eq!(ann.complete("zap r"), ["zap red key"]);
    let unasked = "\"key\" is ambiguous. Did you mean \"red key\" or \"tin key\"?";
    assert_eq!(ann.dispatch("zap key").unwrap_err().to_string(), unasked);
    ann.plays(&[
        ("zap key", "Which key? 1) a \x1b[31mred\x1b[0m key or 2) a tin key."),
        ("red", "zap a \x1b[31mred\x1b[0m key"),
    ]);
}

#[test]
fn a_plural_does_not_fit_a_modifier_that_is_spelled_like_it() {
    Player::among(&["an arms dealer", "an arm", "an arm"])
        .plays(&[("mark arms", "mark an arm, an arm")]);
    Player::among(&["an arms dealer"]).plays(&[("mark arms", "mark an arms dealer")]);
}
