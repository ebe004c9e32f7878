//! `Option`, `Vec`, defaults and ranges, and when a word is passed on.

use std::ops::Bound::{Excluded, Included, Unbounded};

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, World, outside, rejected};

struct Optional;
type Realm = World<Optional>;

#[command(role = anyone)]
fn ban(cx: &mut Cx<Realm>, name: &str, #[arg(default = 1, range = 1..=99)] days: u8, why: Rest) {
    cx.reply(format!("{name}|{days}|{why}"));
}

#[command(role = anyone)]
fn tip(cx: &mut Cx<Realm>, who: Option<Player>, amount: Option<f32>, note: Option<Rest>) {
    cx.reply(format!("{:?} {amount:?} {:?}", who.map(|who| who.0), note.as_deref()));
}

#[command(role = anyone)]
fn roll(cx: &mut Cx<Realm>, #[arg(range = 2..=20)] dice: Vec<u8>, label: Option<&str>) {
    cx.reply(format!("{dice:?} {label:?}"));
}

#[command(role = anyone)]
fn drop(cx: &mut Cx<Realm>, count: Option<u32>, item: &str) {
    cx.reply(format!("{count:?} {item}"));
}

#[command(role = anyone)]
fn wait(cx: &mut Cx<Realm>, turns: Option<u32>) {
    cx.reply(format!("{turns:?}"));
}

#[command(role = anyone)]
fn aim(
    cx: &mut Cx<Realm>,
    #[arg(range = 0.0..1.0)] force: f32,
    #[arg(default = -1, range = -5..)] height: i32,
    #[arg(default = "door")] target: &str,
) {
    cx.reply(format!("{force} {height} {target}"));
}

#[test]
fn a_mismatch_passes_the_word_on() {
    Realm::accepts(&[
        ("ban bob 7 much spam", "bob|7|much spam"),
        ("ban bob much spam", "bob|1|much spam"),
        ("tip", "None None None"),
        ("tip bob 2 thanks", r#"Some(1) Some(2.0) Some("thanks")"#),
        ("tip 2", "None Some(2.0) None"),
        ("tip ghost story", r#"None None Some("ghost story")"#),
        ("drop coin", "None coin"),
        ("drop 3 coin", "Some(3) coin"),
    ]);
}

#[test]
fn an_invalid_word_is_never_passed_on() {
    Realm::rejects(&[
        ("ban bob «500» spam", outside(1, 99), Some("days")),
        ("ban bob «100» spam", outside(1, 99), Some("days")),
        ("ban bob «0» spam", outside(1, 99), Some("days")),
        ("ban bob «-3» spam", outside(1, 99), Some("days")),
        ("ban bob «1.5» spam", NotWhole, Some("days")),
        ("ban bob «1,000» spam", NotWhole, Some("days")),
        ("tip bob «NaN» thanks", NotFinite, Some("amount")),
        ("tip «ann» 2", rejected("That is you."), Some("who")),
        ("drop «4294967296» coin", outside(0, u32::MAX), Some("count")),
        ("roll 6 «21»", outside(2, 20), Some("dice")),
    ]);
}

#[test]
fn an_unclosed_quote_passes_an_optional_parameter_to_reach_rest() {
    // Free text may hold any quotes, and a quote is not a number's kind of word.
    Realm::accepts(&[(r#"ban bob "so rude"#, r#"bob|1|"so rude"#)]);
}

#[test]
fn a_vec_takes_words_until_one_is_not_its_kind() {
    Realm::accepts(&[
        ("roll", "[] None"),
        ("roll 2 6 20", "[2, 6, 20] None"),
        ("roll 6 6 luck", r#"[6, 6] Some("luck")"#),
    ]);
    Realm::rejects(&[("roll 6 luck «6»", LeftOver, None)]);
}

#[test]
fn a_number_gives_no_word_back_to_free_text() {
    Realm::rejects(&[("drop 3«»", Missing, Some("item")), ("ban bob 7«»", Missing, Some("why"))]);
}

#[test]
fn a_word_that_nothing_takes_is_blamed_on_the_parameter_that_passed_it() {
    Realm::rejects(&[("wait «ages»", Mismatch, Some("turns"))]);
}

#[test]
fn defaults_fill_in_and_ranges_keep_their_ends() {
    Realm::accepts(&[
        ("ban bob 1 x", "bob|1|x"),
        ("ban bob 99 x", "bob|99|x"),
        ("aim 0", "0 -1 door"),
        ("aim .5 -5 orc", "0.5 -5 orc"),
    ]);
    let unit = OutOfRange { min: Included("0".into()), max: Excluded("1".into()) };
    let above = OutOfRange { min: Included("-5".into()), max: Unbounded };
    Realm::rejects(&[("aim «1»", unit, Some("force")), ("aim 0 «-6»", above, Some("height"))]);
}
