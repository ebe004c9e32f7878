//! What the binder and a type with a cursor tell each other, besides words and a verdict.

use super::ArgError;
use crate::text::Token;

/// What may take the words that a value leaves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Follows {
    Nothing,
    Value,
    Text,
    OptionalText,
}

/// The last name in a value, for the next value to check that the two are not one name.
#[derive(Clone, Copy)]
pub(crate) struct LastName {
    pub start: usize,
    /// The end of its value.
    pub end: usize,
    /// How far a name in its own scope would have gone on.
    pub reach: usize,
    /// How many things it stands for.
    pub count: usize,
}

/// Where types are to say what they offer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Probe {
    Nowhere,
    /// At the end of the line, where the player is typing.
    End,
    /// In place of the word at this offset.
    At(usize),
}

/// The values that a type offers in place of `token`.
#[derive(PartialEq)]
pub(crate) struct Offer {
    pub param: usize,
    pub token: Token,
    pub style: Style,
    /// Each value, and another to try if that one will not do.
    pub values: Vec<(String, Option<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// One word or phrase, to be quoted if it needs that.
    Word,
    /// Text for a cursor, which quotes would spoil.
    Raw,
    /// Names of things, which go on from what is typed already.
    Names,
}

/// What the binder learns from a type, besides its verdict.
#[derive(Default)]
pub(crate) struct Notes {
    /// How many of its matches a phrase is to pass over. The first phrase that has several uses this up.
    pub rank: Option<usize>,
    /// Whether that phrase has another match after the one that it gave.
    pub has_next_match: bool,
    /// The end of the last phrase that named things.
    pub phrase_end: Option<usize>,
    pub name: Option<LastName>,
    /// The type needs a parameter that has no words yet, so it must be read again later.
    pub lacks_sibling: bool,
    /// Its end is right, but its value depends on parameters that may yet come.
    pub wants_whole_line: bool,
    /// The question of a sibling, without whose answer the value cannot be read.
    pub(super) sibling_question: Option<ArgError>,
    /// Its parts that are free text, from the first to the last.
    pub(super) text: Option<Token>,
    /// The end of its last part that is not.
    pub(super) checked_to: usize,
}
