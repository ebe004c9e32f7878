//! What a player reads about a bad argument.

#![expect(unused_variables, reason = "only the parameters' names matter here")]

use mudverb::{Problem::*, Reason, prelude::*};

use crate::world::{Player, Sky, World};

struct Messages;
type Realm = World<Messages>;

#[command(role = anyone, ns = "area", alias = "edit")]
fn set(
    _: &mut Cx<Realm>,
    id: u32,
    #[arg(named)] room_start: Option<u32>,
    #[arg(named)] room_end: Option<u32>,
) {
}

#[command(role = anyone, flag = -2)]
fn ban(
    _: &mut Cx<Realm>,
    name: &str,
    #[arg(default = 1, range = 1..=99)] days: u8,
    #[arg(switch)] quiet: bool,
    reason: Rest,
) {
}

#[command(role = anyone, name = "İx")]
fn dotted(_: &mut Cx<Realm>, word: &str, count: u8) {}

#[command(role = anyone, name = "#", flag = AA_IMM_ARGS)]
fn channel(_: &mut Cx<Realm>, number: u8) {}

#[command(role = anyone)]
fn weather(_: &mut Cx<Realm>, sky: Sky, #[arg(named)] over: Player) {}

#[command(role = anyone, pattern = ["{item} in|into {bag}", "{item} down"])]
fn put(_: &mut Cx<Realm>, item: &str, bag: Option<Player>) {}

fn message(line: &str) -> String {
    Realm::new().play(line).unwrap_err().to_string()
}

#[test]
fn a_message_names_the_parameter_the_word_what_was_expected_and_the_usage() {
    assert_eq!(
        message("ban bob 500 spam"),
        "\"500\" will not do for <days>: expected 1 to 99.\n\
         Usage: ban <name> [<days>] [--quiet] <reason>"
    );
    for (line, parts) in [
        ("area set one", &["\"one\"", "<id>", "a number"][..]),
        ("area set 1.5", &["\"1.5\"", "<id>", "whole"]),
        ("area set", &["<id>"]),
        ("area set 1 2", &["\"2\""]),
        ("area set 1 room_end=far", &["\"far\"", "room_end", "a number"]),
        ("area set 1 room_strat=5", &["room_strat", "room_start"]),
        ("ban bob --qiuet spam", &["--qiuet", "--quiet"]),
        ("weather hail", &["\"hail\"", "<sky>", "clear", "cloudy"]),
        ("weather clear over=zed", &["\"zed\"", "over", "a player"]),
        ("weather clear over=ann", &["That is you."]),
    ] {
        let message = message(line);
        let (sentence, _) = message.split_once("\nUsage: ").expect(&message);
        assert!(parts.iter().all(|part| sentence.contains(part)), "{line:?} gave {message:?}");
    }
}

#[test]
fn usage_shows_the_full_name_however_it_was_typed() {
    let area_set = "area set <id> [room_start=<number>] [room_end=<number>]";
    for (line, usage) in [
        ("area set 1 room_strat=5", &[area_set][..]),
        ("AREA edit", &[area_set]),
        ("ba", &["ban <name> [<days>] [--quiet] <reason>"]),
        ("weather", &["weather <sky> over=<player>"]),
    ] {
        assert_eq!(Realm::bad_argument(line).usage, usage);
        assert!(message(line).ends_with(usage[0]), "{}", message(line));
    }
}

#[test]
fn usage_has_a_line_for_each_pattern_and_shows_how_to_type_it() {
    let usage = Realm::bad_argument("put").usage;
    assert_eq!(usage.len(), 2);
    assert!(usage[0].starts_with("put <item> in|into ") && usage[0].contains("<bag>"), "{usage:?}");
    assert_eq!(usage[1], "put <item> down");
    assert!(usage.iter().all(|line| message("put").contains(line)));
}

#[test]
fn ranges_count_bytes_of_the_line_as_it_was_sent() {
    Realm::rejects(&[
        ("area set «x»", Mismatch, Some("id")),
        (" \t area   set  «x» \r\n", Mismatch, Some("id")),
        ("\u{3000}area\u{a0}set\u{3000}«剑»", Mismatch, Some("id")),
        ("\u{feff}area set «x»", Mismatch, Some("id")),
        // The verb is two bytes as typed here, and three as declared.
        ("ix меч «два»", Mismatch, Some("count")),
        ("İX “红 剑” «два»", Mismatch, Some("count")),
        ("  #«x»", Mismatch, Some("number")),
        ("  area set«»", Missing, Some("id")),
        ("  ix меч 1 «лишнее»", LeftOver, None),
    ]);
}

#[test]
fn long_words_are_cut_in_the_text_but_not_in_the_range() {
    for letter in ["x", "剑", "🗡"] {
        let long = letter.repeat(1000);
        for start in ["", "area ", "area set ", "area set 1 ", "area set 1 room_end=", "ix \""] {
            let line = format!("{start}{long}");
            let failure = Realm::new().play(&line).unwrap_err();
            let echoed = failure.to_string().matches(letter).count();
            assert!(echoed <= 45, "{start:?} echoed {echoed} of {letter}");
            match failure.reason() {
                Reason::BadArgument(bad) => {
                    assert!(bad.word.chars().count() <= 41, "{}", bad.word);
                    assert_eq!(bad.range.end, line.len());
                }
                Reason::Unknown { words, .. } => assert!(words.matches(letter).count() <= 40),
                other => panic!("{start:?} gave {other:?}"),
            }
        }
    }
}

#[test]
fn a_word_of_forty_characters_is_echoed_whole() {
    let word = "剑".repeat(40);
    assert_eq!(Realm::bad_argument(&format!("area set {word}")).word, word);
}
