//! A game's [`Vocabulary`], with quick tests that spare most words a search of its lists.

use std::ops::Deref;

use crate::vocabulary::Vocabulary;

pub(crate) struct Language {
    vocabulary: &'static Vocabulary,
    /// For each first letter of its words, a bit for the two letters after it.
    beginnings: [u64; 32],
    /// A bit for the last letter of each plural's ending.
    endings: u32,
}

/// Each ASCII letter has a number of its own, in either case. Any other byte is 0.
const fn number(byte: u8) -> usize {
    if byte.is_ascii_alphabetic() { byte as usize % 32 } else { 0 }
}

/// The number of a text's first byte, and one below 64 for the next two. `None` if it takes folding to tell
/// its first three letters.
#[inline]
const fn beginning(text: &[u8]) -> Option<(usize, usize)> {
    match *text {
        [first @ 0..0x80] => Some((number(first), 0)),
        // What follows a word of one letter, or an `l'`, is no part of it.
        [first @ 0..0x80, second @ 0..0x80, ..] if number(second) == 0 => Some((number(first), 0)),
        [first @ 0..0x80, second @ 0..0x80] => Some((number(first), number(second))),
        [first @ 0..0x80, second @ 0..0x80, third @ 0..0x80, ..] => {
            Some((number(first), (number(second) + 27 * number(third)) % 64))
        }
        _ => None,
    }
}

impl Language {
    pub const fn of(vocabulary: &'static Vocabulary) -> Self {
        let mut new = Self { vocabulary, beginnings: [0; 32], endings: 0 };
        let Vocabulary { articles, all, both, and, except, it, him, her, them, .. } = *vocabulary;
        let Vocabulary { numbers, ordinals, ordinal_endings, counters, mut plurals, .. } =
            *vocabulary;
        let mut lists: &[&[&str]] =
            &[articles, all, both, and, except, it, him, her, them, ordinal_endings, counters];
        while let [list, later @ ..] = lists {
            let mut words = *list;
            while let [word, others @ ..] = words {
                new.add(word);
                words = others;
            }
            lists = later;
        }
        new.add_numbered(numbers);
        new.add_numbered(ordinals);
        while let [(_, ending), others @ ..] = plurals {
            new.endings |= match ending.as_bytes() {
                [.., last @ 0..0x80] => 1 << number(*last),
                _ => u32::MAX,
            };
            plurals = others;
        }
        new
    }

    const fn add_numbered(&mut self, mut words: &[(&str, usize)]) {
        while let [(word, _), others @ ..] = words {
            self.add(word);
            words = others;
        }
    }

    const fn add(&mut self, word: &str) {
        match beginning(word.as_bytes()) {
            // A letter may follow a mark at once, as in `'twas`.
            Some((0, _)) => self.beginnings[0] = u64::MAX,
            Some((first, next)) => self.beginnings[first] |= 1 << next,
            None => self.beginnings = [u64::MAX; 32],
        }
    }

    /// False if surely none of the vocabulary's words stands at `at`.
    #[inline]
    pub fn may_have_word_at(&self, text: &str, at: usize) -> bool {
        match text.as_bytes().get(at..).unwrap_or_default() {
            [] => false,
            rest => {
                beginning(rest).is_none_or(|(first, next)| self.beginnings[first] >> next & 1 == 1)
            }
        }
    }

    /// False if the word surely has no plural's ending.
    #[inline]
    pub fn may_be_plural(&self, word: &str) -> bool {
        word.bytes()
            .last()
            .is_none_or(|last| !last.is_ascii() || self.endings >> number(last) & 1 == 1)
    }
}

impl Deref for Language {
    type Target = Vocabulary;

    #[inline]
    fn deref(&self) -> &Vocabulary {
        self.vocabulary
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_of_a_word_is_ruled_out() {
        const OWN: &Vocabulary = &Vocabulary {
            articles: &["a", "l'", "qu'", "'t", "de"],
            numbers: &[("dix", 10)],
            plurals: &[("al", "aux")],
            ..Vocabulary::NONE
        };
        let language = Language::of(OWN);
        for text in [
            "a",
            "A b",
            "a,",
            "l'eau",
            "L’eau",
            "qu'il",
            "'twas",
            "DE",
            "ｄｅ",
            "d\u{200b}e",
            "Dix",
        ] {
            assert!(language.may_have_word_at(text, 0), "{text}");
        }
        for text in ["", "ab", "le", "do", "dent", "dire"] {
            assert!(!language.may_have_word_at(text, 0), "{text}");
        }
        assert!(["chevaux", "CHEVAUX", "chevauｘ"].iter().all(|it| language.may_be_plural(it)));
        assert!(!language.may_be_plural("cheval"));
    }

    #[test]
    fn a_word_beyond_ascii_may_be_typed_in_it() {
        const WIDE: &Vocabulary =
            &Vocabulary { all: &["ａｌｌ"], plurals: &[("", "ｓ")], ..Vocabulary::NONE };
        let language = Language::of(WIDE);
        assert!(language.may_have_word_at("all", 0) && language.may_be_plural("coins"));
    }
}
