//! The parts of an alias's text.

use super::separator::separator_len;
use crate::Game;
use crate::aliases::Alias;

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

/// What follows a text that has no place for its arguments.
pub(super) const APPENDED: [Piece<'static>; 2] = [Piece::Text(" "), Piece::Arguments];

/// Where a text puts its arguments.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Nowhere,
    /// All of them at its end, and none elsewhere.
    Last,
    Inside,
}

#[inline]
pub(super) fn pieces<G: Game>(alias: &Alias) -> impl Iterator<Item = Piece<'_>> {
    let mut text = alias.text.as_str();
    std::iter::from_fn(
        #[cfg_attr(not(debug_assertions), inline(always))]
        move || {
            let (piece, len) = match text.as_bytes() {
                [] => return None,
                _ if !alias.has_marks => (Piece::Text(text), text.len()),
                [b'$', b'*', ..] => (Piece::Arguments, 2),
                [b'$', digit @ b'1'..=b'9', ..] => (Piece::Word(usize::from(digit - b'1')), 2),
                [b'$', b'$', ..] => (Piece::Escaped("$"), 2),
                [b'\\', ..] if text[1..].starts_with(|c| Some(c) == G::SYNTAX.separator) => {
                    let len = 1 + separator_len::<G>();
                    (Piece::Escaped(&text[1..len]), len)
                }
                [_, later @ ..] => {
                    let len =
                        1 + later.iter().take_while(|byte| !matches!(byte, b'$' | b'\\')).count();
                    (Piece::Text(&text[..len]), len)
                }
            };
            text = &text[len..];
            Some(piece)
        },
    )
}

#[inline]
pub(super) fn place<G: Game>(alias: &Alias) -> Place {
    if !alias.has_marks {
        return Place::Nowhere;
    }
    let mut from_first =
        pieces::<G>(alias).skip_while(|it| matches!(it, Piece::Text(_) | Piece::Escaped(_)));
    match (from_first.next(), from_first.next()) {
        (None, _) => Place::Nowhere,
        (Some(Piece::Arguments), None) => Place::Last,
        _ => Place::Inside,
    }
}
