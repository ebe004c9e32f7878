use super::Flag;
use crate::text::Word;
use crate::text::syntax::Syntax;

const BLOCKS: usize = 4;

/// A Bloom filter over an object's verbs, so that most lines pass it by without a lookup.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
    words: [u64; BLOCKS],
    /// A bit for the first byte of each verb that a word may go on after.
    prefixes: u64,
}

/// A word in four bytes: twenty bits of hash above, and six of its first byte below.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct WordHash(u32);

impl WordHash {
    #[inline]
    pub fn of(word: &Word<'_>) -> Self {
        // The top bits of a Fibonacci hash are its best.
        let hash = (word.head.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
        Self(hash & !63 | word.head as u32 & 63)
    }

    /// Of the word as a [verb](Word::verb).
    #[inline]
    pub fn of_verb(word: &Word<'_>, syntax: &Syntax) -> Self {
        if syntax.verb_switches { Self::of(&word.verb(syntax)) } else { Self::of(word) }
    }
}

/// What a line looks for in each object nearby.
#[derive(Clone, Copy)]
pub(crate) struct Sought {
    typed: FilterKey,
    /// The path of the global command that the line picks, if that is another word.
    path: Option<FilterKey>,
}

impl Sought {
    /// Matches every object that has a catch-all, and few others.
    pub const CATCH_ALL: Self =
        Self { typed: FilterKey { block: 0, bits: u64::MAX, first_byte: 1 }, path: None };

    #[inline]
    pub fn new(typed: WordHash, path: Option<WordHash>) -> Self {
        let path = path.filter(|&path| path != typed).map(FilterKey::new);
        Self { typed: FilterKey::new(typed), path }
    }
}

/// The bits of one word.
#[derive(Clone, Copy)]
struct FilterKey {
    block: u8,
    bits: u64,
    first_byte: u64,
}

impl FilterKey {
    #[inline]
    fn new(WordHash(hash): WordHash) -> Self {
        let bit = |shift: u32| 1 << ((hash >> shift) % 64);
        Self { block: (hash >> 30) as u8, bits: bit(24) | bit(18) | bit(12), first_byte: bit(0) }
    }
}

impl Filter {
    /// Adds every word that matches the folded `verb`.
    pub fn add(&mut self, verb: &Word<'_>, flag: Flag) {
        for (spelling, _) in flag.spellings(*verb) {
            self.add_word(&spelling);
        }
        if flag.is_prefix() {
            self.add_prefix(verb);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words == [0; BLOCKS] && self.prefixes == 0
    }

    fn add_word(&mut self, word: &Word<'_>) {
        let key = FilterKey::new(WordHash::of(word));
        self.words[usize::from(key.block)] |= key.bits;
    }

    fn add_prefix(&mut self, verb: &Word<'_>) {
        match verb.is_empty() {
            true => self.add_every_word(),
            false => self.prefixes |= FilterKey::new(WordHash::of(verb)).first_byte,
        }
    }

    pub fn add_every_word(&mut self) {
        self.prefixes = u64::MAX;
    }

    /// False if `word` goes on after no verb here.
    #[inline]
    pub fn may_have_prefix(&self, word: &Word<'_>) -> bool {
        self.prefixes & FilterKey::new(WordHash::of(word)).first_byte != 0
    }

    pub fn merge(&mut self, other: &Self) {
        for (block, bits) in self.words.iter_mut().zip(other.words) {
            *block |= bits;
        }
        self.prefixes |= other.prefixes;
    }

    /// Whether a verb here may match the `typed` word under any flag, or be the global `path`.
    #[inline]
    pub fn may_match(&self, Sought { typed, path }: Sought) -> bool {
        let spells = |key: FilterKey| key.bits & !self.words[usize::from(key.block) % BLOCKS] == 0;
        spells(typed) || path.is_some_and(spells) || self.prefixes & typed.first_byte != 0
    }
}
