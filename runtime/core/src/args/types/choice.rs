//! One of a fixed set: an enum's variant, yes or no, a character.

use crate::args::{ArgError, Fault};
use crate::text::syntax::Syntax;
use crate::text::{normalized, owned, same, with_key};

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
    only_one_begun(word, names.len(), &|at| names[at])
}

/// The same, for `count` names that are in no list.
pub(crate) fn only_one_begun<'a>(
    word: &str,
    count: usize,
    name: &dyn Fn(usize) -> &'a str,
) -> Result<usize, ArgError> {
    with_key(word, |typed| {
        let begins = |name: &str| {
            with_key(name, |name| left_of_key(name, typed).is_some()) && !typed.is_empty()
        };
        let mut begun = (0..count).filter(|&at| begins(name(at)));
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

/// One of the dialect's words for yes or no, or a digit.
pub(crate) fn yes_or_no(word: &str, syntax: &Syntax) -> Result<bool, ArgError> {
    let is = |words: &[&str], digit| same(word, digit) || words.iter().any(|it| same(it, word));
    match is(syntax.yes, "1") {
        true => Ok(true),
        false => is(syntax.no, "0").then_some(false).ok_or(ArgError::mismatch()),
    }
}

/// Those words, to complete. Before any letter is typed, one of each is enough.
pub(crate) fn yes_and_no(typed: &str, syntax: &Syntax) -> Vec<String> {
    let shown = |words: &'static [&'static str]| if typed.is_empty() { &words[..1] } else { words };
    owned(&[shown(syntax.yes), shown(syntax.no)].concat())
}

/// One character, which may have been sent as a letter and its accent.
pub(crate) fn character(word: &str) -> Result<char, ArgError> {
    let composed = || {
        let mut letters = normalized(word);
        letters.next().filter(|_| letters.next().is_none())
    };
    word.parse().ok().or_else(composed).ok_or(ArgError::mismatch())
}
