use std::hash::BuildHasher;

use mudverb_fold::key_letters;
use rustc_hash::FxBuildHasher;

/// How many near words a message offers.
const SUGGESTIONS: usize = 3;

/// A folded word, with a summary that rules out most other words without reading them.
#[derive(Clone)]
pub(crate) struct Spelling {
    folded: Box<str>,
    /// One bit for each letter that occurs.
    letters: u64,
    chars: u32,
}

impl Spelling {
    pub fn new(word: &str) -> Self {
        let folded: String = match word.is_ascii() && !word.contains('_') {
            true => word.to_ascii_lowercase(),
            false => key_letters(word).collect(),
        };
        let letters = folded.chars().fold(0, |set, letter| set | 1 << (letter as u32 % 64));
        let chars = folded.chars().count() as u32;
        Self { folded: folded.into(), letters, chars }
    }

    pub fn folded(&self) -> &str {
        &self.folded
    }

    #[inline]
    pub fn begins(&self, other: &Self) -> bool {
        self.letters & !other.letters == 0 && other.folded.starts_with(&*self.folded)
    }

    /// Hashes of the word, and of the word less each letter. Words one slip apart share one.
    pub fn omissions(&self) -> impl Iterator<Item = u64> {
        let word = &*self.folded;
        // No verb worth suggesting is longer, and each hash reads the whole word.
        let letters = word.char_indices().take(32);
        let gaps = letters.map(|(at, letter)| (at, at + letter.len_utf8())).chain([(0, 0)]);
        gaps.map(|(from, to)| {
            let bytes = word[..from].bytes().chain(word[to..].bytes());
            bytes.fold(0, |hash, byte| FxBuildHasher.hash_one((hash, byte)))
        })
    }

    /// How many slips a typed word of this length may hold.
    #[inline]
    fn slack(&self) -> u32 {
        match self.chars {
            0..=1 => 0,
            2..=5 => 1,
            _ => 2,
        }
    }

    /// A quick test that never rejects a word that [`Self::slips_from`] accepts.
    #[inline]
    pub fn may_be_near(&self, other: &Self) -> bool {
        // Each letter that the other word lacks costs an edit, and so does each that it is longer.
        let least = |from: &Self, to: &Self| {
            (from.letters & !to.letters).count_ones() + to.chars.saturating_sub(from.chars)
        };
        self.chars.abs_diff(other.chars) <= self.slack()
            && least(self, other) <= self.slack()
            && least(other, self) <= self.slack()
    }

    /// The edits, swaps included, between this typed word and `other`, if they are few.
    pub fn slips_from(&self, other: &Self) -> Option<usize> {
        let slips =
            self.may_be_near(other).then(|| strsim::osa_distance(&self.folded, &other.folded));
        slips.filter(|&slips| slips <= self.slack() as usize)
    }
}

/// The few words that are nearest to `typed`, in alphabetical order.
pub(crate) fn nearest<'a, 's>(
    typed: &Spelling,
    words: impl Iterator<Item = (&'s Spelling, &'a str)>,
) -> Vec<&'a str> {
    let rate = |(spelling, word)| Some((typed.slips_from(spelling)?, word));
    fewest_slips(words.filter_map(rate).collect())
}

/// The same, for words whose slips have been counted.
pub(crate) fn fewest_slips<T: Ord>(mut near: Vec<(usize, T)>) -> Vec<T> {
    near.sort_unstable();
    near.dedup();
    let fewest = near.first().map(|&(slips, _)| slips);
    let best = near.into_iter().take_while(|&(slips, _)| Some(slips) == fewest);
    best.map(|(_, word)| word).take(SUGGESTIONS).collect()
}

/// The same, for words that have no [`Spelling`] yet.
pub(crate) fn nearest_words<'a>(typed: &str, words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let spelled: Vec<_> = words.map(|word| (Spelling::new(word), word)).collect();
    nearest(&Spelling::new(typed), spelled.iter().map(|(spelling, word)| (spelling, *word)))
}
