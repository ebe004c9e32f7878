//! A quick test that spares most of a scope's names from being cut into pieces.

use crate::text::folded;

/// The first letters of a typed piece, which a thing's words must have in a row for it to fit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clue {
    letters: [u8; 8],
    len: usize,
    /// The first two letters, each once for every byte of a block.
    pair: [[u8; BLOCK]; 2],
}

/// How many bytes of a name the compiler tests at once.
const BLOCK: usize = 8;

impl Clue {
    pub(super) fn of(word: &str) -> Self {
        Self::default().followed_by(word)
    }

    pub(super) fn followed_by(mut self, word: &str) -> Self {
        if word.is_ascii() {
            word.bytes().all(|byte| self.push(byte.to_ascii_lowercase()));
        } else {
            // No ASCII name has the byte 0xff, as none has a letter beyond ASCII.
            folded(word).all(|it| self.push(if it.is_ascii() { it as u8 } else { 0xff }));
        }
        self.pair = [[self.letters[0] | 0x20; BLOCK], [self.letters[1] | 0x20; BLOCK]];
        self
    }

    /// Adds a letter, unless the clue is full or ends before it.
    #[inline]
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
        match self.len_without_pair(text.as_bytes()) {
            Some(len) => self.is_in(&text.as_bytes()[len..]),
            None => false,
        }
    }

    /// How many bytes can be passed over, since the first two letters are not there. `None` if all can.
    #[inline]
    fn len_without_pair(&self, bytes: &[u8]) -> Option<usize> {
        if self.len < 2 || bytes.len() <= BLOCK {
            return Some(0);
        }
        let [first, second] = &self.pair;
        let (mut start, last) = (0, bytes.len() - BLOCK - 1);
        loop {
            // `| 0x20` gives lower case. With no branch, the compiler tests the whole block at once.
            let (block, mut may_start) = (&bytes[start..start + BLOCK + 1], false);
            for at in 0..BLOCK {
                let (byte, next) = (block[at], block[at + 1] | 0x20);
                let is_mark = (next.wrapping_sub(b'a') >= 26) & (block[at + 1] != b' ');
                let may_go_on = (next == second[at]) | is_mark;
                may_start |= (byte | 0x20 == first[at]) & may_go_on | is_unusual(byte);
            }
            if may_start {
                return Some(start);
            } else if start == last {
                return None;
            }
            start = last.min(start + BLOCK);
        }
    }

    #[inline(never)]
    fn is_in(&self, mut bytes: &[u8]) -> bool {
        let Some((&first, rest)) = self.letters[..self.len].split_first() else { return true };
        while let [byte, later @ ..] = bytes {
            if is_unusual(*byte) || byte.to_ascii_lowercase() == first && begins(later, rest) {
                return true;
            }
            bytes = later;
        }
        false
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

#[cfg(test)]
mod tests {
    use super::Clue;

    #[test]
    fn a_clue_is_found_wherever_the_blocks_divide_a_name() {
        for (before, after) in (0..20).flat_map(|before| (0..20).map(move |after| (before, after)))
        {
            let name = |word: &str| format!("{}{word}{}", "z".repeat(before), " ".repeat(after));
            for word in ["xray", "XRay", "x-ray", "x_ray", "x`ray", "xr-ay", "x\x1b[0mray", "ｘray"]
            {
                assert!(Clue::of("xray").may_be_in(&name(word)), "{:?}", name(word));
            }
            for word in ["xra", "x ray", "ray", "x"] {
                assert!(!Clue::of("xray").may_be_in(&name(word)), "{:?}", name(word));
            }
        }
    }
}
