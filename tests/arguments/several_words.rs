//! Values of several words, and types that read their siblings.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, Sky, World, outside};

struct Several;
type Realm = World<Several>;

#[derive(Debug, FromArg)]
struct Pos(u8, u8, Option<u8>);

#[derive(Debug, FromArg)]
struct Front(Sky, Pos);

#[command(role = anyone)]
fn chart(cx: &mut Cx<Realm>, fronts: Vec<Front>, #[arg(switch)] _all: bool) {
    let fronts = fronts.iter().map(|Front(sky, Pos(x, y, z))| format!("{sky:?} {x} {y} {z:?}"));
    cx.reply(fronts.collect::<Vec<_>>().join("|"));
}

#[command(role = anyone)]
fn light(cx: &mut Cx<Realm>, at: Pos, level: u8) {
    cx.reply(format!("{at:?} {level}"));
}

#[command(role = anyone, pattern = "{pair} at {at}")]
fn meet(cx: &mut Cx<Realm>, pair: (Player, String), at: [u8; 2]) {
    cx.reply(format!("{} {} {at:?}", pair.0.0, pair.1));
}

#[derive(Debug, FromArg)]
enum Rule {
    Gravity,
    Weather,
}

/// A value whose kind depends on the parameter `rule`, as the text that shows it.
struct Setting(String);

impl FromWords<Realm> for Setting {
    fn from_words(words: &mut Words<Realm>) -> Result<Self, ArgError> {
        Ok(Self(match words.sibling("rule") {
            Some(Rule::Gravity) => words.parse::<u8>()?.to_string(),
            Some(Rule::Weather) => format!("{:?}", words.parse::<Sky>()?),
            None => format!("any {}", words.word()?),
        }))
    }
}

#[command(role = anyone)]
#[command(role = anyone, name = "use", pattern = "{value} for {rule}")]
#[command(role = anyone, name = "try", pattern = "{value} {rule}")]
#[command(role = anyone, name = "is", ns = "rule {rule}")]
fn set(cx: &mut Cx<Realm>, rule: Rule, value: Setting) {
    cx.reply(format!("{rule:?} {}", value.0));
}

#[command(role = anyone)]
fn tune(cx: &mut Cx<Realm>, value: Setting, #[arg(named)] _rule: Option<Rule>) {
    cx.reply(value.0);
}

#[command(role = anyone)]
fn reset(cx: &mut Cx<Realm>, #[arg(abbrev)] _rule: Rule, #[arg(named)] to: Setting) {
    cx.reply(to.0);
}

#[command(role = anyone)]
fn alter(cx: &mut Cx<Realm>, #[arg(name = "what")] rule: Rule, value: Setting) {
    cx.reply(format!("{rule:?} {}", value.0));
}

/// Asks for both parameters, its own included, as a careless type might.
struct Mirror;

impl FromWords<Realm> for Mirror {
    fn from_words(words: &mut Words<Realm>) -> Result<Self, ArgError> {
        let _: [Option<Self>; 2] = [words.sibling("left"), words.sibling("right")];
        words.word().map(|_| Self)
    }

    fn completions(words: &Words<Realm>) -> Vec<String> {
        words.sibling::<String>("left").into_iter().collect()
    }
}

#[command(role = anyone)]
fn face(_: &mut Cx<Realm>, _left: Mirror, _right: Mirror) {}

#[command(role = anyone)]
fn echo(_: &mut Cx<Realm>, _left: &str, _right: Mirror) {}

#[test]
fn structs_tuples_and_arrays_read_their_parts_in_turn() {
    Realm::accepts(&[
        ("chart clear 1 2 cloudy 3 4 5", "Clear 1 2 None|Cloudy 3 4 Some(5)"),
        ("chart clear 1 2 --all cloudy 3 4", "Clear 1 2 None|Cloudy 3 4 None"),
        ("light 1 2 3 4", "Pos(1, 2, Some(3)) 4"),
        ("light 1 2 3", "Pos(1, 2, None) 3"),
        ("meet \"old tom\" «a b» at 1 2", "2 a b [1, 2]"),
    ]);
}

#[test]
fn the_part_at_fault_is_blamed() {
    Realm::rejects(&[
        ("chart clear 1 «x»", Mismatch, Some("fronts")),
        ("chart clear 1«»", Missing, Some("fronts")),
        ("chart clear 1 2 «300»", outside(0, 255), Some("fronts")),
        ("light 1 2«»", Missing, Some("level")),
    ]);
    Realm::explains(&[
        ("meet bob at 1 2", "Missing <pair>: expected a word."),
        ("chart clear 1 --all 2", "Missing <fronts>: expected a number."),
        ("light", "Missing <at>: expected a number."),
    ]);
}

#[test]
fn a_sibling_may_be_earlier_later_named_or_before_the_subcommand() {
    Realm::accepts(&[
        ("set gravity 9", "Gravity 9"),
        ("set weather clear", "Weather Clear"),
        ("use 9 for gravity", "Gravity 9"),
        ("try clear weather", "Weather Clear"),
        ("rule weather is clear", "Weather Clear"),
        ("tune 9 rule=gravity", "9"),
        ("tune --rule weather clear", "Clear"),
        ("tune 9", "any 9"),
        ("reset to=9 gravity", "9"),
    ]);
    Realm::rejects(&[
        ("set gravity «clear»", Mismatch, Some("value")),
        ("use «300» for gravity", outside(0, 255), Some("value")),
        ("try «9» weather", Mismatch, Some("value")),
        ("tune «9» rule=weather", Mismatch, Some("value")),
        ("use 9 for «gravty»", Mismatch, Some("rule")),
    ]);
}

#[test]
fn a_sibling_that_is_abbreviated_or_renamed_is_still_seen() {
    Realm::accepts(&[("reset grav to=9", "9"), ("alter gravity 9", "Gravity 9")]);
}

#[test]
fn siblings_that_ask_for_each_other_end() {
    Realm::accepts(&[("face a b", "")]);
}

#[test]
fn a_type_that_completes_also_suggests() {
    Realm::suggests(&[("set gravty", &["gravity"]), ("set weather claer", &["clear"])]);
    Realm::completes(&[
        ("set weather clo", &["set weather cloudy"]),
        ("set gravity clo", &[]),
        ("rule weather is clo", &["rule weather is cloudy"]),
        ("tune rule=weather clo", &["tune rule=weather cloudy"]),
        ("reset weather to=clo", &["reset weather to=cloudy"]),
    ]);
}

#[test]
fn a_later_sibling_is_seen_when_suggesting() {
    Realm::suggests(&[
        ("use claer for weather", &["clear"]),
        ("tune claer rule=weather", &["clear"]),
    ]);
}

#[test]
fn the_first_part_of_a_value_completes() {
    Realm::completes(&[
        ("chart clo", &["chart cloudy"]),
        ("chart clear 1 2 clo", &["chart clear 1 2 cloudy"]),
        ("meet o", &["meet \"old tom\""]),
    ]);
}

#[test]
fn a_type_sees_its_siblings_when_it_offers_whole_values() {
    Realm::completes(&[
        ("face north n", &["face north north"]),
        ("echo north n", &["echo north north"]),
    ]);
}

#[test]
fn a_word_too_many_in_a_slot_is_the_one_blamed() {
    Realm::rejects(&[
        ("meet bob a at 1 2 «3»", LeftOver, None),
        ("meet bob a «b» at 1 2", LeftOver, None),
    ]);
}

#[test]
fn the_first_part_of_a_value_brings_suggestions() {
    Realm::suggests(&[
        ("chart clear 1 2 clowdy 3 4", &["cloudy"]),
        ("meet bbo a at 1 2", &["bob"]),
    ]);
}
