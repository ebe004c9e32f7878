//! Finds an enum's variant by what a player typed.

use crate::ArgError;
use crate::args::error::Fault;
use crate::text::with_key;

/// Which variant has `word` among its spellings, which the macro has folded.
pub fn choice(word: &str, variants: &[&[&str]]) -> Result<usize, ArgError> {
    let found = with_key(word, |typed| {
        let is_whole = |spelling: &&str| spelling.as_bytes() == typed;
        let has_spelling = |spellings: &&[&str]| spellings.iter().any(is_whole);
        let has_joined =
            |spellings: &&[&str]| left_of(spellings[0], typed).is_some_and(<[_]>::is_empty);
        variants.iter().position(has_spelling).or_else(|| variants.iter().position(has_joined))
    });
    found.ok_or(ArgError::mismatch())
}

/// Which one of `names` begins with `word`.
pub fn abbreviated_choice(word: &str, names: &[&str]) -> Result<usize, ArgError> {
    with_key(word, |typed| {
        let begins = |name: &str| {
            with_key(name, |name| left_of_key(name, typed).is_some()) && !typed.is_empty()
        };
        let mut begun = (0..names.len()).filter(|&at| begins(names[at]));
        match (begun.next(), begun.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(ArgError::new(Fault::Ambiguous)),
            (None, _) => Err(ArgError::mismatch()),
        }
    })
}

fn left_of<'a>(name: &'a str, typed: &[u8]) -> Option<&'a [u8]> {
    left_of_key(name.as_bytes(), typed)
}

/// What is left of `name` after `typed`, which may leave out the hyphens between its words, and
/// may have one where letters meet digits.
fn left_of_key<'a>(name: &'a [u8], typed: &[u8]) -> Option<&'a [u8]> {
    typed.iter().enumerate().try_fold(name, |name, (at, &byte)| match name {
        [next, left @ ..] if *next == byte => Some(left),
        [b'-', next, left @ ..] if *next == byte && at > 0 => Some(left),
        [next, ..] if byte == b'-' && at > 0 && is_edge_of_number(typed[at - 1], *next) => {
            Some(name)
        }
        _ => None,
    })
}

fn is_edge_of_number(before: u8, after: u8) -> bool {
    before != b'-' && before.is_ascii_digit() != after.is_ascii_digit()
}
