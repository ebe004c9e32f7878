//! The parts of an alias's text.

use crate::text::{after_letter, find_marks};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AliasPart<'a> {
    Text(&'a str),
    /// A separator that the alias itself has.
    Separator(&'a str),
    /// `$*`.
    Arguments,
    /// `$1` to `$9`, counted from zero.
    Word(usize),
}

/// What follows a text that has no place for its arguments.
pub(super) const APPENDED: [AliasPart<'static>; 2] = [AliasPart::Text(" "), AliasPart::Arguments];

impl AliasPart<'_> {
    pub fn is_placeholder(self) -> bool {
        matches!(self, Self::Arguments | Self::Word(_))
    }
}

pub(super) fn pieces(
    mut text: &str,
    separator: Option<char>,
) -> impl Iterator<Item = AliasPart<'_>> {
    let is_separator = move |letter| Some(letter) == separator;
    let separator_len = separator.map_or(0, char::len_utf8);
    std::iter::from_fn(move || {
        let (piece, len) = match text.as_bytes() {
            [] => return None,
            [b'$', b'*', ..] => (AliasPart::Arguments, 2),
            [b'$', digit @ b'1'..=b'9', ..] => (AliasPart::Word(usize::from(digit - b'1')), 2),
            [b'$', b'$', ..] => (AliasPart::Text("$"), 2),
            [b'\\', ..] if text[1..].starts_with(is_separator) => {
                (AliasPart::Text(&text[1..=separator_len]), 1 + separator_len)
            }
            _ if text.starts_with(is_separator) => {
                (AliasPart::Separator(&text[..separator_len]), separator_len)
            }
            _ => {
                // It may also stop at a letter beyond ASCII, which then starts the next piece of text.
                let marks = [b'$', b'\\', separator.unwrap_or('$') as u8];
                let len = find_marks(text, after_letter(text, 0), marks).unwrap_or(text.len());
                (AliasPart::Text(&text[..len]), len)
            }
        };
        text = &text[len..];
        Some(piece)
    })
}
