use crate::text::Word;

const BLOCKS: usize = 4;

/// A Bloom filter over an object's verbs, so that most lines pass it by without a lookup.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
    words: [u64; BLOCKS],
    /// A bit for the first byte of each verb that a word may go on after.
    prefixes: u64,
}

/// The bits of one word, worked out once for all the objects nearby.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    block: u8,
    bits: u64,
    first_byte: u64,
}

impl Probe {
    #[inline]
    pub fn new(head: u64) -> Self {
        // The top bits of a Fibonacci hash are its best.
        let hash = head.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bit = |shift: u32| 1 << ((hash >> shift) % 64);
        Self {
            block: (hash >> 62) as u8,
            bits: bit(56) | bit(50) | bit(44),
            first_byte: 1 << (head % 64),
        }
    }
}

impl Filter {
    pub(super) fn add_word(&mut self, word: &Word<'_>) {
        let probe = Probe::new(word.head);
        self.words[usize::from(probe.block)] |= probe.bits;
    }

    pub(super) fn add_prefix(&mut self, verb: &Word<'_>) {
        self.prefixes |= if verb.is_empty() { u64::MAX } else { Probe::new(verb.head).first_byte };
    }

    pub fn merge(&mut self, other: &Self) {
        for (block, bits) in self.words.iter_mut().zip(other.words) {
            *block |= bits;
        }
        self.prefixes |= other.prefixes;
    }

    /// Whether a verb here may match the `typed` word under any flag, or be the global `path`.
    #[inline(always)]
    pub fn may_match(&self, typed: Probe, path: Probe) -> bool {
        let spells =
            |probe: Probe| probe.bits & !self.words[usize::from(probe.block) % BLOCKS] == 0;
        spells(typed) || spells(path) || self.prefixes & typed.first_byte != 0
    }
}
