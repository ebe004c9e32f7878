use super::shape::{Borrowed, Owned, WholeLine};
use crate::args::Param;
use crate::args::from_arg::{ArgError, Fault};
use crate::{FromArg, Game, Noun, Rest};

/// One value of a parameter. The inferred marker keeps the blanket impl apart from the borrowing
/// ones.
pub trait Value<G: Game, Marker> {
    /// The type, borrowing from a given line.
    type Parsed<'a>;

    const IS_REST: bool = false;
    const EXPECTED: &'static str;
    const CHOICES: &'static [&'static str] = &[];
    const ONE_WORD: bool = false;

    fn parse<'a>(
        word: &'a str,
        param: &Param<G>,
        game: &G,
        actor: G::Id,
    ) -> Result<Self::Parsed<'a>, ArgError>;

    fn complete(_: &str, _: &G, _: G::Id) -> Vec<String> {
        Vec::new()
    }
}

impl<G: Game, T: FromArg<G>> Value<G, Owned> for T {
    type Parsed<'a> = T;

    const EXPECTED: &'static str = T::EXPECTED;
    const CHOICES: &'static [&'static str] = T::CHOICES;
    const ONE_WORD: bool = T::ONE_WORD;

    #[inline]
    fn parse(word: &str, param: &Param<G>, game: &G, actor: G::Id) -> Result<T, ArgError> {
        let value = T::from_arg(word, game, actor)?;
        match param.range {
            Some(range) if !range.admits(&value) => Err(ArgError(Fault::OutOfRange)),
            _ => Ok(value),
        }
    }

    fn complete(typed: &str, game: &G, actor: G::Id) -> Vec<String> {
        T::complete(typed, game, actor)
    }
}

macro_rules! borrowing {
    ($type:ty => $parsed:ty, $marker:ty, $expected:literal, is_rest = $is_rest:literal) => {
        impl<G: Game> Value<G, $marker> for $type {
            type Parsed<'a> = $parsed;

            const IS_REST: bool = $is_rest;
            const EXPECTED: &'static str = $expected;

            #[inline]
            fn parse<'a>(
                word: &'a str,
                _: &Param<G>,
                _: &G,
                _: G::Id,
            ) -> Result<Self::Parsed<'a>, ArgError> {
                Ok(word.into())
            }
        }
    };
}

borrowing!(&str => &'a str, Borrowed, "a word", is_rest = false);
borrowing!(Noun<'_> => Noun<'a>, Borrowed, "a name", is_rest = false);
borrowing!(Rest<'_> => Rest<'a>, WholeLine, "some text", is_rest = true);
