//! A word, a quoted word or a phrase, as a stretch of its line.

use super::line::is_ignored;

/// A stretch of the line: a word, a quoted word with its quotes, or a phrase.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Token {
    pub start: usize,
    pub end: usize,
    pub quote: Quote,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quote {
    None,
    Closed,
    /// It never closes, so the token runs to the end of the line.
    Open,
}

impl Token {
    #[inline]
    pub fn plain(start: usize, end: usize) -> Self {
        Self { start, end, quote: Quote::None }
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Where its text is, without its quotes but still with the backslashes of its escapes.
    #[inline]
    pub fn inside_range(self, line: &str) -> std::ops::Range<usize> {
        match (self.quote, &line.as_bytes()[self.start..self.end]) {
            (Quote::None, _) => self.start..self.end,
            (Quote::Closed, [b'"', .., b'"']) => self.start + 1..self.end - 1,
            _ => self.inside_other_quotes(line),
        }
    }

    #[cold]
    fn inside_other_quotes(self, line: &str) -> std::ops::Range<usize> {
        let mut letters = line[self.start..self.end].trim_start_matches(is_ignored).chars();
        // French sets its quotes off with spaces.
        let is_spaced = letters.next() == Some('«');
        let inside = if is_spaced { letters.as_str().trim_start() } else { letters.as_str() };
        let start = self.end - inside.len();
        if self.quote == Quote::Open {
            return start..self.end;
        }
        let mut letters = inside.trim_end_matches(is_ignored).chars();
        letters.next_back();
        let inside = if is_spaced { letters.as_str().trim_end() } else { letters.as_str() };
        start..start + inside.len()
    }
}
