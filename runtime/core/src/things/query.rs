//! Compares the start of a phrase with one thing's words.

use std::cell::Cell;

use smallvec::SmallVec;

use super::keywords::MAX_WORD;
use super::split::{Word, initial, is_comma};
use crate::Vocabulary;
use crate::text::{folded, may_hold_pair, same, strip_prefix};

/// How many words of a phrase or of a name count.
const MAX_WORDS: usize = 64;

/// How many more words than a name its phrase may have: keywords, articles and repeats.
const MAX_SPARE_WORDS: usize = 8;

/// Roughly the nanoseconds that a word takes to find or to compare, and a byte beyond ASCII to fold.
const WORD_WORK: usize = 15;
const BYTE_WORK: usize = 50;

/// Work in a larger scope is scaled down to this size, so that many things do not exhaust a line's effort.
const USUAL_SCOPE: usize = 20;

/// A phrase, whose words are looked at only as far as some name has them.
pub(super) struct Query<'t> {
    vocabulary: &'static Vocabulary,
    text: &'t str,
    start: usize,
    words: SmallVec<[Typed<'t>; 8]>,
    /// The first word's stem, if it is ASCII. A name that lacks these bytes cannot fit.
    clue: &'t [u8],
    /// Whether no ASCII word can fit the first one.
    is_beyond_ascii: bool,
    is_in_order: bool,
    /// Whether some name would have taken more words, in another order.
    pub was_cut: bool,
    /// Roughly the nanoseconds spent on names so far.
    work: Cell<usize>,
}

#[derive(Clone, Copy)]
struct Typed<'t> {
    word: Word<'t>,
    initial: Option<char>,
    /// One bit for each of the vocabulary's plural endings that it has. The last stands for all later.
    endings: u32,
    is_article: bool,
    is_joint: bool,
}

/// A word of a thing, and its initial.
type Own<'k> = (&'k str, Option<char>);

/// How much of a phrase names a thing.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub end: usize,
    /// Whether it has every word of the name.
    pub is_whole: bool,
    pub is_plural: bool,
    /// Whether it has more than the words that lead up to the name's last.
    pub has_noun: bool,
    /// Whether its words come in the name's order.
    pub is_in_order: bool,
    /// Whether it reads like two phrases, as `dog the bone` and `coins purse` do.
    pub has_break: bool,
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
        Self {
            vocabulary,
            text,
            start,
            words,
            clue: &[],
            is_beyond_ascii: false,
            is_in_order,
            was_cut: false,
            work: Cell::new(0),
        }
    }

    /// Prepares for many names, and says whether there is a word to look for.
    pub fn begin(&mut self) -> bool {
        let Some(first) = self.get(0) else { return false };
        if first.word.text.is_ascii() {
            let shortest = self.singulars(first).map(|(stem, _)| stem.len()).min();
            self.clue = &first.word.text.as_bytes()[..shortest.unwrap_or(first.word.text.len())];
        } else {
            self.is_beyond_ascii =
                first.endings == 0 && !folded(first.word.text).all(|it| it.is_ascii());
        }
        true
    }

    /// What it has cost to look through so many things.
    pub fn effort(&self, things: usize) -> u32 {
        (self.work.get() * USUAL_SCOPE / things.max(USUAL_SCOPE) / 1000 + self.words.len()) as u32
    }

    /// A quick test, which most names fail, for whether `text` can hold the first word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn may_be_in(&self, text: &str) -> bool {
        let &[first, second, ..] = self.clue else {
            return !(self.is_beyond_ascii && text.is_ascii());
        };
        may_hold_pair(text.as_bytes(), first, second) && self.has_clue(text)
    }

    #[inline(never)]
    fn has_clue(&self, text: &str) -> bool {
        let mut parts = text.as_bytes().windows(self.clue.len());
        !text.is_ascii() || parts.any(|part| part.eq_ignore_ascii_case(self.clue))
    }

    /// `keywords` and `plural` are the thing's other words, which may come in any order.
    #[inline(never)]
    pub fn fit<'k, K: Iterator<Item = &'k str>>(
        &mut self,
        name: &str,
        keywords: impl Fn() -> K,
        plural: &str,
    ) -> Option<Fit> {
        let vocabulary = self.vocabulary;
        let (mut own, mut needed) = (SmallVec::<[Own<'_>; 24]>::new(), 0_u64);
        for word in vocabulary.words(name, vocabulary.skip_articles(name, 0)).take(MAX_WORDS) {
            needed |= u64::from(!word.text.starts_with(is_comma)) << own.len();
            own.push((word.text, initial(word.text)));
        }
        let (own, mut next, mut fit) = (&own[..], 0, None);
        let (mut is_plural, mut has_noun) = (false, false);
        let (mut is_in_order, mut has_break, mut follows_plural) = (true, false, false);
        let (is_ascii, word_work) = (name.is_ascii(), (own.len() + 2) * WORD_WORK);
        self.spend(word_work + if is_ascii { 0 } else { 3 * (own.len() + 1) * BYTE_WORK });
        for index in 0..MAX_WORDS.min(own.len() + MAX_SPARE_WORDS) {
            let Some(typed) = self.get(index) else { break };
            let end = typed.word.end;
            self.spend(word_work);
            let places = || (next..own.len()).chain(0..next);
            let others = || keywords().flat_map(|text| self.other_words(text));

            has_break |= std::mem::take(&mut follows_plural) && !typed.is_article;
            let mut place = places().find(|&at| self.is_same(typed, own[at]));
            if place.is_none() && others().any(|it| self.is_same(typed, it)) {
                has_noun = true;
            } else if place.is_none() && typed.is_article && index > 0 {
                has_break = true;
                continue;
            } else if place.is_none() {
                place = places().find(|&at| self.is_plural_of(typed, own[at]));
                if place.is_none()
                    && !others().any(|it| self.is_plural_of(typed, it))
                    && !self.other_words(plural).any(|it| self.is_same(typed, it))
                {
                    break;
                }
                (is_plural, has_noun, follows_plural) = (true, true, true);
            }
            match place {
                Some(at) if at < next && (typed.is_joint || self.is_in_order) => {
                    self.was_cut |= !typed.is_joint && vocabulary.has_spaces;
                    break;
                }
                Some(at) => {
                    is_in_order &= at >= next;
                    (needed, next) = (needed & !(1 << at), at + 1);
                }
                None => {}
            }
            let is_last = place.is_some() && next == own.len();
            has_noun |= is_last;
            // In `salt and rope`, the `and` is not that of "salt and pepper".
            if is_last || !(typed.is_joint || typed.is_article) {
                let is_whole = needed == 0;
                fit = Some(Fit { end, is_whole, is_plural, has_noun, is_in_order, has_break });
            }
        }
        fit
    }

    #[inline]
    fn get(&mut self, index: usize) -> Option<Typed<'t>> {
        if index == self.words.len() {
            let at = self.words.last().map_or(self.start, |last| last.word.end);
            let word =
                self.vocabulary.word(self.text, at).filter(|it| it.text.len() <= MAX_WORD)?;
            let plurals = self.vocabulary.plurals.iter().enumerate();
            let own = plurals.filter(|(_, (_, ending))| stem(word.text, ending).is_some());
            let endings = own.fold(0, |bits, (at, _)| bits | 1 << at.min(31));
            let (vocabulary, text) = (self.vocabulary, self.text);
            let is_article = vocabulary.find(vocabulary.articles, text, word.start).is_some();
            let is_joint = vocabulary.joint(text, word.start).is_some();
            self.words.push(Typed {
                word,
                initial: initial(word.text),
                endings,
                is_article,
                is_joint,
            });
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

    fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work);
    }

    fn spend_on_folding(&self, a: &str, b: &str) {
        if !(a.is_ascii() && b.is_ascii()) {
            self.spend(2 * a.len().min(b.len()) * BYTE_WORK);
        }
    }

    fn other_words<'k>(&self, text: &'k str) -> impl Iterator<Item = Own<'k>> {
        self.vocabulary.words(text, 0).map(|word| {
            self.spend(if word.text.is_ascii() { WORD_WORK } else { 3 * BYTE_WORK });
            (word.text, initial(word.text))
        })
    }

    #[inline]
    fn is_same(&self, typed: Typed<'t>, (word, first): Own<'_>) -> bool {
        first == typed.initial
            && (word == typed.word.text || {
                self.spend_on_folding(word, typed.word.text);
                same(word, typed.word.text)
            })
    }

    fn is_plural_of(&self, typed: Typed<'t>, (word, first): Own<'_>) -> bool {
        typed.endings != 0
            && self.singulars(typed).any(|(stem, ending)| {
                if !stem.is_empty() && first != typed.initial {
                    return false;
                }
                self.spend_on_folding(word, typed.word.text);
                strip_prefix(word, stem).is_some_and(|rest| same(rest, ending))
            })
    }
}

/// What comes before `ending` in `word`.
#[inline]
fn stem<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    for (own, wanted) in word.bytes().rev().zip(ending.bytes().rev()) {
        if !(own | wanted).is_ascii() {
            return stem_beyond_ascii(word, ending);
        } else if !own.eq_ignore_ascii_case(&wanted) {
            return None;
        }
    }
    word.get(..word.len().checked_sub(ending.len())?)
}

#[cold]
fn stem_beyond_ascii<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    // A decomposed letter is up to three characters.
    let mut starts = word.char_indices().rev().take(3 * ending.chars().count());
    starts.find(|&(at, _)| same(&word[at..], ending)).map(|(at, _)| &word[..at])
}
