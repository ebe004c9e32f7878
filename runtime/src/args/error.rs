use std::borrow::Cow;
use std::error::Error;
use std::fmt;
use std::ops::Bound;

use crate::text::Token;

/// Why a type turned its words down.
///
/// Only a mismatch lets an optional parameter pass a word on to the next one.
#[derive(Clone)]
pub struct ArgError {
    pub(super) fault: Fault,
    /// The word at fault and what was wanted there, if the type read several.
    pub(super) inner: Option<(Token, &'static Expected)>,
}

/// What a type asks for, in messages.
pub struct Expected {
    pub(crate) text: &'static str,
    pub(crate) choices: &'static [&'static str],
}

pub(super) type Bounds = (Bound<String>, Bound<String>);

/// Built-in faults allocate nothing, because a later overload may still succeed.
#[derive(Clone, Debug)]
pub(super) enum Fault {
    Mismatch(Option<Cow<'static, str>>),
    /// A mismatch that starts like a number, as `7d` does.
    AlmostNumber,
    Missing,
    UnclosedQuote,
    Invalid(Cow<'static, str>),
    NotWhole,
    NotFinite,
    /// Outside the type, whose bounds the function gives.
    Overflow(fn() -> Bounds),
    /// Outside the parameter's `range`.
    OutOfRange,
    /// The beginning of several choices.
    Ambiguous,
}

impl ArgError {
    /// "Not my kind of word." The player reads what was [expected](crate::FromArg::EXPECTED).
    pub const fn mismatch() -> Self {
        Self::new(Fault::Mismatch(None))
    }

    /// A mismatch, with a sentence for the player in case nothing else takes the word.
    pub fn mismatch_because(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Fault::Mismatch(Some(message.into())))
    }

    /// "Mine, but wrong", with a sentence for the player.
    pub fn invalid(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Fault::Invalid(message.into()))
    }

    /// Whether this is a mismatch, or a missing word, rather than an invalid value.
    pub fn is_mismatch(&self) -> bool {
        matches!(
            self.fault,
            Fault::Mismatch(_) | Fault::AlmostNumber | Fault::Missing | Fault::UnclosedQuote
        )
    }

    pub(super) const fn new(fault: Fault) -> Self {
        Self { fault, inner: None }
    }
}

/// The type's own sentence, or else a short description. What a player reads of a failed line is
/// the [`Failure`](crate::Failure), which also names the parameter.
impl fmt::Display for ArgError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.fault {
            Fault::Mismatch(Some(message)) | Fault::Invalid(message) => message,
            Fault::Mismatch(None) | Fault::AlmostNumber => "not the kind of word that was expected",
            Fault::Missing => "a word is missing",
            Fault::UnclosedQuote => "the closing quote is missing",
            Fault::NotWhole => "not a whole number in plain digits",
            Fault::NotFinite => "not a finite number in plain digits",
            Fault::Overflow(_) | Fault::OutOfRange => "out of range",
            Fault::Ambiguous => "the beginning of several choices",
        })
    }
}

impl fmt::Debug for ArgError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ArgError").field(&self.fault).finish()
    }
}

impl Error for ArgError {}
