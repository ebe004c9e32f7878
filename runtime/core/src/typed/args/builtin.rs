//! `FromArg` for the types that come with the library.

use std::time::Duration;

use super::Parser;
use crate::args::Reads;
use crate::args::types::{Number, character, yes_and_no, yes_or_no};
use crate::{ArgError, Expectation, FromArg, FromWords, Game, Words};

macro_rules! plain {
    ($($type:ty)*: $read:expr, $reads:ident, $data:ident, $expected:literal) => {$(
        impl<G: Game> FromArg<G> for $type {
            const EXPECTED: &'static str = $expected;
            const ONE_WORD: bool = !matches!(Reads::$reads, Reads::Text);
            const __PARSER: Parser<G, Self> = Parser::plain($read, Reads::$reads, Expectation::$data);

            fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
                $read(word)
            }
        }
    )*};
}

plain!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize: Number::read, Number, WholeNumber, "a number");
plain!(f32 f64: Number::read, Number, Number, "a number");
plain!(Duration: Number::read, Number, Duration, "a duration, such as 90s or 1d2h");
plain!(char: character, Word, Character, "a character");
plain!(String: owned, Text, Word, "a word");

fn owned(word: &str) -> Result<String, ArgError> {
    Ok(word.to_owned())
}

impl<G: Game> FromArg<G> for bool {
    const EXPECTED: &'static str = "yes or no";
    const CHOICES: &'static [&'static str] = &[G::SYNTAX.yes[0], G::SYNTAX.no[0]];
    const ONE_WORD: bool = true;
    const __PARSER: Parser<G, Self> = Parser {
        choices: <Self as FromArg<G>>::CHOICES,
        ..Parser::plain(|word| yes_or_no(word, &G::SYNTAX), Reads::Word, Expectation::YesOrNo)
    };

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        yes_or_no(word, &G::SYNTAX)
    }

    fn complete(typed: &str, _: &G, _: G::Id) -> Vec<String> {
        yes_and_no(typed, &G::SYNTAX)
    }
}

// These cannot implement `FromWords` for every game, because that would overlap with its impl for
// every `FromArg` type.
macro_rules! tuple {
    ($($part:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<G: Game, $($part: FromWords<G>),*> FromArg<G> for ($($part),*) {
            const EXPECTED: &'static str = "several values";
            const __PARSER: Parser<G, Self> = Parser::parts(
                |words| Ok(($(words.parse::<$part>()?),*)),
                $($part::__PARSER.is_hand_written)||*,
            );

            fn from_arg(text: &str, game: &G, actor: G::Id) -> Result<Self, ArgError> {
                <Self as FromArg<G>>::__PARSER.read_all(text, game, actor)
            }
        }
    };
}

tuple!(A B);
tuple!(A B C);
tuple!(A B C D);
tuple!(A B C D E);
tuple!(A B C D E F);

#[diagnostic::do_not_recommend]
impl<G: Game, T: FromWords<G>, const N: usize> FromArg<G> for [T; N] {
    const EXPECTED: &'static str = "several values";
    const __PARSER: Parser<G, Self> = Parser::parts(array, T::__PARSER.is_hand_written);

    fn from_arg(text: &str, game: &G, actor: G::Id) -> Result<Self, ArgError> {
        <Self as FromArg<G>>::__PARSER.read_all(text, game, actor)
    }
}

fn array<G: Game, T: FromWords<G>, const N: usize>(
    words: &mut Words<'_, G>,
) -> Result<[T; N], ArgError> {
    let mut values = [const { None }; N];
    for value in &mut values {
        *value = Some(words.parse()?);
    }
    Ok(values.map(|value| value.expect("the loop has filled each one")))
}
