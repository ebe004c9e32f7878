//! Optionals, lists and slots leave enough for what follows.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, Sky, World, outside};

struct GivingBack;
type Realm = World<GivingBack>;

#[command(role = anyone)]
fn pack(cx: &mut Cx<Realm>, things: Vec<&str>, bag: &str, #[arg(switch)] _tight: bool) {
    cx.reply(format!("{}|{bag}", things.join("+")));
}

#[command(role = anyone)]
fn heal(cx: &mut Cx<Realm>, who: Option<&str>, #[arg(range = 1..=99)] amount: u32) {
    cx.reply(format!("{}|{amount}", who.unwrap_or("me")));
}

#[command(role = anyone)]
fn sum(cx: &mut Cx<Realm>, terms: Vec<u8>, last: [u8; 2]) {
    cx.reply(format!("{terms:?}|{last:?}"));
}

#[command(role = anyone)]
fn forecast(cx: &mut Cx<Realm>, places: Vec<&str>, sky: Sky, days: Option<u8>) {
    cx.reply(format!("{}|{sky:?}|{days:?}", places.join("+")));
}

#[command(role = anyone)]
fn predict(_: &mut Cx<Realm>, _place: Option<&str>, _sky: Sky) {}

#[command(role = anyone)]
fn tell(cx: &mut Cx<Realm>, whom: Vec<Player>, text: Rest) {
    cx.reply(format!("{}|{text}", whom.len()));
}

#[derive(Debug, FromArg)]
enum Trader {
    Mira,
}

#[command(role = anyone, pattern = ["{item} to {who}", "{item} to {who} for {price}"])]
fn sell(cx: &mut Cx<Realm>, item: &str, who: Trader, price: Option<u8>) {
    cx.reply(format!("{item}|{who:?}|{price:?}"));
}

#[command(role = anyone, pattern = "{from}-{to}")]
fn span(cx: &mut Cx<Realm>, from: i32, to: i32) {
    cx.reply(format!("{from}|{to}"));
}

#[test]
fn the_first_reading_that_fits_wins() {
    Realm::accepts(&[
        ("pack rope lamp sack", "rope+lamp|sack"),
        ("pack sack", "|sack"),
        ("pack rope --tight \"old sack\" ", "rope|old sack"),
        ("pack rope sack --tight", "rope|sack"),
        ("heal 20", "me|20"),
        ("heal 20 30", "20|30"),
        ("sum 1 2 3 4", "[1, 2]|[3, 4]"),
        ("forecast clear lake cloudy 3", "clear+lake|Cloudy|Some(3)"),
        ("tell bob \"old tom\" hi bob", "2|hi bob"),
    ]);
}

#[test]
fn a_slot_tries_the_next_occurrence_of_its_literal_word() {
    Realm::accepts(&[
        ("sell map to nowhere to mira", "map to nowhere|Mira|None"),
        ("sell map to mira to mira", "map to mira|Mira|None"),
        ("sell gift for you to keep to mira for 5", "gift for you to keep|Mira|Some(5)"),
        ("span 1-5", "1|5"),
        ("span -5--1", "-5|-1"),
        ("span 1–5", "1|5"),
    ]);
}

#[test]
fn the_word_that_is_wrong_is_blamed() {
    Realm::rejects(&[
        ("pack«»", Missing, Some("bag")),
        ("heal bob«»", Missing, Some("amount")),
        ("heal «500»", outside(1, 99), Some("amount")),
        ("heal bob «lots»", Mismatch, Some("amount")),
        ("sum 1 «x» 3", Mismatch, Some("terms")),
        ("forecast lake «clowdy»", Mismatch, Some("sky")),
        ("tell bob«»", Missing, Some("text")),
        ("sell map to «mria»", Mismatch, Some("who")),
        ("sell map to nowhere to «mria»", Mismatch, Some("who")),
        ("sell map to mira for «lots»", Mismatch, Some("price")),
    ]);
}

#[test]
fn every_reading_completes() {
    Realm::completes(&[
        ("sell map to nowhere to m", &["sell map to nowhere to mira"]),
        ("tell bob o", &["tell bob \"old tom\""]),
    ]);
}

#[test]
fn a_literal_word_may_recur_many_times() {
    let reply = Realm::new().play(&format!("sell {}mira", "map to ".repeat(20))).unwrap();
    assert!(reply.ends_with("to map|Mira|None"));
}

#[test]
fn a_long_list_can_give_back_its_last_word() {
    for things in [50, 500, 700, 2000] {
        let reply = Realm::new().play(&format!("pack {}sack", "a ".repeat(things)));
        assert!(reply.is_ok_and(|reply| reply.ends_with("a+a|sack")), "{things} things");
    }
}

#[test]
fn a_parameter_after_free_text_that_could_take_the_word_completes() {
    Realm::completes(&[
        ("forecast clo", &["forecast cloudy"]),
        ("forecast lake hill clo", &["forecast lake hill cloudy"]),
        ("predict clo", &["predict cloudy"]),
    ]);
}
