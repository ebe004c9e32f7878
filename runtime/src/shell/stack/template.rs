//! The parts of an alias's text.

use crate::Game;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece<'a> {
    Text(&'a str),
    /// What `$$` or `\;` stands for.
    Escaped(&'a str),
    /// `$*`.
    Arguments,
    /// `$1` to `$9`, counted from zero.
    Word(usize),
}

impl Piece<'_> {
    pub fn is_placeholder(&self) -> bool {
        matches!(self, Self::Arguments | Self::Word(_))
    }
}

pub(super) fn pieces<G: Game>(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, len) = match text.as_bytes() {
            [] => return None,
            [b'$', b'*', ..] => (Piece::Arguments, 2),
            [b'$', digit @ b'1'..=b'9', ..] => (Piece::Word(usize::from(digit - b'1')), 2),
            [b'$', b'$', ..] => (Piece::Escaped("$"), 2),
            [b'\\', ..] if text[1..].starts_with(|c| Some(c) == G::SYNTAX.separator) => {
                let len = 1 + G::SYNTAX.separator.map_or(0, char::len_utf8);
                (Piece::Escaped(&text[1..len]), len)
            }
            [_, later @ ..] => {
                let len = 1 + later.iter().take_while(|byte| !matches!(byte, b'$' | b'\\')).count();
                (Piece::Text(&text[..len]), len)
            }
        };
        text = &text[len..];
        Some(piece)
    })
}

/// Whether the arguments come last in `text`, all of them, and nowhere else.
pub(super) fn ends_in_arguments<G: Game>(text: &str) -> bool {
    let mut from_first = pieces::<G>(text).skip_while(|piece| !piece.is_placeholder());
    from_first.next().is_none_or(|first| first == Piece::Arguments && from_first.next().is_none())
}
