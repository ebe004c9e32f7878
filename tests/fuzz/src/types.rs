//! The game's own argument types.

use mudverb::prelude::*;

use crate::Realm;

#[derive(Debug, FromArg)]
pub enum Sky {
    Clear,
    Cloudy,
    Снег,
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

impl FromArg<Realm> for Item {
    const EXPECTED: &str = "an item";

    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        match word {
            "me" => Err(ArgError::invalid("You are no item.")),
            _ if ITEMS.contains(&word) => Ok(Self),
            _ => Err(ArgError::mismatch()),
        }
    }

    fn complete(_: &str, _: &Realm, _: usize) -> Vec<String> {
        ITEMS.iter().map(ToString::to_string).collect()
    }
}
