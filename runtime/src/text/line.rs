use super::Word;
use super::printable::all_printable;
use crate::{Failure, Reason};

/// A line without the whitespace around it. Offsets still count from the start of what was typed.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// What was typed, up to the end of its last word.
    pub text: &'a str,
    /// Where the first word starts.
    start: usize,
}

impl<'a> Line<'a> {
    /// Accepts a player's line, or says why not.
    #[inline(always)]
    pub fn clean(typed: &'a str, limit: usize) -> Result<Self, Failure> {
        let bytes = typed.as_bytes();
        let trimmed = bytes.first() != Some(&b' ') && bytes.last() != Some(&b' ');
        if bytes.len() <= limit && trimmed && all_printable(bytes) {
            return Ok(Self { text: typed, start: 0 });
        }
        Self::clean_untidy(typed, limit)
    }

    #[inline(never)]
    fn clean_untidy(typed: &'a str, limit: usize) -> Result<Self, Failure> {
        let typed = typed.strip_suffix('\n').unwrap_or(typed);
        let typed = typed.strip_suffix('\r').unwrap_or(typed);
        if typed.len() > limit {
            return Err(Reason::LineTooLong { limit }.into());
        }
        let line = Self::trusted(typed);
        if !all_printable(line.words().as_bytes())
            && let Some(at) = line.words().find(|c: char| c.is_control() && c != '\t')
        {
            return Err(Reason::ControlCharacter { offset: line.start + at }.into());
        }
        Ok(line)
    }

    /// Trims text that needs no checking.
    pub fn trusted(text: &'a str) -> Self {
        let text = text.trim_end();
        // Editors put a byte order mark before the first line of a script.
        let words = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        Self { text, start: text.len() - words.len() }
    }

    pub fn words(self) -> &'a str {
        &self.text[self.start..]
    }

    #[inline]
    pub fn first_word(self) -> Word<'a> {
        Word::at(self.text, self.start)
    }
}
