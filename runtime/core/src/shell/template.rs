//! The parts of an alias's text.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece<'a> {
    Text(&'a str),
    /// A separator that the alias itself has.
    Separator(&'a str),
    /// `$*`.
    Arguments,
    /// `$1` to `$9`, counted from zero.
    Word(usize),
}

/// What follows a text that has no place for its arguments.
pub(super) const APPENDED: [Piece<'static>; 2] = [Piece::Text(" "), Piece::Arguments];

impl Piece<'_> {
    pub fn is_placeholder(self) -> bool {
        matches!(self, Self::Arguments | Self::Word(_))
    }
}

pub(super) fn pieces(mut text: &str, separator: Option<char>) -> impl Iterator<Item = Piece<'_>> {
    let is_separator = move |letter| Some(letter) == separator;
    let separator_len = separator.map_or(0, char::len_utf8);
    std::iter::from_fn(move || {
        let (piece, len) = match text.as_bytes() {
            [] => return None,
            [b'$', b'*', ..] => (Piece::Arguments, 2),
            [b'$', digit @ b'1'..=b'9', ..] => (Piece::Word(usize::from(digit - b'1')), 2),
            [b'$', b'$', ..] => (Piece::Text("$"), 2),
            [b'\\', ..] if text[1..].starts_with(is_separator) => {
                (Piece::Text(&text[1..=separator_len]), 1 + separator_len)
            }
            _ if text.starts_with(is_separator) => {
                (Piece::Separator(&text[..separator_len]), separator_len)
            }
            _ => {
                let mut later = text.char_indices().skip(1);
                let mark =
                    later.find(|&(_, letter)| matches!(letter, '$' | '\\') || is_separator(letter));
                let len = mark.map_or(text.len(), |(at, _)| at);
                (Piece::Text(&text[..len]), len)
            }
        };
        text = &text[len..];
        Some(piece)
    })
}
