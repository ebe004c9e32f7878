//! Puts an alias's arguments into its text.

use crate::args::Token;
use crate::text::{skip_space, word_end};
use crate::{Failure, Reason};

/// Stands for a `;` that came from an argument, until the command is ready to run. No accepted
/// line can hold it.
pub(super) const PLAIN_SEMICOLON: &str = "\u{1}";

/// What each `$` in `text` stands for: `$*` as 0, `$1` to `$9` as themselves, with its offset.
fn placeholders(text: &str) -> impl Iterator<Item = (usize, usize)> {
    text.match_indices('$').filter_map(|(at, _)| match *text.as_bytes().get(at + 1)? {
        b'*' => Some((at, 0)),
        digit @ b'1'..=b'9' => Some((at, usize::from(digit - b'0'))),
        _ => None,
    })
}

/// The command of `text` that gets all the arguments, if one does.
pub(super) fn open_ended(text: &str) -> Option<&str> {
    match placeholders(text).next() {
        None => text.rsplit(';').next(),
        Some(_) => text.split(';').find(|command| command.contains("$*")),
    }
}

/// Fills in `text`. Without placeholders, the arguments follow it.
pub(super) fn fill(text: &str, arguments: &str, limit: usize) -> Result<String, Failure> {
    let arguments = arguments.trim().replace(';', PLAIN_SEMICOLON);
    let values: Vec<_> =
        std::iter::once(arguments.as_str()).chain(words(&arguments).take(9)).collect();
    let mut filled = String::new();
    let mut push = |part: &str| {
        if filled.len() + part.len() > limit {
            return Err(Failure::from(Reason::LineTooLong { limit }));
        }
        filled.push_str(part);
        Ok(())
    };
    let mut copied = 0;
    for (at, number) in placeholders(text) {
        push(&text[copied..at])?;
        push(values.get(number).unwrap_or(&""))?;
        copied = at + "$*".len();
    }
    push(&text[copied..])?;
    if copied == 0 && !arguments.is_empty() {
        push(" ")?;
        push(&arguments)?;
    }
    Ok(filled)
}

/// Words as typed, a quoted one with its quotes.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = skip_space(text, at);
        at = Token::at(text, start).map_or_else(|| word_end(text, start), |token| token.end);
        (start < at).then(|| &text[start..at])
    })
}
