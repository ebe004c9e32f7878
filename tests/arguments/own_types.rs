//! Derived enums, `FromArg` and type aliases.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, Sky, World, rejected};

struct OwnTypes;
type Realm = World<OwnTypes>;

#[command(role = anyone)]
fn weather(cx: &mut Cx<Realm>, sky: Sky) {
    cx.reply(format!("{sky:?}"));
}

#[derive(Debug, FromArg)]
enum Heading {
    #[arg(alias = "N")]
    North,
    #[arg(alias = ["ne", "nor'east"])]
    NorthEast,
    #[arg(alias = "İl")]
    İleri,
}

#[command(role = anyone)]
fn sail(cx: &mut Cx<Realm>, heading: Heading) {
    cx.reply(format!("{heading:?}"));
}

#[command(role = anyone)]
fn poke(cx: &mut Cx<Realm>, who: Player) {
    cx.reply(who.0.to_string());
}

#[command(role = anyone)]
fn find(cx: &mut Cx<Realm>, #[arg(rest)] who: Player) {
    cx.reply(who.0.to_string());
}

#[command(role = anyone)]
fn as_bob(cx: &mut Cx<Realm>, line: Rest) -> Result<(), Failure> {
    cx.force(1, &line)
}

type Gold = u32;
type Perhaps<T> = Option<T>;
type Skies = Vec<Sky>;
type Word<'a> = &'a str;
type Text<'a> = Rest<'a>;
type Toggle = bool;

#[command(role = anyone)]
fn bet(
    cx: &mut Cx<Realm>,
    who: Word,
    #[arg(range = 1..=9)] gold: Perhaps<Gold>,
    skies: Skies,
    #[arg(switch)] quiet: Toggle,
    note: Perhaps<Text>,
) {
    cx.reply(format!("{who} {gold:?} {skies:?} {quiet} {}", note.as_deref().unwrap_or("-")));
}

/// The game's own types, spelled like those that the library treats specially.
mod lookalikes {
    #[derive(Debug, mudverb::FromArg)]
    pub enum Rest {
        Short,
    }

    #[derive(Debug, mudverb::FromArg)]
    pub enum Option {
        Tent,
    }
}

#[command(role = anyone)]
fn camp(cx: &mut Cx<Realm>, rest: lookalikes::Rest, option: lookalikes::Option) {
    cx.reply(format!("{rest:?} {option:?}"));
}

#[test]
fn an_enum_takes_a_whole_variant_name_in_any_case() {
    Realm::accepts(&[
        ("weather clear", "Clear"),
        ("weather CLOUDY", "Cloudy"),
        ("weather сНЕГ", "Снег"),
    ]);
    Realm::rejects(&[
        ("weather «cloud»", Mismatch, Some("sky")),
        ("weather «clearer»", Mismatch, Some("sky")),
    ]);
}

#[test]
fn a_variant_answers_to_its_words_joined_in_any_way_and_to_its_aliases() {
    for word in ["northeast", "North-East", "north_east", "NE", "nor'east"] {
        Realm::accepts(&[(&format!("sail {word}"), "NorthEast")]);
    }
    Realm::accepts(&[("sail n", "North")]);
    Realm::rejects(&[("sail «nor-th»", Mismatch, Some("heading"))]);
    assert_eq!(Realm::bad_argument("sail up").choices, ["north", "north-east", "ileri"]);
}

#[derive(Debug, FromArg)]
enum Gun {
    AK47,
    Mark12B,
}

#[command(role = anyone)]
fn wield(cx: &mut Cx<Realm>, gun: Gun) {
    cx.reply(format!("{gun:?}"));
}

#[test]
fn a_hyphen_may_stand_where_a_variants_letters_meet_its_digits() {
    Realm::accepts(&[
        ("wield ak47", "AK47"),
        ("wield AK-47", "AK47"),
        ("wield mark_12-b", "Mark12B"),
    ]);
    for word in ["ak4-7", "ak--47", "ak47-", "a-k47"] {
        Realm::rejects(&[(&format!("wield «{word}»"), Mismatch, Some("gun"))]);
    }
}

#[test]
fn a_variant_with_a_dotted_capital_i_can_be_typed() {
    for word in ["İleri", "ileri", "İLERİ", "İl", "il"] {
        Realm::accepts(&[(&format!("sail {word}"), "İleri")]);
    }
}

#[test]
fn an_enums_error_lists_its_choices_and_suggests_the_near_one() {
    let bad = Realm::bad_argument("weather cluody");
    assert_eq!(bad.choices, ["clear", "cloudy", "снег"]);
    assert_eq!(bad.suggestions, ["cloudy"]);
}

#[test]
fn a_games_type_gets_the_word_without_quotes_or_the_whole_rest() {
    Realm::accepts(&[("poke bob", "1"), (r#"poke "old tom""#, "2"), ("find old tom", "2")]);
}

#[test]
fn a_games_type_sees_the_actor() {
    Realm::accepts(&[("as_bob poke ann", "0")]);
    Realm::rejects(&[("poke «ann»", rejected("That is you."), Some("who"))]);
}

#[test]
fn a_games_type_says_what_it_expected_or_why_not() {
    assert_eq!(Realm::bad_argument("poke zed").expected, Some("a player"));
    Realm::rejects(&[
        ("poke «zed»", Mismatch, Some("who")),
        ("find «old tim»", Mismatch, Some("who")),
        ("poke «ghost»", rejected("Ghosts do not play."), Some("who")),
    ]);
}

#[test]
fn a_type_alias_works_like_its_type() {
    Realm::accepts(&[
        ("bet bob", "bob None [] false -"),
        ("bet bob 5 clear cloudy --quiet or  not", "bob Some(5) [Clear, Cloudy] true or  not"),
    ]);
    assert_eq!(Realm::bad_argument("bet bob 10").parameter, Some("gold"));
}

#[test]
fn a_types_spelling_gives_it_no_meaning() {
    Realm::accepts(&[("camp short tent", "Short Tent")]);
    Realm::rejects(&[("camp short«»", Missing, Some("option"))]);
}

#[test]
fn an_error_can_be_carried_into_catch_unwind() {
    let error = ArgError::invalid("No.");
    assert_eq!(std::panic::catch_unwind(|| error.to_string()).unwrap(), "No.");
    assert_eq!(std::panic::catch_unwind(move || error.to_string()).unwrap(), "No.");
}
