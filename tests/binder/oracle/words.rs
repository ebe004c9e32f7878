//! A line's words. Only `"` quotes here.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// With its quotes.
    pub typed: &'a str,
    pub start: usize,
}

impl<'a> Word<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.typed.len()
    }

    pub fn is_quoted(self) -> bool {
        self.typed.starts_with('"')
    }

    pub fn is_any_of(self, literals: &[&str]) -> bool {
        literals.iter().any(|literal| literal.eq_ignore_ascii_case(self.typed))
    }

    pub fn text(self) -> &'a str {
        self.typed.trim_matches('"')
    }
}

/// Each of the `marks` is a word of its own, outside quotes.
pub fn split<'a>(line: &'a str, marks: &[char]) -> Vec<Word<'a>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let length = match rest.strip_prefix('"') {
            Some(inside) => inside.find('"').expect("the vocabulary closes its quotes") + 2,
            None if rest.starts_with(marks) => 1,
            None => rest.find(|c| c == ' ' || marks.contains(&c)).unwrap_or(rest.len()),
        };
        words.push(Word { typed: &rest[..length], start: line.len() - rest.len() });
        rest = rest[length..].trim_start();
    }
    words
}

/// From the first word to the last, as typed.
pub fn typed<'a>(line: &'a str, words: &[Word<'a>]) -> &'a str {
    &line[words[0].start..words[words.len() - 1].span().end]
}

/// The same, except that a lone word loses its quotes.
pub fn phrase<'a>(line: &'a str, words: &[Word<'a>]) -> &'a str {
    if let [word] = words { word.text() } else { typed(line, words) }
}
