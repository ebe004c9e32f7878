//! Patterns: phrases between literal words.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Phrase, Player, Sky, World, outside, rejected};

struct Patterns;
type Realm = World<Patterns>;

#[command(role = anyone, pattern = "{item} in|into {bag}")]
fn put(cx: &mut Cx<Realm>, item: &str, bag: String) {
    cx.reply(format!("{item}|{bag}"));
}

// The slots are in another order than the parameters.
#[command(role = anyone, pattern = "{count} {item} to {who}")]
fn give(
    cx: &mut Cx<Realm>,
    who: Player,
    item: Noun,
    #[arg(default = 1, range = 1..=99)] count: u8,
) {
    cx.reply(format!("{count}|{}|{}", item.name().unwrap_or("*"), who.0));
}

#[command(role = anyone, pattern = "{sky} {hours} {place}")]
fn forecast(cx: &mut Cx<Realm>, sky: Sky, hours: u8, place: &str) {
    cx.reply(format!("{sky:?}|{hours}|{place}"));
}

// Listed from the fewest literal words to the most, the reverse of the order to try them in.
#[command(role = anyone, pattern = ["{thing}", "at {thing}", "at {thing} through {lens}"])]
fn look(cx: &mut Cx<Realm>, thing: &str, lens: Option<&str>) {
    cx.reply(format!("{thing}|{}", lens.unwrap_or("-")));
}

#[command(role = anyone, pattern = ["{song} for {who}", "{song}"])]
fn sing(cx: &mut Cx<Realm>, song: &str, who: Option<Player>) {
    cx.reply(format!("{song}|{:?}", who.map(|who| who.0)));
}

#[command(role = anyone, pattern = ["at {who}", "{who} from {place}", "{who}"])]
fn wave(_: &mut Cx<Realm>, who: Player, place: Option<&str>) {
    panic!("waved at {who:?} from {place:?}");
}

#[command(role = anyone, pattern = ["{sky} at {hour}", "{who} to {sky}"])]
fn wish(_: &mut Cx<Realm>, sky: Sky, hour: Option<u8>, who: Option<Player>) {
    panic!("wished {who:?} {sky:?} at {hour:?}");
}

#[command(role = anyone, pattern = ["{count} {item} from {bag}", "{count} {item}"])]
fn take(
    cx: &mut Cx<Realm>,
    #[arg(default = 1, range = 1..=20)] count: u8,
    item: &str,
    bag: Option<&str>,
) {
    cx.reply(format!("{count}|{item}|{}", bag.unwrap_or("-")));
}

#[command(role = anyone, pattern = ["{lamp} on {table}", "{lamp} by {table}", "{lamp} on"])]
fn set(cx: &mut Cx<Realm>, lamp: &str, table: Option<&str>) {
    cx.reply(format!("{lamp}|{}", table.unwrap_or("-")));
}

#[command(role = anyone, pattern = ["to {who} {text}", "{text}"])]
fn say(cx: &mut Cx<Realm>, who: Option<u8>, text: Rest) {
    cx.reply(format!("{who:?}|{text}"));
}

#[command(role = anyone, pattern = "{lamp} off")]
fn turn(cx: &mut Cx<Realm>, lamp: &str) {
    cx.reply(lamp);
}

#[command(role = anyone, name = "дать", pattern = "{item} для {who}")]
fn give_in_russian(cx: &mut Cx<Realm>, item: &str, who: &str) {
    cx.reply(format!("{item}|{who}"));
}

#[command(role = anyone, pattern = "{who} about {topic}")]
fn ask(cx: &mut Cx<Realm>, who: &str, #[arg(switch)] loud: bool, topic: Rest) {
    cx.reply(format!("{who}|{loud}|{topic}"));
}

#[command(role = anyone, pattern = "{item} to {who}")]
fn sell(
    cx: &mut Cx<Realm>,
    item: &str,
    who: &str,
    #[arg(named, default = 0)] price: u32,
    #[arg(switch)] quiet: bool,
) {
    cx.reply(format!("{item}|{who}|{price}|{quiet}"));
}

#[command(role = anyone, pattern = "{a} in {b} in {c} out")]
fn nest(cx: &mut Cx<Realm>, a: Phrase, b: Phrase, c: Phrase) {
    cx.reply(format!("{} {} {}", a.0, b.0, c.0));
}

#[test]
fn a_slot_takes_a_whole_phrase_with_its_spacing() {
    Realm::accepts(&[
        ("put red key in old bag", "red key|old bag"),
        ("put red key into old bag", "red key|old bag"),
        ("put   red  key \t INTO   old\tbag ", "red  key|old\tbag"),
        ("put dragon's 剑 in bag", "dragon's 剑|bag"),
        ("ДАТЬ старый меч ДЛЯ Ивана", "старый меч|Ивана"),
        ("turn brass lamp off", "brass lamp"),
    ]);
}

#[test]
fn a_slot_ends_at_the_first_whole_unquoted_literal() {
    Realm::accepts(&[
        ("put ship in bottle in bag", "ship|bottle in bag"),
        ("put ship into bottle in bag", "ship|bottle in bag"),
        ("put tin ingot in bin", "tin ingot|bin"),
        (r#"put "ship in bottle" in "old bag""#, "ship in bottle|old bag"),
        (r#"put "in" in bag"#, "in|bag"),
    ]);
}

#[test]
fn a_missing_part_is_named() {
    Realm::rejects(&[
        ("put key in«»", Missing, Some("bag")),
        ("put«»", Missing, Some("item")),
        ("turn lamp off «now»", LeftOver, None),
    ]);
    let bad = Realm::bad_argument("put in bag");
    assert_eq!((bad.problem, bad.parameter), (Missing, Some("item")));
    assert_eq!(Realm::bad_argument("put red key").problem, MissingWord { words: &["in", "into"] });
    assert_eq!(Realm::bad_argument(r#"put "red key in bag"#).problem, UnclosedQuote);
}

#[test]
fn a_bad_phrase_is_blamed_whole() {
    Realm::rejects(&[("give key to «old  tim»", Mismatch, Some("who"))]);
}

#[test]
fn a_one_word_slot_may_touch_the_next() {
    Realm::accepts(&[
        ("give 3 gold coins to old tom", "3|gold coins|2"),
        ("give gold coins to bob", "1|gold coins|1"),
        ("give 2.red key to bob", "1|red key|1"),
        ("give all to bob", "1|*|1"),
        ("forecast cloudy 3 the high moor", "Cloudy|3|the high moor"),
    ]);
    Realm::rejects(&[
        ("give «100» coins to bob", outside(1, 99), Some("count")),
        ("forecast clear «soon» the moor", Mismatch, Some("hours")),
    ]);
}

#[test]
fn the_pattern_with_more_literal_words_goes_first() {
    Realm::accepts(&[
        ("look full moon", "full moon|-"),
        ("look at full moon", "full moon|-"),
        ("look at full moon through old glass", "full moon|old glass"),
    ]);
}

#[test]
fn plain_text_does_not_take_the_word_that_a_longer_pattern_matched() {
    Realm::accepts(&[
        ("sing tea for bob", "tea|Some(1)"),
        (r#"sing "tea for two""#, "tea for two|None"),
    ]);
    Realm::rejects(&[
        ("sing tea for «two»", Mismatch, Some("who")),
        ("sing tea for «ann»", rejected("That is you."), Some("who")),
    ]);
}

#[test]
fn a_shorter_pattern_does_not_make_a_name_of_the_word_at_which_the_line_ends() {
    Realm::rejects(&[
        ("take 2 red key from«»", Missing, Some("bag")),
        ("sing tea FOR«»", Missing, Some("who")),
        ("look at«»", Missing, Some("thing")),
        ("say to«»", Missing, Some("text")),
        ("look at moon through«»", Missing, Some("lens")),
    ]);
    Realm::accepts(&[
        (r#"sing "what it is for""#, "what it is for|None"),
        (r#"sing "for""#, "for|None"),
        ("set lamp on", "lamp|-"),
        ("set lamp by add on", "lamp|add on"),
    ]);
}

#[test]
fn a_bad_value_says_more_than_the_words_of_patterns_that_were_not_meant() {
    Realm::rejects(&[
        ("wave «tim»", Mismatch, Some("who")),
        ("wave «ghost»", rejected("Ghosts do not play."), Some("who")),
        ("wave at «tim»", Mismatch, Some("who")),
        ("take «99» cell", outside(1, 20), Some("count")),
        ("take «99» cell from box", outside(1, 20), Some("count")),
    ]);
}

#[test]
fn the_missing_word_is_that_of_the_pattern_whose_slot_was_filled() {
    Realm::rejects(&[
        ("wish clear«»", MissingWord { words: &["at"] }, None),
        ("wish bob«»", MissingWord { words: &["to"] }, None),
    ]);
}

#[test]
fn options_stand_among_the_slots() {
    for line in [
        "sell --quiet price=5 red key to old tom",
        "sell red key price=5 --quiet to old tom",
        "sell red key --quiet to price=5 old tom",
        "sell red key to old tom price=5 --quiet",
    ] {
        Realm::accepts(&[(line, "red key|old tom|5|true")]);
    }
    Realm::rejects(&[("sell key to tom «--loud»", UnknownOption, None)]);
}

#[test]
fn an_option_inside_a_phrase_is_neither_kept_as_text_nor_drops_a_word() {
    // A phrase is a slice of the line, so it cannot close up around the option.
    let played = Realm::new().play("sell red --quiet key to tom");
    assert_eq!(played.map_err(|failure| failure.kind()), Err(mudverb::FailureKind::BadArgument));
}

#[test]
fn rest_in_a_slot_is_free_text() {
    Realm::accepts(&[
        (r#"ask old tom about "it  --loud now"#, r#"old tom|false|"it  --loud now"#),
        ("ask tom --loud about about", "tom|true|about"),
    ]);
}

#[test]
fn a_full_line_of_literals_is_parsed_once_and_not_split_every_way() {
    for (end, fits) in [("out", true), ("inn", false)] {
        let line = format!("nest a in b{} x {end}", " in".repeat(1359));
        let line = format!("{line:4096}");
        let mut realm = Realm::new();
        let reply = realm.play(&line).ok();
        assert_eq!(reply.as_deref(), fits.then_some("1 1 4075"));
        assert!(realm.parsed.get() <= 2 * line.len(), "{} bytes parsed", realm.parsed.get());
    }
    let line = format!("put {}", "in ".repeat(1364));
    assert_eq!((line.len(), Realm::bad_argument(&line).parameter), (4096, Some("item")));
}

#[command(role = anyone, pattern = ["{who} re: {topic}", "re: {topic}"])]
fn memo(cx: &mut Cx<Realm>, who: Option<&str>, topic: Rest) {
    cx.reply(format!("{}|{topic}", who.unwrap_or("all")));
}

#[test]
fn a_word_that_ends_in_punctuation_needs_no_space_after_it() {
    Realm::accepts(&[
        ("memo re: tea", "all|tea"),
        ("memo RE:tea", "all|tea"),
        ("memo old ann re:tea at five", "old ann|tea at five"),
        ("memo score: 3 re：tea", "score: 3|tea"),
    ]);
}
