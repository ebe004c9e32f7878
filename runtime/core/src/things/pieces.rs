//! The pieces of a name or a phrase. Both are cut alike, so that a name can be typed back.
//!
//! Spaces part words, and punctuation parts the pieces of a word: "the troll's two-handed axe" has
//! `the`, `troll`, `s`, `two`, `handed` and `axe`.

use std::borrow::Cow;

use super::language::MAX_WORD;
use crate::language::Language;
use crate::text::{self, find_marks, folded, is_combining, is_invisible, same, skip_space};
use crate::vocabulary::NounPlace;

/// Stands for a colour code. It parts two pieces, and comparing ignores it.
const COLOUR: char = '\u{2063}';

#[derive(Clone, Copy)]
pub(super) struct NamePiece<'t> {
    /// Without the punctuation around it.
    pub text: &'t str,
    /// Its first letter, folded. Folding is slow beyond ASCII, and most words differ in this.
    pub initial: Option<char>,
    /// With the punctuation before it.
    pub start: usize,
    /// With the punctuation after it, if its word ends there.
    pub end: usize,
    pub ends_word: bool,
    /// Whether its word starts with `-` or `!`.
    pub is_negated: bool,
    pub kind: PieceKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PieceKind {
    Letters,
    /// The first piece in brackets.
    Bracketed,
    /// The `s` of `'s`.
    Possessive,
    /// A comma, or a word with nothing but punctuation.
    Mark,
}

pub(super) fn is_comma(letter: char) -> bool {
    matches!(letter, ',' | '，' | '、')
}

pub(super) fn is_quote(letter: char) -> bool {
    is_apostrophe(letter) || text::is_quote(letter)
}

/// The apostrophe of "the troll's axe" does not count.
pub(super) fn has_quotes(name: &str) -> bool {
    let is_in_word = |at: usize, len: usize| {
        name[..at].ends_with(char::is_alphanumeric)
            && name[at + len..].starts_with(char::is_alphanumeric)
    };
    name.char_indices().any(|(at, it)| is_quote(it) && !is_in_word(at, it.len_utf8()))
}

pub(super) fn ends_in_possessive(text: &str) -> bool {
    text.strip_suffix(['s', 'S']).is_some_and(|it| it.ends_with(is_apostrophe))
}

fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '\'' | '‘' | '’' | '`' | '＇')
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐'..='―' | '－')
}

fn is_punctuation(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (is_dash(letter)
            || is_quote(letter)
            || letter == COLOUR
            || "()[]{}<>（）.．。!?！？:;：；/\\*_".contains(letter))
}

fn ends_word(letter: char) -> bool {
    letter.is_whitespace() || is_comma(letter)
}

#[inline]
pub(super) fn initial(text: &str) -> Option<char> {
    match *text.as_bytes() {
        [first @ 0..0x80] | [first @ 0..0x80, 0..0x80, ..] => {
            Some(first.to_ascii_lowercase().into())
        }
        _ => initial_beyond_ascii(text),
    }
}

#[cold]
fn initial_beyond_ascii(text: &str) -> Option<char> {
    folded(&text[..text.floor_char_boundary(MAX_WORD)]).next()
}

/// A name with a mark in place of each ANSI colour code.
pub(super) fn uncoloured(name: &str) -> Cow<'_, str> {
    let may_have_code = find_marks(name, 0, [0x1b]).is_some();
    let Some((first, others)) = may_have_code.then(|| name.split_once('\x1b')).flatten() else {
        return name.into();
    };
    let mut plain = first.to_owned();
    for coded in others.split('\x1b') {
        let parameters = coded.strip_prefix('[').unwrap_or(coded);
        let mut after = parameters.trim_start_matches(|letter| matches!(letter, ' '..='?')).chars();
        after.next();
        plain.push(COLOUR);
        plain += after.as_str();
    }
    plain.into()
}

impl Language {
    /// A name as a player would type it: without its article and its colours.
    pub(super) fn typed_form(&self, name: &str) -> String {
        self.without_article(&uncoloured(name).replace(COLOUR, "")).to_owned()
    }

    /// The first piece from `at` on.
    #[inline]
    pub(super) fn piece<'t>(
        &self,
        text: &'t str,
        at: usize,
        is_name: bool,
    ) -> Option<NamePiece<'t>> {
        let start = skip_space(text, at);
        let word = &text[start..];
        // Most words are ASCII letters, with a space after them.
        let len = word.bytes().position(|it| !it.is_ascii_alphanumeric()).unwrap_or(word.len());
        if word.is_empty() {
            return None;
        } else if len > 0
            && matches!(word.as_bytes().get(len), None | Some(b' '))
            && !self.splits_identifiers
        {
            let (text, end) = (&word[..len], start + len);
            return Some(NamePiece {
                text,
                initial: initial(text),
                start,
                end,
                ends_word: true,
                is_negated: false,
                kind: PieceKind::Letters,
            });
        }
        self.any_piece(text, at, is_name)
    }

    fn any_piece<'t>(&self, text: &'t str, at: usize, is_name: bool) -> Option<NamePiece<'t>> {
        let start = skip_space(text, at);
        let word = &text[start..];
        let rest = word.trim_start_matches(is_punctuation);
        let before = &word[..word.len() - rest.len()];
        let (letters, kind) = match rest.chars().next() {
            Some(first) if !ends_word(first) => {
                let letters =
                    &rest[..self.len_of_letters(rest, is_name && self.splits_identifiers)];
                let is_glued = start == at && text[..at].ends_with(char::is_alphanumeric);
                match before.chars().find(|&it| it != COLOUR) {
                    Some(mark) if is_glued && is_apostrophe(mark) && same(letters, "s") => {
                        (letters, PieceKind::Possessive)
                    }
                    Some('(' | '[' | '{' | '<' | '（') => (letters, PieceKind::Bracketed),
                    _ => (letters, PieceKind::Letters),
                }
            }
            _ if !before.is_empty() => return Some(NamePiece::mark(before, start)),
            first => return Some(NamePiece::mark(&rest[..first?.len_utf8()], start)),
        };

        let starts_word = !text[..start].ends_with(|it| !ends_word(it) && !is_quote(it));
        let is_sign = |it| is_dash(it) || matches!(it, '!' | '！');
        let after = &rest[letters.len()..];
        let later = after.trim_start_matches(is_punctuation);
        let is_last = later.chars().next().is_none_or(ends_word);
        let end = text.len() - if is_last { later.len() } else { after.len() };
        Some(NamePiece {
            text: letters,
            initial: initial(letters),
            start,
            end,
            ends_word: is_last || !self.has_spaces,
            is_negated: starts_word && before.trim_start_matches(COLOUR).starts_with(is_sign),
            kind,
        })
    }

    fn len_of_letters(&self, text: &str, splits_case: bool) -> usize {
        let mut letters = text.char_indices().peekable();
        let Some((_, mut last)) = letters.next() else { return 0 };
        while let Some((at, letter)) = letters.next() {
            let is_over = match letter {
                _ if !letter.is_ascii_alphanumeric()
                    && (ends_word(letter) || is_punctuation(letter)) =>
                {
                    true
                }
                _ if self.has_spaces || last.is_ascii() && letter.is_ascii() => {
                    let next = letters.peek().map_or(' ', |&(_, next)| next);
                    splits_case && starts_piece(last, letter, next)
                }
                _ => !(is_combining(letter) || is_invisible(letter) || matches!(letter, 'ﾞ' | 'ﾟ')),
            };
            if is_over {
                return at;
            }
            last = letter;
        }
        text.len()
    }

    pub(super) fn pieces<'t>(
        &self,
        text: &'t str,
        mut at: usize,
        is_name: bool,
    ) -> impl Iterator<Item = NamePiece<'t>> {
        std::iter::from_fn(move || {
            let piece = self.piece(text, at, is_name)?;
            at = piece.end;
            Some(piece)
        })
    }

    /// Which piece of a name without its article is the noun. `None` if any may be.
    pub(super) fn noun_of(&self, name: &[NamePiece<'_>]) -> Option<usize> {
        let is_noun = |piece: &NamePiece<'_>| {
            let is_label = piece.text.len() == 1 || piece.text.starts_with(char::is_numeric);
            matches!(piece.kind, PieceKind::Letters | PieceKind::Bracketed) && !is_label
        };
        let found = match self.noun {
            NounPlace::Anywhere => return None,
            NounPlace::First => name.iter().position(is_noun),
            NounPlace::Last { before } => {
                let first = name
                    .iter()
                    .position(|it| is_noun(it) && it.kind == PieceKind::Letters)
                    .unwrap_or(0);
                let is_end = |&at: &usize| {
                    let is_word = name[at - 1].ends_word && name[at].ends_word;
                    name[at].kind == PieceKind::Bracketed
                        || is_word && before.iter().any(|it| same(it, name[at].text))
                };
                name[..(first + 1..name.len()).find(is_end).unwrap_or(name.len())]
                    .iter()
                    .rposition(is_noun)
            }
        };
        found.or(name.len().checked_sub(1))
    }
}

impl<'t> NamePiece<'t> {
    fn mark(text: &'t str, start: usize) -> Self {
        Self {
            text,
            initial: initial(text),
            start,
            end: start + text.len(),
            ends_word: true,
            is_negated: false,
            kind: PieceKind::Mark,
        }
    }
}

/// Whether `letter` starts a piece of `PlayerCamera` or `HTTPServer2`.
fn starts_piece(last: char, letter: char, next: char) -> bool {
    last.is_numeric() != letter.is_numeric()
        || letter.is_uppercase() && (last.is_lowercase() || next.is_lowercase())
}
