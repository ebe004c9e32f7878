//! Words and quoted phrases. This is the one place that knows how quotes pair.

use mudverb_fold::is_combining;

use super::line::is_ignored;
use super::{find_marks, skip_space, word_end};
use crate::Syntax;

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

/// Says whether text starts with punctuation that ends a word as a space does.
type Marks<'a> = Option<&'a dyn Fn(&str) -> bool>;

impl Token {
    #[inline]
    pub fn plain(start: usize, end: usize) -> Self {
        Self { start, end, quote: Quote::None }
    }

    /// The word at `start`. It is empty at a mark, or at the end of the line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(line: &str, start: usize, syntax: &Syntax, marks: Marks<'_>) -> Self {
        let is_plain = matches!(line.as_bytes().get(start), None | Some(b'('..=b'~'));
        let quoted = if is_plain { None } else { Self::quoted_at(line, start, syntax, marks) };
        quoted.unwrap_or_else(|| Self::unquoted(line, start, marks))
    }

    /// The same, if a quote opens there.
    #[inline]
    pub fn quoted_at(line: &str, start: usize, syntax: &Syntax, marks: Marks<'_>) -> Option<Self> {
        // Most quoted words are ASCII between two straight quotes.
        if line.as_bytes().get(start) == Some(&b'"')
            && let Some(last) = find_marks(line, start + 1, [b'"', b'\\'])
            && let [b'"'] | [b'"', b' ', ..] = line.as_bytes()[last..]
        {
            return Some(Self { start, end: last + 1, quote: Quote::Closed });
        }
        Self::in_any_quotes(line, start, syntax, marks)
    }

    fn in_any_quotes(line: &str, start: usize, syntax: &Syntax, marks: Marks<'_>) -> Option<Self> {
        let (pair, inside) = Pair::opening(&line[start..], syntax)?;
        Some(match pair.close(inside, marks) {
            Some(after) => Self { start, end: line.len() - after.len(), quote: Quote::Closed },
            None => Self { start, end: line.len(), quote: Quote::Open },
        })
    }

    /// The word at `start`, with any quotes taken as text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn unquoted(line: &str, start: usize, marks: Marks<'_>) -> Self {
        match marks {
            None => Self::plain(start, word_end(line, start)),
            Some(is_mark) => Self::up_to_mark(line, start, is_mark),
        }
    }

    fn up_to_mark(line: &str, start: usize, is_mark: &dyn Fn(&str) -> bool) -> Self {
        let mut letters = line[start..].char_indices().map(|(at, letter)| (start + at, letter));
        // A comparison reads through a whole run of these, so none may start inside one.
        let may_be_mark =
            |letter: char| letter.is_ascii() || !is_ignored(letter) && !is_combining(letter);
        let end = letters.find(|&(at, letter)| {
            letter.is_whitespace() || may_be_mark(letter) && is_mark(&line[at..])
        });
        Self::plain(start, end.map_or(line.len(), |(at, _)| at))
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The text without its quotes, but still with the backslashes of its escapes.
    #[inline]
    pub fn inside(self, line: &str) -> &str {
        &line[self.inside_range(line)]
    }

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

/// The words of free text, where a quote need not close.
pub(crate) fn loose_words(
    line: &str,
    mut at: usize,
    syntax: &Syntax,
) -> impl Iterator<Item = Token> {
    // Looking for a closing quote that is not there reads the whole line, so do that only once.
    let mut has_open_quote = false;
    std::iter::from_fn(move || {
        let start = skip_space(line, at);
        let quoted = (!has_open_quote).then(|| Token::at(line, start, syntax, None));
        let closed = quoted.filter(|token| token.quote != Quote::Open);
        has_open_quote = closed.is_none();
        let token = closed.unwrap_or_else(|| Token::unquoted(line, start, None));
        at = token.end;
        (!token.is_empty()).then_some(token)
    })
}

/// The quotes that a backslash makes plain. A phone curls `"` as it is typed.
pub(super) const ESCAPABLE: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Copy)]
struct Pair {
    opens: char,
    closes: &'static [char],
}

impl Pair {
    /// The pair that `text` opens, and what follows its opening quote.
    fn opening<'a>(text: &'a str, syntax: &Syntax) -> Option<(Self, &'a str)> {
        let mut letters = text.chars();
        let opens = letters.find(|&letter| !is_ignored(letter))?;
        let closes: &[_] = match opens {
            '"' | '＂' => &['"', '＂'],
            '“' | '”' => &['”'],
            '„' => &['“', '”'],
            '«' => &['»'],
            '»' => &['«'],
            '「' | '｢' => &['」', '｣'],
            '『' => &['』'],
            '\'' | '‘' | '’' if syntax.single_quotes => &['\'', '’'],
            _ => return None,
        };
        Some((Self { opens, closes }, letters.as_str()))
    }

    /// What follows the closing quote. A quote closes only at the end of a word.
    fn close<'a>(self, inside: &'a str, marks: Marks<'_>) -> Option<&'a str> {
        let ends_word = |after: &str| {
            after.chars().next().is_none_or(char::is_whitespace)
                || marks.is_some_and(|is_mark| is_mark(after))
        };
        let is_double = |letter: char| ESCAPABLE.contains(&letter) || letter == '„';
        let plain = find_marks(inside, 0, [b'"', b'\'', b'\\'])?;
        let (mut letters, mut depth) = (inside[plain..].chars(), 0);
        // A keyboard may curl only one end. That end counts if the phrase has no other quote.
        let (mut odd_end, mut others) = (None, 0);
        while let Some(letter) = letters.find(|c| matches!(c, '"' | '\'' | '\\' | '«'..)) {
            let after = || letters.as_str().trim_start_matches(is_ignored);
            if letter == '\\' && letters.as_str().starts_with(ESCAPABLE) {
                letters.next();
            } else if self.closes.contains(&letter) {
                match depth {
                    0 if ends_word(after()) => return Some(after()),
                    0 => {}
                    _ => depth -= 1,
                }
            } else if letter == self.opens && !self.closes.contains(&'\'') {
                depth += 1;
            } else if is_double(letter) && is_double(self.opens) {
                others += 1;
                odd_end = Some(after()).filter(|after| others == 1 && ends_word(after));
            }
        }
        odd_end
    }
}
