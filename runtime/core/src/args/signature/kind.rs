//! What a parameter's type says about it.

use std::marker::PhantomData;

use super::Param;
use crate::args::{ArgError, Cursor, Source};
use crate::failure::Expectation;

/// Shared by every parameter of one type.
pub struct Kind {
    pub(crate) count: Count,
    pub(crate) reads: Reads,
    pub(crate) is_rest: bool,
    /// That of one value.
    pub(crate) type_name: fn() -> &'static str,
    pub(crate) expected: Expected,
    /// Whether the type can tell where its value ends, so that another slot may follow at once.
    pub(crate) ends_itself: bool,
    /// Whether the game's own code reads it, so that its words may come to mean something else.
    pub(crate) is_hand_written: bool,
    /// Reads a value, and drops it.
    pub(crate) accepts: fn(Source<'_, '_>, &Param) -> Result<(), ArgError>,
    pub(crate) completions: fn(&Cursor<'_>) -> Vec<String>,
}

/// A type's kind in the game `G`.
pub struct KindOf<G>(pub(crate) &'static Kind, pub(crate) PhantomData<fn() -> G>);

impl<G> KindOf<G> {
    /// Whether the type has a fixed list of words.
    pub const fn has_choices(&self) -> bool {
        !self.0.expected.choices.is_empty()
    }

    /// Whether another slot may follow at once.
    pub const fn ends_itself(&self) -> bool {
        self.0.ends_itself
    }

    /// Whether a paused command needs `PartialEq` to tell that a value is still the same.
    pub const fn is_hand_written(&self) -> bool {
        self.0.is_hand_written
    }
}

/// What a type asks for, in messages.
pub struct Expected {
    pub(crate) text: &'static str,
    pub(crate) data: Expectation,
    pub(crate) choices: &'static [&'static str],
}

/// How many values a parameter takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    /// Exactly one.
    One,
    /// Zero or one.
    Optional,
    /// Zero or more.
    Many,
}

/// How a type takes its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Reads {
    /// It judges one word, or a slot's phrase.
    Word,
    /// It judges one word, and has no values to offer.
    Number,
    /// It takes its words from a cursor.
    Words,
    /// The same, and they are one phrase that names one thing.
    Thing,
    /// The same, for any number of things.
    Things,
    /// It accepts any text.
    Text,
    /// It accepts any text, and `2.sword` is no mistyped number to it.
    Noun,
    /// It accepts any text, which completes as a command.
    Command,
    /// It accepts any text, which completes as a topic of help.
    Topic,
}

impl Reads {
    /// Whether the type could not tell a near miss from what the player meant.
    pub(crate) fn is_free_text(self) -> bool {
        matches!(self, Self::Text | Self::Noun | Self::Command | Self::Topic)
    }

    #[inline]
    pub(crate) const fn has_cursor(self) -> bool {
        matches!(self, Self::Words | Self::Thing | Self::Things)
    }
}
