//! Finds the separators of a line that are not text.

use std::ops::Range;

use crate::Game;
use crate::text::{Quote, Token};

/// The first separator from `from` on that is in no quoted word, no comment and none of `arguments`.
///
/// `starts_word` says where else than after a space a quote may open.
pub(super) fn next_separator<G: Game>(
    text: &str,
    from: usize,
    arguments: &[Range<usize>],
    starts_word: impl Fn(usize) -> bool,
) -> Option<usize> {
    let separator = G::SYNTAX.separator?;
    let is_argument = |at: usize| {
        let later = arguments.partition_point(|range| range.end <= at);
        arguments.get(later).is_some_and(|range| range.contains(&at))
    };
    let ends_word = |after: &str| after.starts_with([separator, '=', ',']);
    let (mut at, mut previous, mut has_open_quote) = (from, ' ', false);
    while let Some(letter) = text[at..].chars().next() {
        if letter == separator && !is_argument(at) {
            return Some(at);
        } else if previous.is_whitespace() && G::SYNTAX.starts_comment(&text[at..]) {
            return None;
        }
        let may_open = previous.is_whitespace() || matches!(previous, '=' | ',') || starts_word(at);
        let word = (may_open && !has_open_quote)
            .then(|| Token::at(text, at, &G::SYNTAX, Some(&ends_word)));
        // A quote that never closes protects nothing.
        has_open_quote |= word.is_some_and(|word| word.quote == Quote::Open);
        at = word
            .filter(|word| word.quote == Quote::Closed)
            .map_or(at + letter.len_utf8(), |word| word.end);
        previous = letter;
    }
    None
}
