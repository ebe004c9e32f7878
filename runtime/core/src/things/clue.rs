//! A quick test that spares most of a scope's names from being cut into pieces.

use crate::text::folded;

/// The first letters of a typed piece, which a thing's words must have in a row for it to fit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clue {
    letters: [u8; 8],
    len: usize,
}

/// How many bytes of a name the compiler tests at once.
const BLOCK: usize = 8;

impl Clue {
    pub(super) fn of(word: &str) -> Self {
        let mut clue = Self::default();
        if word.is_ascii() {
            word.bytes().all(|byte| clue.push(byte.to_ascii_lowercase()));
        } else {
            // No ASCII name has the byte 0xff, as none has a letter beyond ASCII.
            folded(word).all(|it| clue.push(if it.is_ascii() { it as u8 } else { 0xff }));
        }
        clue
    }

    /// Adds a letter, unless the clue is full or ends before it.
    fn push(&mut self, letter: u8) -> bool {
        let fits = self.len < self.letters.len() && !letter.is_ascii_punctuation();
        if fits {
            self.letters[self.len] = letter;
            self.len += 1;
        }
        fits
    }

    /// Punctuation may part the letters, as in "x-ray". A colour code or a letter beyond ASCII passes.
    pub fn may_be_in(&self, text: &str) -> bool {
        let bytes = text.as_bytes();
        let Some(last) = bytes.len().checked_sub(BLOCK + 1) else {
            return self.starts_in(bytes, 0);
        };
        let mut at = 0;
        while at < last && !self.may_start_in(&bytes[at..][..=BLOCK]) {
            at += BLOCK;
        }
        let may_start = at < last || self.may_start_in(&bytes[last..][..=BLOCK]);
        self.starts_in(bytes, if may_start { at.min(last) } else { bytes.len() - 1 })
    }

    /// False if the first two letters are nowhere in the block. It has no branch, and looks one byte past it.
    #[inline]
    fn may_start_in(&self, block: &[u8]) -> bool {
        let (first, second, has_one) =
            (self.letters[0] | 0x20, self.letters[1] | 0x20, self.len < 2);
        let mut may_start = false;
        for at in 0..BLOCK {
            let (byte, next) = (block[at], block[at + 1] | 0x20);
            let may_go_on = has_one | (next == second) | !next.is_ascii_lowercase();
            may_start |= (byte | 0x20 == first) & may_go_on | is_unusual(byte);
        }
        may_start
    }

    /// Whether it starts at `from` or later.
    fn starts_in(&self, bytes: &[u8], from: usize) -> bool {
        let Some((first, rest)) = self.letters[..self.len].split_first() else { return true };
        (from..bytes.len()).any(|at| {
            is_unusual(bytes[at])
                || bytes[at].to_ascii_lowercase() == *first && begins(&bytes[at + 1..], rest)
        })
    }
}

/// Whether it is a control character, such as starts a colour code, or is beyond ASCII.
#[inline]
fn is_unusual(byte: u8) -> bool {
    byte.cast_signed() < 0x20
}

/// Whether `text` begins with these letters, or has an unusual byte in the place of one.
fn begins(text: &[u8], mut letters: &[u8]) -> bool {
    for &byte in text {
        match letters {
            [] => break,
            [next, later @ ..] if byte.to_ascii_lowercase() == *next => letters = later,
            _ if byte.is_ascii_punctuation() => {}
            _ => return is_unusual(byte),
        }
    }
    letters.is_empty()
}
