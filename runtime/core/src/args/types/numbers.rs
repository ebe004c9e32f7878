//! Integers, floats and durations.

use std::borrow::Cow;
use std::ops::Bound;
use std::str::FromStr;
use std::time::Duration;

use crate::args::Reads;
use crate::args::error::Fault;
use crate::text::{fold, normalized};
use crate::{ArgError, FromArg, Game};

/// The word with full-width digits and a typographic minus made plain, if it starts like a number.
fn plain_digits(word: &str) -> Cow<'_, str> {
    let may_be_number = || normalized(word).take(3).any(char::is_numeric);
    if !word.is_ascii() && may_be_number() { normalized(word).collect() } else { word.into() }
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

#[cold]
fn unusual_integer<T: FromStr>(word: &str, overflow: Fault) -> Result<T, ArgError> {
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return Err(ArgError::mismatch());
    }
    let word = &*plain_digits(word);
    word.parse().map_err(|_| {
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        if !looks_numeric(word) {
            not_a_number(word)
        } else if digits.bytes().all(|byte| byte.is_ascii_digit()) {
            ArgError::new(overflow)
        } else {
            ArgError::new(Fault::NotWhole)
        }
    })
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl<G: Game> FromArg<G> for $integer {
            const EXPECTED: &'static str = "a number";
            const ONE_WORD: bool = true;
            const __READS: Reads = Reads::Number;

            #[inline]
            fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
                let bounds = || [Self::MIN, Self::MAX].map(|end| Bound::Included(end.to_string())).into();
                word.parse().or_else(|_| unusual_integer(word, Fault::Overflow(bounds)))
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
            const __READS: Reads = Reads::Number;

            fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
                // `inf` and `nan` are numbers to the parser.
                if word.starts_with(|c: char| c.is_ascii_alphabetic() && !"iInN".contains(c)) {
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

impl<G: Game> FromArg<G> for Duration {
    const EXPECTED: &'static str = "a duration, such as 90s or 1d2h";
    const ONE_WORD: bool = true;
    const __READS: Reads = Reads::Number;

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        // In lower case, or `5M` would be five months.
        let is_folded = word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let word = &*if is_folded { Cow::from(word) } else { fold(word).into() };
        let longest = || (Bound::Unbounded, Bound::Included("1000years".to_owned()));
        // The parser panics if seconds and their fractions add up to just over `u64::MAX`.
        let is_huge = word.starts_with(|c: char| c.is_ascii_digit())
            && (word.len() > 48
                || word.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() > 11));
        match (!is_huge).then(|| humantime::parse_duration(word)) {
            Some(Ok(duration)) if duration <= LONGEST => Ok(duration),
            None | Some(Ok(_) | Err(humantime::DurationError::NumberOverflow)) => {
                Err(ArgError::new(Fault::Overflow(longest)))
            }
            Some(Err(_)) => Err(not_a_number(word)),
        }
    }
}

/// A thousand years, which a game can still add to an `Instant`.
pub(crate) const LONGEST: Duration = Duration::from_secs(1000 * 31_557_600);
