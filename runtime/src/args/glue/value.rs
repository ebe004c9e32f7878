use super::shape::{Borrowed, Owned, WholeLine};
use crate::args::from_arg::{ArgError, Fault};
use crate::args::param::Range;
use crate::{FromArg, Game, Noun, Rest};

/// One value of a parameter, read from a line that lives for `'a`. The inferred marker keeps the
/// blanket impl apart from the borrowing ones.
pub trait Value<'a, G: Game, Marker>: Sized {
    const IS_REST: bool = false;
    const EXPECTED: &'static str;
    const CHOICES: &'static [&'static str] = &[];
    const ONE_WORD: bool = false;

    fn parse(word: &'a str, range: Range, game: &G, actor: G::Id) -> Result<Self, ArgError>;

    /// Whether `parse` would succeed, for a word of any lifetime.
    fn probe(_: &str, _: Range, _: &G, _: G::Id) -> Result<(), ArgError> {
        Ok(())
    }

    fn complete(_: &str, _: &G, _: G::Id) -> Vec<String> {
        Vec::new()
    }
}

impl<G: Game, T: FromArg<G>> Value<'_, G, Owned> for T {
    const EXPECTED: &'static str = T::EXPECTED;
    const CHOICES: &'static [&'static str] = T::CHOICES;
    const ONE_WORD: bool = T::ONE_WORD;

    #[inline(always)]
    fn parse(word: &str, range: Range, game: &G, actor: G::Id) -> Result<T, ArgError> {
        let value = T::from_arg(word, game, actor)?;
        match range {
            Some(range) if !range.admits(&value) => Err(ArgError(Fault::OutOfRange)),
            _ => Ok(value),
        }
    }

    fn probe(word: &str, range: Range, game: &G, actor: G::Id) -> Result<(), ArgError> {
        Self::parse(word, range, game, actor).map(drop)
    }

    fn complete(typed: &str, game: &G, actor: G::Id) -> Vec<String> {
        T::complete(typed, game, actor)
    }
}

macro_rules! borrowing {
    ($type:ty, $marker:ty, $expected:literal, is_rest = $is_rest:literal) => {
        impl<'a, G: Game> Value<'a, G, $marker> for $type {
            const IS_REST: bool = $is_rest;
            const EXPECTED: &'static str = $expected;

            #[inline]
            fn parse(word: &'a str, _: Range, _: &G, _: G::Id) -> Result<Self, ArgError> {
                Ok(word.into())
            }
        }
    };
}

borrowing!(&'a str, Borrowed, "a word", is_rest = false);
borrowing!(Noun<'a>, Borrowed, "a name", is_rest = false);
borrowing!(Rest<'a>, WholeLine, "some text", is_rest = true);
