//! A quick test that spares most of a scope's names from being cut into pieces.

use crate::text::folded;

/// As many bytes as the compiler tests at once.
const BLOCK: usize = 16;

/// The first two letters of a phrase, which a thing's words must have in a row for it to fit.
#[derive(Default)]
pub(crate) struct Clue {
    first: Option<u8>,
    second: Option<u8>,
}

impl Clue {
    pub(super) fn of(word: &str) -> Self {
        // No ASCII name has the byte 0xff, as none has a letter beyond ASCII.
        let mut bytes =
            folded(word).map(|letter| if letter.is_ascii() { letter as u8 | 0x20 } else { 0xff });
        Self { first: bytes.next(), second: bytes.next() }
    }

    /// Punctuation may part the two, as in "x-ray". A colour code or a letter beyond ASCII passes.
    #[inline]
    pub fn may_be_in(&self, text: &str) -> bool {
        self.first.is_none_or(|first| !text.is_empty() && self.is_in(text.as_bytes(), first))
    }

    fn is_in(&self, text: &[u8], first: u8) -> bool {
        let (second, is_alone) = (self.second.unwrap_or(0), self.second.is_none());
        (0..text.len()).step_by(BLOCK).any(|start| {
            let part = &text[start..text.len().min(start + BLOCK + 1)];
            let mut block = [b' '; BLOCK + 1];
            block[..part.len()].copy_from_slice(part);
            // Without a branch, so that the block is tested at once.
            (0..BLOCK).fold(false, |found, at| {
                let (byte, next) = (block[at], block[at + 1]);
                let is_mark = (next != b' ') & ((next | 0x20).wrapping_sub(b'a') >= 26);
                let is_pair =
                    (byte | 0x20 == first) & ((next | 0x20 == second) | is_mark | is_alone);
                found | is_pair | ((byte as i8) < 0x20)
            })
        })
    }
}
