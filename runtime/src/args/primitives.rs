//! [`FromArg`] for the standard library's types.

use std::ops::Bound;

use super::from_arg::{ArgError, Fault};
use super::glue::choice;
use crate::{FromArg, Game};

/// Whether the player meant a number. `1,000` must be an error, not the start of the next argument.
fn looks_numeric(word: &str) -> bool {
    let digit_or_mark = |c: char| c.is_numeric() || "+-−.,_".contains(c);
    word.contains(char::is_numeric)
        && (word.chars().all(digit_or_mark) || word.parse::<f64>().is_ok())
}

#[cold]
fn integer_fault(word: &str, overflow: Fault) -> ArgError {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if !looks_numeric(word) {
        ArgError::mismatch()
    } else if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        ArgError(overflow)
    } else {
        ArgError(Fault::NotWhole)
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl<G: Game> FromArg<G> for $integer {
            const EXPECTED: &'static str = "a number";
            const ONE_WORD: bool = true;

            #[inline]
            fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
                let bounds = || [Self::MIN, Self::MAX].map(|end| Bound::Included(end.to_string())).into();
                word.parse().map_err(|_| integer_fault(word, Fault::Overflow(bounds)))
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl<G: Game> FromArg<G> for $float {
            const EXPECTED: &'static str = "a number";
            const ONE_WORD: bool = true;

            fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
                match word.parse::<Self>() {
                    Ok(number) if number.is_finite() => Ok(number),
                    Err(_) if !looks_numeric(word) => Err(ArgError::mismatch()),
                    _ => Err(ArgError(Fault::NotFinite)),
                }
            }
        }
    )*};
}

floats!(f32 f64);

impl<G: Game> FromArg<G> for bool {
    const EXPECTED: &'static str = "yes or no";
    const CHOICES: &'static [&'static str] = &["yes", "no"];
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        let position = choice(word, &[&["yes", "on", "true"], &["no", "off", "false"]]);
        position.map(|at| at == 0).ok_or(ArgError::mismatch())
    }
}

impl<G: Game> FromArg<G> for char {
    const EXPECTED: &'static str = "a character";
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        word.parse().map_err(|_| ArgError::mismatch())
    }
}

impl<G: Game> FromArg<G> for String {
    const EXPECTED: &'static str = "a word";

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        Ok(word.to_owned())
    }
}
