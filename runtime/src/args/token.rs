use crate::text::word_end;

/// Phones and word processors curl quotes as they are typed.
#[inline]
pub(crate) fn is_opening_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '„')
}

pub(crate) fn is_closing_quote(c: char) -> bool {
    matches!(c, '"' | '”' | '“')
}

/// A stretch of the line: a word, a quoted word with its quotes, or a phrase.
#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub start: usize,
    pub end: usize,
    pub quoted: bool,
}

impl Token {
    #[inline]
    pub fn plain(start: usize, end: usize) -> Self {
        Self { start, end, quoted: false }
    }

    /// The word at `start`, or `None` if it opens a quote that never closes.
    #[inline]
    pub fn at(line: &str, start: usize) -> Option<Self> {
        match line[start..].chars().next() {
            Some(quote) if is_opening_quote(quote) => Self::quoted(line, start, quote),
            _ => Some(Self::plain(start, word_end(line, start))),
        }
    }

    /// A quote closes only at the end of a word, so there are no escapes to undo.
    fn quoted(line: &str, start: usize, opening: char) -> Option<Self> {
        let inside = start + opening.len_utf8();
        let quotes = line[inside..].match_indices(is_closing_quote);
        let mut ends = quotes.map(|(at, quote)| inside + at + quote.len());
        let end = ends.find(|&end| line[end..].chars().next().is_none_or(char::is_whitespace))?;
        Some(Self { start, end, quoted: true })
    }

    /// The text without its quotes.
    #[inline(always)]
    pub fn text(self, line: &str) -> &str {
        let text = &line[self.start..self.end];
        if self.quoted { unquote(text) } else { text }
    }
}

fn unquote(text: &str) -> &str {
    let mut inside = text.chars();
    inside.next();
    inside.next_back();
    inside.as_str()
}
