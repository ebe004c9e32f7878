//! Puts an alias's arguments into its text.

use std::ops::Range;

use crate::text::loose_words;
use crate::{Failure, Game, Reason};

/// An alias's text with its arguments.
#[derive(Default)]
pub(super) struct Filled {
    pub text: String,
    /// Where the arguments went, in order. No separator there separates.
    pub arguments: Vec<Range<usize>>,
}

/// What each `$` in `text` stands for: `$*` as 0, `$1` to `$9` as themselves, with its offset.
fn placeholders(text: &str) -> impl Iterator<Item = (usize, usize)> {
    text.match_indices('$').filter_map(|(at, _)| match *text.as_bytes().get(at + 1)? {
        b'*' => Some((at, 0)),
        digit @ b'1'..=b'9' => Some((at, usize::from(digit - b'0'))),
        _ => None,
    })
}

/// The command of `text` that gets all the arguments, if one does.
pub(super) fn open_ended<G: Game>(text: &str) -> Option<&str> {
    let mut commands = text.split(|c| Some(c) == G::SYNTAX.separator);
    match placeholders(text).next() {
        None => commands.next_back(),
        Some(_) => commands.find(|command| command.contains("$*")),
    }
}

/// Fills in `text`. Without placeholders, the arguments follow it.
pub(super) fn fill<G: Game>(text: &str, arguments: &str) -> Result<Filled, Failure> {
    let arguments = arguments.trim();
    let words = loose_words(arguments, 0, &G::SYNTAX).map(|word| &arguments[word.start..word.end]);
    let values: Vec<_> = std::iter::once(arguments).chain(words.take(9)).collect();
    let mut filled = Filled::default();
    let mut push = |own: &str, argument: &str| {
        let start = filled.text.len() + own.len();
        if start + argument.len() > G::MAX_LINE {
            return Err(Failure::from(Reason::LineTooLong { limit: G::MAX_LINE }));
        }
        filled.text.extend([own, argument]);
        filled.arguments.push(start..filled.text.len());
        Ok(())
    };
    let mut copied = 0;
    for (at, number) in placeholders(text) {
        push(&text[copied..at], values.get(number).unwrap_or(&""))?;
        copied = at + "$*".len();
    }
    push(&text[copied..], "")?;
    if copied == 0 && !arguments.is_empty() {
        push(" ", arguments)?;
    }
    Ok(filled)
}
