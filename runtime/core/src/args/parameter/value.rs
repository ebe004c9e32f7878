use std::any::Any;
use std::str::FromStr;

use super::shape::{Borrowed, Owned, WholeLine};
use crate::args::error::Fault;
use crate::args::{NameAcross, Param, Reads};
use crate::text::normalized;
use crate::{ArgError, FromWords, Game, Line, Noun, Rest, Topic, Words};

/// The parameter is read as its type says.
pub struct ByType;

/// The parameter says `#[arg(from_str)]`.
pub struct ByFromStr;

/// One value of a parameter, read from a line that lives for `'a`. The inferred marker keeps the
/// blanket impl apart from the borrowing ones.
pub trait Value<'a, G: Game, By, Marker>: Sized {
    const READS: Reads;
    const EXPECTED: &'static str;
    const CHOICES: &'static [&'static str] = &[];
    /// For a type that is the rest of the line, how to make it.
    const REST: Option<fn(&'a str) -> Self> = None;
    const ENDS_ITSELF: bool = false;
    const NAMES_THINGS: bool = false;
    const NAME_ACROSS: NameAcross<G> = |_, _| false;

    fn from_word(word: &'a str, param: &Param<G>, game: &G, actor: G::Id)
    -> Result<Self, ArgError>;

    /// Only for a type that [reads words](Reads::Words).
    fn from_words(_: &mut Words<'_, G>, _: &Param<G>) -> Result<Self, ArgError> {
        Err(ArgError::mismatch())
    }

    /// Whether `from_word` would succeed, for a word of any lifetime.
    fn accepts_word(_: &str, _: &Param<G>, _: &G, _: G::Id) -> Result<(), ArgError> {
        Ok(())
    }

    fn accepts_words(words: &mut Words<'_, G>, param: &Param<G>) -> Result<(), ArgError> {
        Self::from_words(words, param).map(drop)
    }

    fn completions(_: &Words<'_, G>) -> Vec<String> {
        Vec::new()
    }
}

#[inline]
fn in_range<G: Game, T: Any>(value: T, param: &Param<G>) -> Result<T, ArgError> {
    match param.range {
        Some(range) if !range.admits(&value) => Err(ArgError::new(Fault::OutOfRange)),
        _ => Ok(value),
    }
}

impl<G: Game, T: FromWords<G, K>, K> Value<'_, G, ByType, Owned<K>> for T {
    const READS: Reads = T::__READING;
    const EXPECTED: &'static str = T::EXPECTS;
    const CHOICES: &'static [&'static str] = T::__CHOICES;
    const ENDS_ITSELF: bool = T::__ENDS_ITSELF;
    const NAMES_THINGS: bool = T::__NAMES_THINGS;
    const NAME_ACROSS: NameAcross<G> = T::__NAME_ACROSS;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_word(word: &str, param: &Param<G>, game: &G, actor: G::Id) -> Result<T, ArgError> {
        in_range(T::__from_word(word, game, actor)?, param)
    }

    fn from_words(words: &mut Words<'_, G>, param: &Param<G>) -> Result<T, ArgError> {
        in_range(<T as FromWords<G, K>>::from_words(words)?, param)
    }

    fn accepts_word(word: &str, param: &Param<G>, game: &G, actor: G::Id) -> Result<(), ArgError> {
        <T as Value<G, ByType, Owned<K>>>::from_word(word, param, game, actor).map(drop)
    }

    fn completions(words: &Words<'_, G>) -> Vec<String> {
        <T as FromWords<G, K>>::completions(words)
    }
}

impl<G: Game, T: FromStr + 'static> Value<'_, G, ByFromStr, Owned<()>> for T {
    const READS: Reads = Reads::Word;
    const EXPECTED: &'static str = "a valid value";

    fn from_word(word: &str, param: &Param<G>, _: &G, _: G::Id) -> Result<T, ArgError> {
        let plain = || (!word.is_ascii()).then(|| String::from_iter(normalized(word)));
        let value = word.parse().ok().or_else(|| plain()?.parse().ok());
        in_range(value.ok_or(ArgError::mismatch())?, param)
    }

    fn accepts_word(word: &str, param: &Param<G>, game: &G, actor: G::Id) -> Result<(), ArgError> {
        <T as Value<G, ByFromStr, _>>::from_word(word, param, game, actor).map(drop)
    }
}

macro_rules! borrowing {
    ($type:ty, $marker:ty, $reads:ident, $expected:literal, is_rest = $is_rest:literal) => {
        impl<'a, G: Game> Value<'a, G, ByType, $marker> for $type {
            const READS: Reads = Reads::$reads;
            const EXPECTED: &'static str = $expected;
            const REST: Option<fn(&'a str) -> Self> =
                if $is_rest { Some(Self::from) } else { None };

            #[inline]
            fn from_word(word: &'a str, _: &Param<G>, _: &G, _: G::Id) -> Result<Self, ArgError> {
                Ok(word.into())
            }
        }
    };
}

borrowing!(&'a str, Borrowed, Text, "a word", is_rest = false);
borrowing!(Noun<'a>, Borrowed, Noun, "a name", is_rest = false);
borrowing!(Rest<'a>, WholeLine, Text, "some text", is_rest = true);
borrowing!(Line<'a>, WholeLine, Command, "a command", is_rest = true);
borrowing!(Topic<'a>, WholeLine, Topic, "a topic", is_rest = true);
