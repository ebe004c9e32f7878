//! A quick test that spares most of a scope's names from being cut into pieces.

use crate::text::{find_marks, folded};

/// The first letters of a phrase, which a thing's words must have in a row for it to fit.
#[derive(Default)]
pub(crate) struct Clue {
    letters: [u8; 8],
    len: usize,
}

impl Clue {
    pub(super) fn of(word: &str) -> Self {
        let mut clue = Self::default();
        for letter in
            folded(word).take(clue.letters.len()).take_while(|it| !it.is_ascii_punctuation())
        {
            // No ASCII name has the byte 0xff, as none has a letter beyond ASCII.
            clue.letters[clue.len] = if letter.is_ascii() { letter as u8 } else { 0xff };
            clue.len += 1;
        }
        clue
    }

    /// Punctuation may part the letters, as in "x-ray". A colour code or a letter beyond ASCII passes.
    pub fn may_be_in(&self, text: &str) -> bool {
        let Some((&first, rest)) = self.letters[..self.len].split_first() else { return true };
        let (bytes, mut from) = (text.as_bytes(), 0);
        while let Some(at) = find_marks(text, from, [first, first.to_ascii_uppercase(), 0x1b]) {
            from = at + 1;
            let mut letters = bytes[from..].iter().filter(|byte| !byte.is_ascii_punctuation());
            let is_next =
                |wanted: &u8| letters.next().is_some_and(|it| it.to_ascii_lowercase() == *wanted);
            if !bytes[at].is_ascii_graphic() || rest.iter().all(is_next) {
                return true;
            }
        }
        false
    }
}
