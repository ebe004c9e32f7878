//! Finds the separators of a line that are not text.

use std::marker::PhantomData;

use crate::Game;
use crate::text::{Quote, Token, find_marks};

/// The offsets of the separators that are in no quoted word.
pub(in crate::shell) struct Separators<'a, G> {
    text: &'a str,
    /// A quote may open here although no space comes before it, as it may after a prefix verb.
    start: usize,
    at: usize,
    /// Whether a comment ends the search, as it does not in free text.
    has_comments: bool,
    /// A quote that never closes protects nothing, and looking for its end reads the whole line.
    has_open_quote: bool,
    /// Where the comment starts that has ended the search.
    pub comment: Option<usize>,
    game: PhantomData<G>,
}

impl<'a, G: Game> Separators<'a, G> {
    #[inline]
    pub fn new(text: &'a str, start: usize) -> Self {
        let has_comments = G::SYNTAX.comment.is_some();
        Self {
            text,
            start,
            at: start,
            has_comments,
            has_open_quote: false,
            comment: None,
            game: PhantomData,
        }
    }

    pub fn in_free_text(text: &'a str, start: usize) -> Self {
        Self { has_comments: false, ..Self::new(text, start) }
    }

    /// Moves past the character at `self.at`, and past its word if it opens a quote.
    #[cold]
    fn pass(&mut self, letter: char, separator: char) {
        let (text, at) = (self.text, self.at);
        let previous = text[self.start..at].chars().next_back().unwrap_or(' ');
        self.at += letter.len_utf8();
        if self.has_comments && previous.is_whitespace() && G::SYNTAX.starts_comment(&text[at..]) {
            (self.at, self.comment) = (text.len(), Some(at));
        } else if !self.has_open_quote && (previous.is_whitespace() || "=,".contains(previous)) {
            let ends_word = |after: &str| after.starts_with([separator, '=', ',']);
            match Token::quoted_at(text, at, &G::SYNTAX, Some(&ends_word)) {
                Some(word) if word.quote == Quote::Closed => self.at = word.end,
                open => self.has_open_quote = open.is_some(),
            }
        }
    }
}

impl<G: Game> Iterator for Separators<'_, G> {
    type Item = usize;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<usize> {
        let separator = G::SYNTAX.separator?;
        // The bytes that can start a separator, a quote or a comment, besides those outside ASCII.
        let comment = G::SYNTAX.comment.map_or(b'"', |mark| mark.as_bytes()[0]);
        let apostrophe = if G::SYNTAX.single_quotes { b'\'' } else { b'"' };
        let first = separator.encode_utf8(&mut [0; 4]).as_bytes()[0];
        let marks =
            [first, b'"', apostrophe, comment.to_ascii_lowercase(), comment.to_ascii_uppercase()];
        loop {
            self.at = find_marks(self.text, self.at, marks)?;
            let letter = match self.text.as_bytes()[self.at] {
                ascii @ ..0x80 => char::from(ascii),
                _ => self.text[self.at..].chars().next()?,
            };
            if letter == separator {
                self.at += separator.len_utf8();
                return Some(self.at - separator.len_utf8());
            }
            self.pass(letter, separator);
        }
    }
}

#[inline]
pub(super) fn separator_len<G: Game>() -> usize {
    G::SYNTAX.separator.map_or(0, char::len_utf8)
}

/// The first separator from `at` on, whether or not it is text.
#[inline]
pub(super) fn next_separator(text: &str, at: usize, separator: char) -> Option<usize> {
    let first = separator.encode_utf8(&mut [0; 4]).as_bytes()[0];
    let found = find_marks(text, at, [first])?;
    match text.as_bytes()[found].is_ascii() {
        true => Some(found),
        false => Some(found + text[found..].find(separator)?),
    }
}
