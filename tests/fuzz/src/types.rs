//! The game's own argument types.

use std::time::Duration;

use mudverb::prelude::*;

#[derive(Debug, FromArg)]
pub enum Sky {
    Clear,
    Cloudy,
    Снег,
    #[arg(name = "minecraft:acid_rain", alias = "é")]
    AcidRain,
}

#[derive(FromArg)]
pub struct Pos {
    pub x: f32,
    pub y: f32,
    pub z: Option<f32>,
}

#[derive(FromArg)]
pub enum Rule {
    Gravity,
    Weather,
    DayLength,
}

/// A value whose type depends on the parameter `rule`, which may come before or after it.
pub struct Setting;

impl<G: Game> FromWords<G, Self> for Setting {
    fn from_words(words: &mut Words<G>) -> Result<Self, ArgError> {
        match words.sibling("rule") {
            Some(Rule::Gravity) => words.parse::<(i8, bool)>().map(|_| Self),
            Some(Rule::Weather) => words.parse::<Sky>().map(|_| Self),
            Some(Rule::DayLength) => words.parse::<Duration>().map(|_| Self),
            None => words.word().map(|_| Self),
        }
    }
}

/// Text in braces, whatever its spaces and quotes.
pub struct Tag(pub String);

impl<G: Game> FromWords<G, Self> for Tag {
    const EXPECTS: &str = "a tag in braces";

    fn from_words(words: &mut Words<G>) -> Result<Self, ArgError> {
        let close = words.rest().find('}').filter(|_| words.rest().starts_with('{'));
        Ok(Self(words.advance(close.ok_or(ArgError::mismatch())? + 1).into()))
    }

    fn completions(_: &Words<G>) -> Vec<String> {
        vec![r#"{Name:"Big Bob"}"#.into()]
    }
}

/// Perhaps a count, perhaps `of`, then all the words that are left.
pub struct Heap;

impl<G: Game> FromWords<G, Self> for Heap {
    fn from_words(words: &mut Words<G>) -> Result<Self, ArgError> {
        words.parse_optional::<u8>()?;
        if words.peek() == Some("of") {
            words.word()?;
        }
        words.phrase().map(|_| Self)
    }
}

/// Names that look like quotes, keys, switches and pattern words, in several scripts.
const ITEMS: &[&str] = &[
    "sword",
    "red key",
    "ship in bottle",
    "in",
    "5\" nail",
    "dragon’s egg",
    "e=mc2",
    "--dash",
    "İron ßword",
    "меч",
    "剑",
];

#[derive(Debug)]
pub struct Item;

impl<G: Game> FromArg<G> for Item {
    const EXPECTED: &str = "an item";

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        match word {
            "me" => Err(ArgError::invalid("You are no item.")),
            _ if ITEMS.contains(&word) => Ok(Self),
            _ => Err(ArgError::mismatch()),
        }
    }

    fn complete(_: &str, _: &G, _: G::Id) -> Vec<String> {
        ITEMS.iter().map(ToString::to_string).collect()
    }
}
