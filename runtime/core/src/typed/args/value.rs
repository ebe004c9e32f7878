use std::any::Any;
use std::str::FromStr;

use super::markers::{BorrowsWord, OwnsData, WholeLine};
use crate::args::{Cursor, Expected, Fault, Param, Reads, Source};
use crate::text::normalized;
use crate::{ArgError, Expectation, FromWords, Game, Line, Noun, Rest, Topic, Words};

/// The parameter is read as its type says.
pub struct ByType;

/// The parameter says `#[arg(from_str)]`.
pub struct ByFromStr;

/// One value of a parameter, read from a line that lives for `'a`. The inferred marker keeps the
/// blanket impl apart from the borrowing ones.
pub trait Value<'a, G: Game, By, Marker>: Sized {
    const READS: Reads;
    const EXPECTED: Expected;
    const IS_REST: bool = false;
    const ENDS_ITSELF: bool = false;
    const IS_HAND_WRITTEN: bool = false;
    /// Whether `read` would succeed, for a word of any lifetime.
    const ACCEPTS: fn(Source<'_, '_>, &Param) -> Result<(), ArgError> = accepts_all;
    const COMPLETIONS: fn(&Cursor<'_>) -> Vec<String> = no_completions;

    fn read(source: Source<'_, 'a>, param: &Param) -> Result<Self, ArgError>;
}

pub(super) fn accepts_all(_: Source<'_, '_>, _: &Param) -> Result<(), ArgError> {
    Ok(())
}

pub(super) fn no_completions(_: &Cursor<'_>) -> Vec<String> {
    Vec::new()
}

#[inline]
fn check_range(value: &dyn Any, param: &Param) -> Result<(), ArgError> {
    match param.range {
        Some(range) if !range.admits(value) => Err(Fault::OutOfRange.into()),
        _ => Ok(()),
    }
}

impl<G: Game, T: FromWords<G, K>, K> Value<'_, G, ByType, OwnsData<K>> for T {
    const READS: Reads = T::__PARSER.reads;
    const EXPECTED: Expected = T::__PARSER.expected(T::EXPECTS);
    const ENDS_ITSELF: bool = T::__PARSER.ends_itself;
    const IS_HAND_WRITTEN: bool = T::__PARSER.is_hand_written;
    const ACCEPTS: fn(Source<'_, '_>, &Param) -> Result<(), ArgError> =
        |source, param| <T as Value<G, ByType, OwnsData<K>>>::read(source, param).and(Ok(()));
    const COMPLETIONS: fn(&Cursor<'_>) -> Vec<String> = match T::__PARSER.reads {
        Reads::Word | Reads::Words => |cursor| T::completions(&Words::new(cursor)),
        _ => no_completions,
    };

    fn read(source: Source<'_, '_>, param: &Param) -> Result<T, ArgError> {
        let value = T::__PARSER.read(source)?;
        check_range(&value, param)?;
        Ok(value)
    }
}

impl<G: Game, T: FromStr + 'static> Value<'_, G, ByFromStr, OwnsData<()>> for T {
    const READS: Reads = Reads::Word;
    const EXPECTED: Expected =
        Expected { text: "a valid value", data: Expectation::Other, choices: &[] };
    const ACCEPTS: fn(Source<'_, '_>, &Param) -> Result<(), ArgError> =
        |source, param| <T as Value<G, ByFromStr, _>>::read(source, param).and(Ok(()));

    fn read(source: Source<'_, '_>, param: &Param) -> Result<T, ArgError> {
        let Source::Word(word, _) = source else { return Err(ArgError::mismatch()) };
        let value = word
            .parse()
            .ok()
            .or_else(|| plain_form(word)?.parse().ok())
            .ok_or(ArgError::mismatch())?;
        check_range(&value, param)?;
        Ok(value)
    }
}

/// The word in its normalized form, to try parsing again. `None` if it is ASCII already.
fn plain_form(word: &str) -> Option<String> {
    (!word.is_ascii()).then(|| normalized(word).collect())
}

macro_rules! borrowing {
    ($type:ty, $marker:ty, $reads:ident, $data:ident, $text:literal, is_rest = $is_rest:literal) => {
        impl<'a, G: Game> Value<'a, G, ByType, $marker> for $type {
            const READS: Reads = Reads::$reads;
            const EXPECTED: Expected =
                Expected { text: $text, data: Expectation::$data, choices: &[] };
            const IS_REST: bool = $is_rest;

            fn read(source: Source<'_, 'a>, _: &Param) -> Result<Self, ArgError> {
                match source {
                    Source::Word(word, _) => Ok(word.into()),
                    Source::Words(_) => Err(ArgError::mismatch()),
                }
            }
        }
    };
}

borrowing!(&'a str, BorrowsWord, Text, Word, "a word", is_rest = false);
borrowing!(Noun<'a>, BorrowsWord, Noun, Name, "a name", is_rest = false);
borrowing!(Rest<'a>, WholeLine, Text, Text, "some text", is_rest = true);
borrowing!(Line<'a>, WholeLine, Command, Command, "a command", is_rest = true);
borrowing!(Topic<'a>, WholeLine, Topic, Topic, "a topic", is_rest = true);
