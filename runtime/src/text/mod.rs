//! Lines and words as people type them.

mod chunk;
mod fold;
mod line;
mod printable;
mod spelling;
mod word;

pub(crate) use fold::{fold, lower_case, same, starts_with};
pub(crate) use line::Line;
pub(crate) use spelling::{Spelling, nearest};
pub(crate) use word::{Word, short_word_end, skip_space, word_end};

/// How many characters of a player's text a message repeats.
const ECHO_CHARS: usize = 40;

/// A player's text, cut to fit in a message.
pub(crate) fn echo(text: &str) -> String {
    match text.char_indices().nth(ECHO_CHARS) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
