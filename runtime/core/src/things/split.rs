//! The words of a name or a phrase. Both are cut alike, so that a name can be typed back.

use super::keywords::MAX_WORD;
use crate::Vocabulary;
use crate::text::{folded, is_combining, is_invisible, skip_space};

/// A word of a text. A comma is a word of its own.
#[derive(Clone, Copy)]
pub(super) struct Word<'t> {
    /// Without the punctuation around it.
    pub text: &'t str,
    pub start: usize,
    pub end: usize,
}

pub(super) fn is_comma(letter: char) -> bool {
    matches!(letter, ',' | '，' | '、')
}

/// The first letter, folded. Folding is slow beyond ASCII, and most words differ in this.
#[inline]
pub(super) fn initial(text: &str) -> Option<char> {
    match *text.as_bytes() {
        [first @ 0..0x80] | [first @ 0..0x80, 0..0x80, ..] => {
            Some(first.to_ascii_lowercase().into())
        }
        _ => initial_beyond_ascii(text),
    }
}

#[inline(never)]
fn initial_beyond_ascii(text: &str) -> Option<char> {
    folded(&text[..text.floor_char_boundary(MAX_WORD)]).next()
}

fn is_punctuation(letter: char) -> bool {
    matches!(letter, '(' | ')' | '[' | ']' | '"' | '“' | '”' | '\\' | '.' | '!' | '?' | ':' | ';')
}

impl Vocabulary {
    /// The first word from `at` on.
    #[inline]
    pub(super) fn word<'t>(&self, text: &'t str, at: usize) -> Option<Word<'t>> {
        let start = skip_space(text, at);
        let rest = &text.as_bytes()[start..];
        let letters = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        match rest.get(letters) {
            None | Some(b' ') if letters > 0 => {
                Some(Word { text: &text[start..start + letters], start, end: start + letters })
            }
            _ => self.unusual_word(text, start),
        }
    }

    fn unusual_word<'t>(&self, text: &'t str, start: usize) -> Option<Word<'t>> {
        let first = text[start..].chars().next()?;
        let belongs = |letter: char| match self.has_spaces || first.is_ascii() && letter.is_ascii()
        {
            _ if is_comma(first) => false,
            true => !letter.is_whitespace() && !is_comma(letter),
            false => is_combining(letter) || is_invisible(letter) || matches!(letter, 'ﾞ' | 'ﾟ'),
        };
        let end = text.len() - text[start + first.len_utf8()..].trim_start_matches(belongs).len();
        let whole = &text[start..end];
        let bare = whole.trim_matches(is_punctuation);
        Some(Word { text: if bare.is_empty() { whole } else { bare }, start, end })
    }

    #[inline]
    pub(super) fn words<'t>(&self, text: &'t str, mut at: usize) -> impl Iterator<Item = Word<'t>> {
        std::iter::from_fn(move || self.word(text, at).inspect(|word| at = word.end))
    }
}
