//! Lines with several readings: which one runs, and which one is blamed when none does.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Phrase, Player, Sky, World, outside, rejected};

struct Readings;
type Realm = World<Readings>;

/// One number if the parameter `sky` is `clear`, and else two.
#[derive(Debug)]
struct Level(Vec<u8>);

impl FromWords<Realm> for Level {
    fn from_words(words: &mut Words<Realm>) -> Result<Self, ArgError> {
        match words.sibling("sky") {
            Some(Sky::Clear) => words.parse::<u8>().map(|one| Self(vec![one])),
            _ => words.parse::<[u8; 2]>().map(|two| Self(two.into())),
        }
    }
}

#[command(role = anyone)]
fn mix(cx: &mut Cx<Realm>, levels: Vec<Level>, sky: Sky) {
    cx.reply(format!("{levels:?} {sky:?}"));
}

#[command(role = anyone)]
fn set(cx: &mut Cx<Realm>, places: Vec<&str>, sky: Option<Sky>, level: Level) {
    cx.reply(format!("{places:?} {sky:?} {:?}", level.0));
}

#[command(role = anyone, name = "warn", overload, priority = 1)]
#[command(role = anyone, name = "tip", overload)]
fn warn_anyone(cx: &mut Cx<Realm>, name: &str, times: u8) {
    cx.reply(format!("{name} {times}"));
}

#[command(role = anyone, name = "warn", overload)]
#[command(role = anyone, name = "tip", overload, priority = 1)]
fn warn_player(cx: &mut Cx<Realm>, who: Player) {
    cx.reply(format!("{who:?}"));
}

#[command(role = anyone, name = "cast", overload, priority = 1)]
fn cast_spell(cx: &mut Cx<Realm>, spell: &str, power: u8) {
    cx.reply(format!("{spell} {power}"));
}

#[command(role = anyone, name = "cast", overload)]
fn cast_sky(cx: &mut Cx<Realm>, sky: Sky) {
    cx.reply(format!("{sky:?}"));
}

#[command(role = anyone, pattern = ["{who} to {sky}", "{who}"])]
fn send(cx: &mut Cx<Realm>, who: Player, sky: Option<Sky>) {
    cx.reply(format!("{who:?} {sky:?}"));
}

#[command(role = anyone, pattern = "{count} {who} to {to}")]
fn pay(cx: &mut Cx<Realm>, #[arg(range = 1..=9)] count: Option<u8>, who: Option<Player>, to: &str) {
    cx.reply(format!("{count:?} {who:?} {to}"));
}

#[command(role = anyone, pattern = ["{item} to {who}", "{item}"])]
fn give(
    cx: &mut Cx<Realm>,
    item: &str,
    who: Option<Player>,
    #[arg(named)] note: Option<&str>,
    #[arg(switch)] quiet: bool,
) {
    cx.reply(format!("{item} {who:?} {note:?} {quiet}"));
}

#[command(role = anyone, pattern = "to : {text}")]
fn memo(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(text);
}

#[command(role = anyone, pattern = "{who}={text}")]
fn page(cx: &mut Cx<Realm>, who: &str, text: Rest, #[arg(named)] sky: Option<Sky>) {
    cx.reply(format!("{who} {text} {sky:?}"));
}

#[command(role = anyone)]
fn dig(
    cx: &mut Cx<Realm>,
    room: &str,
    #[arg(named)] sky: Sky,
    #[arg(named)] title: Option<&str>,
    #[arg(switch, short = 'q')] quiet: bool,
) {
    cx.reply(format!("{room} {sky:?} {title:?} {quiet}"));
}

#[command(role = anyone)]
fn mail(cx: &mut Cx<Realm>, #[arg(sep = ',')] to: Vec<Player>) {
    cx.reply(format!("{to:?}"));
}

#[command(role = anyone)]
fn stock(
    cx: &mut Cx<Realm>,
    count: Option<u8>,
    pair: Option<(String, u8)>,
    other: Option<(u8, String, Sky)>,
    note: Vec<&str>,
) {
    cx.reply(format!("{count:?} {pair:?} {other:?} {note:?}"));
}

#[command(role = anyone, pattern = "{dice} {count} {item} to {who}")]
fn deal(cx: &mut Cx<Realm>, dice: Vec<u8>, count: u8, item: &str, who: Player) {
    cx.reply(format!("{dice:?} {count} {item} {who:?}"));
}

#[command(role = anyone, pattern = "{items} to {who}")]
fn toss(cx: &mut Cx<Realm>, items: Vec<&str>, who: Player) {
    cx.reply(format!("{items:?} {who:?}"));
}

#[command(role = anyone)]
fn rank(cx: &mut Cx<Realm>, #[arg(range = 1..=9)] ranks: Vec<u8>, skies: Vec<[Sky; 2]>, last: u8) {
    cx.reply(format!("{ranks:?} {skies:?} {last}"));
}

#[test]
fn an_unknown_name_says_more_than_what_is_missing_after_free_text() {
    Realm::explains(&[
        ("warn x", "\"x\" will not do for <who>: expected a player."),
        ("tip x", "\"x\" will not do for <who>: expected a player."),
        // Any word would be no sky, so that shows less.
        ("cast x", "Missing <power>: expected a number."),
    ]);
}

#[test]
fn a_missing_literal_word_is_blamed_unless_the_words_before_it_are_wrong() {
    Realm::explains(&[
        ("pay 1 x", "\"x\" will not do for <who>: expected a player."),
        ("pay 1 bob market", "Missing the word \"to\"."),
        ("deal 2 rope", "Missing the word \"to\"."),
        ("send x y", "\"x y\" will not do for <who>: expected a player."),
        ("toss rope to x", "\"x\" will not do for <who>: expected a player."),
        ("toss rope to to x", "\"x\" will not do for <who>: expected a player."),
        ("toss rope lamp to", "Missing <who>: expected a player."),
    ]);
}

#[test]
fn an_invalid_value_or_an_open_quote_says_more_than_a_mismatch() {
    Realm::rejects(&[
        ("pay «ann»", rejected("That is you."), Some("who")),
        ("pay «50»", outside(1, 9), Some("count")),
        ("rank «50» 2", outside(1, 9), Some("ranks")),
        ("send old «\"tom»", UnclosedQuote, Some("who")),
    ]);
}

#[test]
fn a_value_sees_the_sibling_of_the_reading_that_is_being_tried() {
    Realm::accepts(&[
        ("set clear 1", "[] Some(Clear) [1]"),
        ("set cloudy inn clear 2", "[\"cloudy\", \"inn\"] Some(Clear) [2]"),
        ("mix 2 1 clear", "[Level([2]), Level([1])] Clear"),
    ]);
    Realm::explains(&[
        ("set cloudy x 1", "Missing <level>: expected a number."),
        ("set 1 cloudy x clear", "Missing <level>: expected a number."),
        ("mix 3 cloudy 2 3 clear", "\"cloudy\" will not do for <levels>: expected a number."),
    ]);
}

#[test]
fn text_inside_a_tuple_is_refused_a_word_that_a_number_gave_back() {
    Realm::accepts(&[("stock 2 1 x clear", "Some(2) None Some((1, \"x\", Clear)) []")]);
    Realm::explains(&[("stock 2 1", "Missing <pair>: expected a number.")]);
}

#[test]
fn a_word_with_a_sign_is_a_key_only_where_it_could_be_one() {
    Realm::accepts(&[
        ("dig a.b=c sky=clear", "a.b=c Clear None false"),
        ("dig x sky=clear --title a=b", "x Clear Some(\"a=b\") false"),
        ("page bob=hi", "bob hi None"),
    ]);
    Realm::explains(&[
        ("dig x", "Missing <sky>: expected clear, cloudy or снег."),
        ("dig a-b=c sky=clear", "There is no option \"a-b\"."),
        ("dig x sky=clear title= a=b", "Missing <title>: expected a word."),
        ("dig x sky=clear --title --deep", "Missing <title>: expected a word."),
    ]);
}

#[test]
fn a_literal_word_is_found_after_a_switch_and_before_a_mark_but_not_as_a_keys_value() {
    Realm::accepts(&[("memo to:hi", "hi"), ("give --note to key", "key None Some(\"to\") false")]);
    Realm::explains(&[("give --quiet to", "Missing <item>: expected a word.")]);
}

#[test]
fn a_phrase_in_a_list_completes_after_its_space() {
    Realm::completes(&[("mail old ", &["mail old tom"])]);
}

#[command(role = anyone, overload, priority = 1, pattern = "{_load} to {_who}")]
fn haul(cx: &mut Cx<Realm>, _load: Phrase, _who: Player) {
    cx.reply("hauled");
}

#[command(role = anyone, overload, name = "haul")]
fn haul_anything(cx: &mut Cx<Realm>, _text: Rest) {
    cx.reply("anything");
}

#[test]
fn a_line_with_too_many_readings_fails_and_reaches_no_other_overload() {
    let line = |phrases, who| format!("haul {}{who}", "map to ".repeat(phrases));
    Realm::accepts(&[(&line(5, "bob"), "hauled"), (&line(5, "nobody"), "anything")]);
    assert_eq!(Realm::bad_argument(&line(200, "bob")).problem, TooManyReadings);
}

/// It accepts any text, and reads a number if one is there.
#[derive(Debug)]
struct Flourish;

impl FromWords<Realm> for Flourish {
    fn from_words(words: &mut Words<Realm>) -> Result<Self, ArgError> {
        words.parse_optional::<u8>().map(|_| Self)
    }
}

#[command(role = anyone)]
fn wave(cx: &mut Cx<Realm>, flourishes: Vec<Flourish>, who: Player) {
    cx.reply(format!("{} {who:?}", flourishes.len()));
}

#[test]
fn a_value_of_no_words_is_no_part_of_a_list() {
    Realm::accepts(&[("wave bob", "0 Player(1)"), ("wave 1 2 bob", "2 Player(1)")]);
}
