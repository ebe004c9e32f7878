//! Compares words as the library does, for a game's own names and types.
//!
//! ```
//! use mudverb::text::same;
//!
//! assert!(same("Меч", "меч") && same("dragon’s", "DRAGON'S") && same("ｂｏｂ", "bob"));
//! assert!(!same("cafe", "café"));
//! ```

mod bytes;
mod chunk;
mod key;
mod line;
mod quotes;
mod scan;
mod spelling;
pub(crate) mod syntax;
mod token;
mod word;

pub use mudverb_fold::{fold, same, starts_with};
pub(crate) use mudverb_fold::{
    folded, is_combining, is_control, is_invisible, lower_case, normalized, same_but_for_case,
    strip_prefix,
};

pub(crate) use bytes::{find_marks, has_marks};
pub(crate) use key::{key_starts_with, same_key, with_folded, with_key};
pub(crate) use line::CleanLine;
pub(crate) use quotes::{is_quote, plainly_quoted};
pub(crate) use scan::Scan;
pub use scan::quoted;
pub(crate) use spelling::{Nearest, Spelling, nearest, nearest_words};
pub(crate) use token::{Quote, Token};
pub(crate) use word::{Word, skip_space, unquoted_end, word_end};

/// Where the character at `at` ends. At the end of the text, it is that end.
#[inline]
pub(crate) fn after_letter(text: &str, at: usize) -> usize {
    text.ceil_char_boundary(at + 1)
}

/// How many characters of a player's text a message repeats.
const ECHO_CHARS: usize = 40;

/// A player's text, cut to fit in a message.
pub(crate) fn echo(text: &str) -> String {
    match text.char_indices().nth(ECHO_CHARS) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// What spaces divide it into.
pub(crate) fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The words, with one space between each two.
pub(crate) fn spaced(text: &str) -> String {
    words(text).join(" ")
}

/// A copy of each.
pub(crate) fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

/// A doc comment without the space that follows each `///`.
pub(crate) fn undent(doc: &str) -> String {
    let lines = doc.trim().lines().map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end());
    lines.collect::<Vec<_>>().join("\n")
}

/// A type's name without its modules: `Has<Build>` for `roles::Has<perm::Build>`.
pub(crate) fn short_name(name: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let parts = name.split_inclusive(|letter| !is_in_path(letter));
    parts.map(|part| part.rsplit("::").next().unwrap_or(part)).collect()
}
