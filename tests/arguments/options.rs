//! Named arguments and switches.

use mudverb::{Problem::*, prelude::*};

use crate::world::{World, outside};

struct Options;
type Realm = World<Options>;

#[command(role = anyone, ns = "area")]
fn set(
    cx: &mut Cx<Realm>,
    id: u32,
    #[arg(named)] room_start: Option<u32>,
    #[arg(named)] room_end: Option<u32>,
) {
    cx.reply(format!("{id} {room_start:?} {room_end:?}"));
}

#[command(role = anyone)]
fn dig(
    cx: &mut Cx<Realm>,
    #[arg(named)] title: &str,
    #[arg(named, default = 1, range = 1..=9)] size: u8,
    #[arg(named)] r#type: Option<char>,
) {
    cx.reply(format!("{title}|{size}|{}", r#type.unwrap_or('-')));
}

#[command(role = anyone)]
fn tp(cx: &mut Cx<Realm>, x: f32, y: f32, #[arg(switch)] quiet: bool) {
    cx.reply(format!("{x} {y} {quiet}"));
}

#[command(role = anyone)]
fn purge(cx: &mut Cx<Realm>, #[arg(switch)] dry_run: bool, things: Vec<&str>) {
    cx.reply(format!("{dry_run} {}", things.join("|")));
}

#[command(role = anyone)]
fn mail(
    cx: &mut Cx<Realm>,
    who: &str,
    #[arg(named, default = 0)] gold: u32,
    #[arg(switch)] urgent: bool,
    text: Rest,
) {
    cx.reply(format!("{who}|{gold}|{urgent}|{text}"));
}

#[test]
fn keys_come_in_any_order_and_anywhere() {
    Realm::accepts(&[
        ("area set 1 room_start=1000 room_end=1100", "1 Some(1000) Some(1100)"),
        ("area set 1 room_end=1100 room_start=1000", "1 Some(1000) Some(1100)"),
        ("area set room_end=5 1", "1 None Some(5)"),
        ("area set 1 room-end=5", "1 None Some(5)"),
        ("area set 1 ROOM_END=5", "1 None Some(5)"),
        ("area set 1", "1 None None"),
    ]);
}

#[test]
fn a_value_is_all_that_follows_the_first_equals_sign() {
    Realm::accepts(&[
        (r#"dig title="New  Area" size=3"#, "New  Area|3|-"),
        ("dig title=“洞 穴” type=x", "洞 穴|1|x"),
        ("dig title=e=mc2", "e=mc2|1|-"),
        (r#"dig title="a size=3""#, "a size=3|1|-"),
        ("dig title=--deep", "--deep|1|-"),
    ]);
}

#[test]
fn a_bad_value_is_blamed_on_its_key() {
    for (line, problem, key) in [
        ("area set 1 room_end=far", Mismatch, "room_end"),
        ("dig title=x size=10", outside(1, 9), "size"),
        (r#"dig --title "New Area"#, UnclosedQuote, "title"),
        ("dig size=2", Missing, "title"),
        ("dig title=", Missing, "title"),
    ] {
        let bad = Realm::bad_argument(line);
        assert_eq!((bad.problem, bad.parameter), (problem, Some(key)), "{line}");
        assert_eq!(bad.range.end, line.len(), "{line}");
    }
}

#[test]
fn an_unknown_or_repeated_option_is_an_error() {
    for (line, problem, word) in [
        ("area set 1 room_strat=5", UnknownOption, "room_strat"),
        ("area set id=1", UnknownOption, "id"),
        ("area set 1 room_end=5 room_end=5", RepeatedOption, "room_end"),
        ("area set 1 room_end=5 room-end=6", RepeatedOption, "room-end"),
        ("tp 1 2 --loud", UnknownOption, "--loud"),
        ("tp --quiet 1 2 --quiet", RepeatedOption, "--quiet"),
        ("purge --dry orc", UnknownOption, "--dry"),
        ("mail bob --urgnet hello", UnknownOption, "--urgnet"),
        ("mail bob glod=5 hello", UnknownOption, "glod"),
        ("mail bob --glod 5 hello", UnknownOption, "--glod"),
        ("mail bob urgent=yes hello", UnknownOption, "urgent"),
    ] {
        let bad = Realm::bad_argument(line);
        assert_eq!((bad.problem, bad.word.as_str()), (problem, word), "{line}");
        assert_eq!(Some(bad.range.start), line.rfind(word), "{line}");
    }
}

#[test]
fn a_switch_stands_anywhere_and_a_negative_number_is_not_one() {
    Realm::accepts(&[
        ("tp -5 -.5 --quiet", "-5 -0.5 true"),
        ("tp -5 --quiet -.5", "-5 -0.5 true"),
        ("tp --QUIET -5 -.5", "-5 -0.5 true"),
        ("tp -5 -.5", "-5 -0.5 false"),
        ("purge orc --dry-run rat", "true orc|rat"),
        ("purge --dry_run -5", "true -5"),
    ]);
}

#[test]
fn a_quoted_word_is_never_an_option() {
    Realm::accepts(&[
        (r#"purge "--dry-run" "a=b""#, "false --dry-run|a=b"),
        (r#"mail "gold=5" hello"#, "gold=5|0|false|hello"),
    ]);
}

#[test]
fn options_end_where_rest_begins() {
    Realm::accepts(&[
        ("mail --urgent bob gold=5 for  you", "bob|5|true|for  you"),
        ("mail bob send gold=5 --urgent now", "bob|0|false|send gold=5 --urgent now"),
        ("mail bob --urgent so --urgent x=1", "bob|0|true|so --urgent x=1"),
        ("mail bob =) hi", "bob|0|false|=) hi"),
        ("mail bob -- hi", "bob|0|false|-- hi"),
    ]);
    Realm::rejects(&[("mail bob gold=5 --urgent«»", Missing, Some("text"))]);
}
