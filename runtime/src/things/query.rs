//! Compares the start of a phrase with one thing's words.

use smallvec::SmallVec;

use super::keywords::MAX_WORD;
use super::split::{Word, is_comma};
use crate::Vocabulary;
use crate::text::{same, strip_prefix};

/// How many words of a phrase or of a name count.
const MAX_WORDS: usize = 64;

/// A phrase, whose words are looked at only as far as some name has them.
pub(super) struct Query<'t> {
    vocabulary: &'static Vocabulary,
    text: &'t str,
    start: usize,
    words: SmallVec<[Typed<'t>; 8]>,
    /// ASCII that each word which the first one fits must start with. It may be empty.
    clue: &'t [u8],
    is_in_order: bool,
    /// Whether some name would have taken more words, in another order.
    pub was_cut: bool,
}

#[derive(Clone, Copy)]
struct Typed<'t> {
    word: Word<'t>,
    /// One bit for each of the vocabulary's plural endings that it has. The last stands for all later.
    endings: u32,
}

/// How much of a phrase names a thing.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub end: usize,
    /// Whether it has every word of the name.
    pub is_whole: bool,
    pub is_plural: bool,
    /// Whether it has more than the words that lead up to the name's last.
    pub has_noun: bool,
}

impl<'t> Query<'t> {
    pub fn new(
        vocabulary: &'static Vocabulary,
        text: &'t str,
        start: usize,
        any_order: bool,
    ) -> Self {
        let is_in_order = !any_order || !vocabulary.has_spaces;
        let words = SmallVec::new();
        Self { vocabulary, text, start, words, clue: &[], is_in_order, was_cut: false }
    }

    /// Prepares for many names, and says whether there is a word to look for.
    pub fn begin(&mut self) -> bool {
        let Some(first) = self.get(0) else { return false };
        if first.word.text.is_ascii() {
            let shortest = self.singulars(first).map(|(stem, _)| stem.len()).min();
            self.clue = &first.word.text.as_bytes()[..shortest.unwrap_or(first.word.text.len())];
        }
        true
    }

    /// A quick test, which most names fail, for whether `text` can hold the first word.
    #[inline]
    pub fn may_be_in(&self, text: &str) -> bool {
        let (bytes, Some(first)) = (text.as_bytes(), self.clue.first()) else { return true };
        let starts_at = |at: usize| {
            bytes.get(at..at + self.clue.len()).is_some_and(|it| it.eq_ignore_ascii_case(self.clue))
        };
        let mut all = bytes.iter().enumerate();
        all.any(|(at, byte)| !byte.is_ascii() || byte | 0x20 == first | 0x20 && starts_at(at))
    }

    /// `keywords` and `plural` are the thing's other words, which may come in any order.
    pub fn fit<'k, K: Iterator<Item = &'k str>>(
        &mut self,
        name: &str,
        keywords: impl Fn() -> K,
        plural: &str,
    ) -> Option<Fit> {
        let (vocabulary, text) = (self.vocabulary, self.text);
        let own = vocabulary.words(name, vocabulary.skip_articles(name, 0)).take(MAX_WORDS);
        let own: SmallVec<[&str; 24]> = own.map(|word| word.text).collect();
        let (mut used, mut next, mut fit) = (0_u64, 0, None);
        let (mut is_plural, mut has_noun) = (false, false);
        for index in 0..MAX_WORDS {
            let Some(typed) = self.get(index) else { break };
            let Word { text: word, start, end } = typed.word;
            let find = |test: &dyn Fn(&str) -> bool| {
                (next..own.len()).chain(0..next).find(|&at| test(own[at]))
            };
            let is_in = |text, test: &dyn Fn(&str) -> bool| {
                vocabulary.words(text, 0).any(|it| test(it.text))
            };
            let (is_same, is_singular) =
                (|it: &str| same(it, word), |it: &str| self.is_plural_of(typed, it));
            let is_joint = || vocabulary.joint(text, start).is_some();
            let is_article = || vocabulary.find(vocabulary.articles, text, start).is_some();

            let mut place = find(&is_same);
            if place.is_none() && keywords().any(|it| is_in(it, &is_same)) {
                has_noun = true;
            } else if place.is_none() {
                place = find(&is_singular);
                let fits = place.is_some()
                    || keywords().any(|it| is_in(it, &is_singular))
                    || vocabulary.words(plural, 0).any(|it| is_same(it.text)) && !is_article();
                match fits {
                    true => (is_plural, has_noun) = (true, true),
                    false if index > 0 && is_article() => continue,
                    false => break,
                }
            }
            match place {
                Some(at) if at < next && is_joint() => break,
                Some(at) if at < next && self.is_in_order => {
                    self.was_cut = true;
                    break;
                }
                Some(at) => (used, next) = (used | 1 << at, at + 1),
                None => {}
            }
            let is_last = place.is_some() && next == own.len();
            has_noun |= is_last;
            // In `salt and rope`, the `and` is not that of "salt and pepper".
            if is_last || !(is_joint() || is_article()) {
                let is_typed =
                    |(at, word): (usize, &&str)| used >> at & 1 == 1 || word.starts_with(is_comma);
                let is_whole = own.iter().enumerate().all(is_typed);
                fit = Some(Fit { end, is_whole, is_plural, has_noun });
            }
        }
        fit
    }

    fn get(&mut self, index: usize) -> Option<Typed<'t>> {
        if index == self.words.len() {
            let at = self.words.last().map_or(self.start, |last| last.word.end);
            let word =
                self.vocabulary.word(self.text, at).filter(|it| it.text.len() <= MAX_WORD)?;
            let plurals = self.vocabulary.plurals.iter().enumerate();
            let own = plurals.filter(|(_, (_, ending))| stem(word.text, ending).is_some());
            let endings = own.fold(0, |bits, (at, _)| bits | 1 << at.min(31));
            self.words.push(Typed { word, endings });
        }
        self.words.get(index).copied()
    }

    /// Each stem and ending of which the word could be the plural.
    fn singulars(
        &self,
        typed: Typed<'t>,
    ) -> impl Iterator<Item = (&'t str, &'static str)> + use<'t> {
        let plurals = if typed.endings == 0 { &[] } else { self.vocabulary.plurals };
        let own =
            plurals.iter().enumerate().filter(move |(at, _)| typed.endings >> at.min(&31) & 1 == 1);
        own.filter_map(move |(_, &(one, several))| Some((stem(typed.word.text, several)?, one)))
    }

    fn is_plural_of(&self, typed: Typed<'t>, word: &str) -> bool {
        self.singulars(typed)
            .any(|(stem, ending)| strip_prefix(word, stem).is_some_and(|rest| same(rest, ending)))
    }
}

/// What comes before `ending` in `word`.
#[inline]
fn stem<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    let last = word.as_bytes().last().zip(ending.as_bytes().last());
    if last.is_some_and(|(a, b)| (a | b).is_ascii() && !a.eq_ignore_ascii_case(b)) {
        return None;
    }
    // A decomposed letter is up to three characters.
    let mut starts = word.char_indices().rev().take(3 * ending.chars().count());
    starts.find(|&(at, _)| same(&word[at..], ending)).map(|(at, _)| &word[..at])
}
