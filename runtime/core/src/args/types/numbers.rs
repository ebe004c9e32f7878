//! Integers, floats and durations.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Bound;
use std::str::FromStr;
use std::time::Duration;

use mudverb_fold::{BadDuration, duration};

use crate::args::{ArgError, Bounds, Fault};
use crate::text::{fold, normalized};

/// The word with full-width digits and a typographic minus made plain, if it starts like a number.
#[inline]
fn plain_digits(word: &str) -> Cow<'_, str> {
    let may_be_number = || normalized(word).take(3).any(char::is_numeric);
    if !word.is_ascii() && may_be_number() { normalized(word).collect() } else { word.into() }
}

#[inline]
fn starts_with_letter(word: &str) -> bool {
    word.as_bytes().first().is_some_and(u8::is_ascii_alphabetic)
}

/// Whether the player meant a number. `1,000` must be an error, not the start of the next argument.
fn looks_numeric(word: &str) -> bool {
    let digit_or_mark = |c: char| c.is_numeric() || "+-.,_".contains(c);
    (word.chars().all(digit_or_mark) || word.parse::<f64>().is_ok())
        && word.contains(char::is_numeric)
}

/// The mismatch for a word that is no number.
fn not_a_number(word: &str) -> ArgError {
    let digits = word.trim_start_matches(['+', '-', '.']);
    match digits.starts_with(|c: char| c.is_ascii_digit()) {
        true => ArgError::new(Fault::AlmostNumber),
        false => ArgError::mismatch(),
    }
}

/// Why a word with plain digits is no integer of some type.
fn not_an_integer(word: &str, overflow: Fault) -> ArgError {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if !looks_numeric(word) {
        not_a_number(word)
    } else if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        ArgError::new(overflow)
    } else {
        ArgError::new(Fault::NotWhole)
    }
}

/// A range that includes both ends, for a message.
pub(crate) fn bounds(min: &dyn Display, max: &dyn Display) -> Bounds {
    (Bound::Included(min.to_string()), Bound::Included(max.to_string()))
}

/// Whether it starts with a letter, and is not the `inf` or the `nan` that the parser takes for a number.
fn is_no_float(word: &str) -> bool {
    starts_with_letter(word) && !matches!(word.as_bytes()[0], b'i' | b'I' | b'n' | b'N')
}

/// A type that reads one word without a look at the game. Its code is compiled once, here.
pub trait Number: Sized {
    /// Reads the word.
    fn read(word: &str) -> Result<Self, ArgError>;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Number for $integer {
            fn read(word: &str) -> Result<Self, ArgError> {
                if let Ok(number) = Self::from_str(word) {
                    return Ok(number);
                } else if starts_with_letter(word) {
                    return Err(ArgError::mismatch());
                }
                let word = &*plain_digits(word);
                match Self::from_str(word) {
                    Ok(number) => Ok(number),
                    Err(_) => Err(not_an_integer(word, Fault::Overflow(|| bounds(&Self::MIN, &Self::MAX)))),
                }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Number for $float {
            fn read(word: &str) -> Result<Self, ArgError> {
                if is_no_float(word) {
                    return Err(ArgError::mismatch());
                }
                let word = &*plain_digits(word);
                match word.parse::<Self>() {
                    Ok(number) if number.is_finite() => Ok(number),
                    Err(_) if !looks_numeric(word) => Err(not_a_number(word)),
                    _ => Err(ArgError::new(Fault::NotFinite)),
                }
            }
        }
    )*};
}

floats!(f32 f64);

impl Number for Duration {
    fn read(word: &str) -> Result<Self, ArgError> {
        if starts_with_letter(word) {
            return Err(ArgError::mismatch());
        }
        let is_folded = word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let word = &*if is_folded { Cow::from(word) } else { fold(word).into() };
        let longest = || (Bound::Unbounded, Bound::Included("1000years".to_owned()));
        duration(word).map_err(|mistake| match mistake {
            BadDuration::TooLong => ArgError::new(Fault::Overflow(longest)),
            BadDuration::Malformed => not_a_number(word),
        })
    }
}
