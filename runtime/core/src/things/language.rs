//! Finds the vocabulary's words in a phrase.

use super::pieces::{NamePiece, initial, is_comma, uncoloured};
use crate::language::Language;
use crate::text::{normalized, same, skip_space, strip_prefix};

/// No word of a name or a language is longer, in bytes. Comparing reads a whole run of accents, so
/// without a limit each comparison could take as long as the line.
pub(super) const MAX_WORD: usize = 256;

/// How many articles may come in a row.
const MAX_ARTICLES: usize = 4;

/// What the words before a name say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Amount {
    /// There are none.
    Plain,
    All,
    Count(usize),
    Position(usize),
}

/// What comes between two phrases of a list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    And,
    Except,
}

pub(super) fn is_dot(letter: char) -> bool {
    matches!(letter, '.' | '．')
}

impl Language {
    /// The end of `entry`, if it stands at `at`, where the text has the initial `first`.
    #[inline]
    fn end_of(&self, entry: &str, text: &str, at: usize, first: char) -> Option<usize> {
        // Most entries differ in their first byte.
        let byte = *entry.as_bytes().first()?;
        let differs = byte | 0x20 != first as u8 | 0x20 && byte.is_ascii() && first.is_ascii();
        if differs { None } else { self.end_of_likely(entry, text, at, first) }
    }

    #[inline(never)]
    fn end_of_likely(&self, entry: &str, text: &str, at: usize, first: char) -> Option<usize> {
        if let ([_, a @ 0..0x80, ..], [_, b @ 0..0x80, ..]) =
            (entry.as_bytes(), &text.as_bytes()[at..])
            && a | 0x20 != b | 0x20
        {
            return None;
        }
        if text[at..].strip_prefix(entry).is_some_and(|rest| rest.starts_with(' ')) {
            return Some(at + entry.len());
        } else if initial(entry) != Some(first) {
            return None;
        }
        let near = &text[at..text.floor_char_boundary(at + MAX_WORD)];
        let rest = strip_prefix(near, entry)?;
        let is_whole = entry.ends_with('\'') || self.ends_word(entry, rest);
        is_whole.then_some(at + near.len() - rest.len())
    }

    fn ends_word(&self, word: &str, rest: &str) -> bool {
        rest.chars().next().is_none_or(|next| {
            next.is_whitespace()
                || is_comma(next)
                || is_dot(next)
                || !(self.has_spaces || word.is_ascii() && next.is_ascii())
        })
    }

    /// The end of the longest of `entries` that stands at `at`, if one does.
    #[inline]
    pub(super) fn find(&self, entries: &[&'static str], text: &str, at: usize) -> Option<usize> {
        if self.may_have_word_at(text, at) { self.find_likely(entries, text, at) } else { None }
    }

    fn find_likely(&self, entries: &[&'static str], text: &str, at: usize) -> Option<usize> {
        let (first, mut longest) = (initial(text.get(at..)?)?, at);
        for entry in entries {
            if let Some(end) = self.end_of(entry, text, at, first) {
                longest = longest.max(end);
            }
        }
        (longest > at).then_some(longest)
    }

    /// Where the first word that is no article starts. The last word is never taken for one.
    pub(super) fn skip_articles(&self, text: &str, at: usize) -> usize {
        let mut at = skip_space(text, at);
        for _ in 0..MAX_ARTICLES {
            let next = self.find(self.articles, text, at).map(|end| skip_space(text, end));
            match next.filter(|&next| text[next..].starts_with(|c| !is_comma(c) && !is_dot(c))) {
                Some(next) => at = next,
                None => break,
            }
        }
        at
    }

    pub(super) fn without_article<'t>(&self, name: &'t str) -> &'t str {
        name[self.skip_articles(name, 0)..].trim_end()
    }

    /// The pronoun at `at`, and its end.
    pub(super) fn pronoun(&self, text: &str, at: usize) -> Option<(&'static str, usize)> {
        if !self.may_have_word_at(text, at) {
            return None;
        }
        // A sentence may end with it: `kill him!`
        let (whole, text) = (text, text.trim_end_matches(['.', '!', '?', '。', '！', '？']));
        let (first, mut found, mut longest) = (initial(text.get(at..)?)?, None, at);
        for words in &[self.it, self.him, self.her, self.them] {
            for &word in *words {
                if let Some(end) = self.end_of(word, text, at, first)
                    && end > longest
                {
                    (found, longest) = (Some(word), end);
                }
            }
        }
        Some((found?, if longest == text.len() { whole.len() } else { longest }))
    }

    /// The joint at `at`, and its end.
    #[inline]
    pub(super) fn joint(&self, text: &str, at: usize) -> Option<(Joint, usize)> {
        let is_likely = self.may_have_word_at(text, at) || text.as_bytes().get(at) == Some(&b',');
        if is_likely { self.likely_joint(text, at) } else { None }
    }

    fn likely_joint(&self, text: &str, at: usize) -> Option<(Joint, usize)> {
        let comma = text[at..].strip_prefix(is_comma).map(|rest| text.len() - rest.len());
        let at = comma.map_or(at, |end| skip_space(text, end));
        let except = self.find(self.except, text, at).map(|end| (Joint::Except, end));
        except.or_else(|| Some((Joint::And, self.find(self.and, text, at).or(comma)?)))
    }

    /// The amount at `at`, and its end.
    pub(super) fn amount(&self, text: &str, at: usize) -> Option<(Amount, usize)> {
        let (amount, end) = self.in_digits(text, at).or_else(|| self.in_words(text, at))?;
        Some(match (amount, text[end..].strip_prefix(is_dot)) {
            (Amount::Count(n), Some(rest)) => (Amount::Position(n), text.len() - rest.len()),
            (_, Some(rest)) => (amount, text.len() - rest.len()),
            _ => (amount, self.find(self.counters, text, skip_space(text, end)).unwrap_or(end)),
        })
    }

    /// Whether a name starts with this number, in digits or as a word, and then with `word`.
    pub(super) fn starts_with_number(&self, name: &str, number: usize, word: &str) -> bool {
        let name = uncoloured(name);
        let mut pieces = self.pieces(self.without_article(&name), 0, true);
        let is_number = |it: NamePiece<'_>| {
            !it.is_negated
                && self.amount(it.text, 0) == Some((Amount::Count(number), it.text.len()))
        };
        pieces.next().is_some_and(is_number) && pieces.next().is_some_and(|it| same(it.text, word))
    }

    fn in_words(&self, text: &str, at: usize) -> Option<(Amount, usize)> {
        if !self.may_have_word_at(text, at) {
            return None;
        }
        let (first, mut found, mut longest) = (initial(text.get(at..)?)?, None, at);
        let mut try_word = |word, amount| {
            if let Some(end) = self.end_of(word, text, at, first)
                && end > longest
            {
                (found, longest) = (Some(amount), end);
            }
        };
        for &(word, n) in self.ordinals {
            try_word(word, Amount::Position(n));
        }
        for &(word, n) in self.numbers {
            try_word(word, Amount::Count(n));
        }
        for word in self.all {
            try_word(word, Amount::All);
        }
        Some((found?, longest))
    }

    fn in_digits(&self, text: &str, at: usize) -> Option<(Amount, usize)> {
        let rest = text[at..].trim_start_matches(|c| matches!(c, '0'..='9' | '０'..='９'));
        let end = Some(text.len() - rest.len()).filter(|&end| end > at)?;
        // A number too large to count to is as good as the largest.
        let mut number = 0_usize;
        for digit in normalized(&text[at..end]) {
            number = number.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize);
        }
        match self.find(self.ordinal_endings, text, end) {
            Some(end) => Some((Amount::Position(number), end)),
            None => self.ends_word("0", rest).then_some((Amount::Count(number), end)),
        }
    }
}
