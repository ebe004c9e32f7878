use mudverb_fold::key_letters;

/// How many near words a message offers.
const SUGGESTIONS: usize = 3;

/// A folded word, with a summary that rules out most other words without reading them.
#[derive(Clone)]
pub(crate) struct Spelling {
    folded: Box<str>,
    letters: Letters,
    chars: u32,
}

/// A word's letters and its length, as bits. Letters may share one.
///
/// Each letter that another word lacks costs an edit, and so does each that the other is longer. So
/// a word has a bit for each length that it does not reach.
#[derive(Clone, Copy)]
struct Letters(u32);

impl Letters {
    const OF_LETTERS: u32 = 21;

    /// ASCII letters have the same bit in either case.
    fn of(letters: impl Iterator<Item = u32>) -> Self {
        let add = |(set, chars): (u32, u32), letter: u32| {
            (set | 1 << ((letter | 0x20) % Self::OF_LETTERS), chars + 1)
        };
        let (set, chars) = letters.fold((0, 0), add);
        Self(set | u32::MAX.unbounded_shl(Self::OF_LETTERS + chars))
    }

    /// False if it takes more than `slips` edits, of at most two, to make one word the other.
    #[inline]
    fn are_within(self, other: Self, slips: u32) -> bool {
        let drop_one = |set: u32, nth| set & set.wrapping_sub(u32::from(slips >= nth));
        let beyond = |set| drop_one(drop_one(set, 1), 2);
        beyond(self.0 & !other.0) == 0 && beyond(other.0 & !self.0) == 0
    }
}

impl Spelling {
    pub fn new(word: &str) -> Self {
        if is_plain(word) {
            let (letters, chars) = (Letters::of(word.bytes().map(u32::from)), word.len() as u32);
            return Self { folded: word.to_ascii_lowercase().into(), letters, chars };
        }
        let folded: String = key_letters(word).collect();
        let letters = Letters::of(folded.chars().map(u32::from));
        Self { letters, chars: folded.chars().count() as u32, folded: folded.into() }
    }

    pub fn folded(&self) -> &str {
        &self.folded
    }

    #[inline]
    pub fn begins(&self, other: &Self) -> bool {
        let lacked = self.letters.0 & !other.letters.0;
        lacked.trailing_zeros() >= Letters::OF_LETTERS && other.folded.starts_with(&*self.folded)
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

    /// A quick test that never rejects a word that [`Self::slips_from`] accepts. It holds a copy of
    /// what it needs, which a loop over many words can keep in registers.
    #[inline]
    pub fn near_test(&self) -> impl Fn(&Self) -> bool + use<> {
        let (letters, chars, slack) = (self.letters, self.chars, self.slack());
        move |other| {
            letters.are_within(other.letters, slack) && chars.abs_diff(other.chars) <= slack
        }
    }

    /// The edits, swaps included, between this typed word and `other`, if they are few.
    pub fn slips_from(&self, other: &Self) -> Option<usize> {
        self.slips_within(other, self.slack())
    }

    fn slips_within(&self, other: &Self, most: u32) -> Option<usize> {
        let may_be_near = self.near_test()(other) && self.letters.are_within(other.letters, most);
        let slips = may_be_near.then(|| strsim::osa_distance(&self.folded, &other.folded));
        // A word of one letter is one slip from too much: `me` is no way to mistype `e`.
        slips.filter(|&slips| slips <= most as usize && (slips == 0 || other.chars > 1))
    }

    /// The same, for a word that has no spelling yet. Most need none.
    pub fn slips_from_word(&self, word: &str) -> Option<usize> {
        let is_far = is_plain(word)
            && !self.letters.are_within(Letters::of(word.bytes().map(u32::from)), self.slack());
        if is_far { None } else { self.slips_from(&Self::new(word)) }
    }
}

/// Whether folding changes nothing but its ASCII case.
fn is_plain(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii() && byte != b'_')
}

/// Keeps the few words that are the fewest slips from a typed one.
#[derive(Default)]
pub(crate) struct Nearest {
    slips: usize,
    /// In alphabetical order.
    pub words: Vec<String>,
}

impl Nearest {
    pub fn add(&mut self, slips: usize, word: &str) {
        if self.words.is_empty() || slips < self.slips {
            self.slips = slips;
            self.words.clear();
        }
        if slips == self.slips
            && let Err(at) = self.words.binary_search_by(|it| it.as_str().cmp(word))
        {
            self.words.insert(at, word.to_owned());
            self.words.truncate(SUGGESTIONS);
        }
    }
}

/// The few of `words` that are nearest to `typed`, in alphabetical order.
pub(crate) fn nearest(typed: &Spelling, words: &[(&Spelling, &str)]) -> Vec<String> {
    let mut nearest = Nearest::default();
    // Most typos are one slip, and far fewer words could be that near.
    for most in typed.slack().min(1)..=typed.slack() {
        for (spelling, word) in words {
            if let Some(slips) = typed.slips_within(spelling, most) {
                nearest.add(slips, word);
            }
        }
        if !nearest.words.is_empty() {
            break;
        }
    }
    nearest.words
}

/// The same, for words that have no [`Spelling`] yet.
pub(crate) fn nearest_words(typed: &str, words: &[String]) -> Vec<String> {
    let (typed, mut nearest) = (Spelling::new(typed), Nearest::default());
    for word in words {
        if let Some(slips) = typed.slips_from_word(word) {
            nearest.add(slips, word);
        }
    }
    nearest.words
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every word of up to `len` of these letters, behind `stem`.
    fn words(stem: &str, len: usize) -> Vec<String> {
        let longer = |word: &String| ["a", "B", "v", "я"].map(|letter| format!("{word}{letter}"));
        let lengths = std::iter::successors(Some(vec![stem.to_owned()]), |words| {
            Some(words.iter().flat_map(longer).collect())
        });
        lengths.take(len + 1).flatten().collect()
    }

    #[test]
    fn no_quick_test_changes_the_distance() {
        let words = [words("", 3), words("cab", 3), words("wholesale", 3)].concat();
        let spellings: Vec<_> = words.iter().map(|word| Spelling::new(word)).collect();
        for typed in &spellings {
            for (at, other) in spellings.iter().enumerate() {
                let slips = strsim::osa_distance(typed.folded(), other.folded());
                let most = if other.chars > 1 { typed.slack() } else { 0 };
                let slips = (slips <= most as usize).then_some(slips);
                assert_eq!(typed.slips_from(other), slips);
                assert_eq!(typed.slips_from_word(&words[at]), slips);
            }
        }
    }
}
