//! Finds a line's quotes, separators and comment. The shell, the resolver and the binder all read the
//! result, so they agree on what is inside a quote.

use std::cell::{Cell, OnceCell};
use std::ops::Range;

use mudverb_fold::is_combining;
use smallvec::SmallVec;

use super::line::is_ignored;
use super::quotes::{ESCAPABLE, Pair, plainly_quoted};
use super::syntax::Syntax;
use super::word::unquoted_end;
use super::{Quote, Token, find_marks, has_marks, skip_space, word_end};

/// What is more than words in one line. Most lines have nothing of the kind, and most commands never ask.
pub(crate) struct Scan<'a> {
    pub line: &'a str,
    verb: Range<usize>,
    syntax: &'a Syntax,
    /// A quick test, which spares most lines the scan.
    may_have_quote: Cell<Option<bool>>,
    marks: OnceCell<Marks>,
}

#[derive(Default)]
struct Marks {
    /// In the order of the line. One that never closes has no length here.
    quotes: SmallVec<[Range<u32>; 16]>,
    comment: Option<usize>,
    /// A `&str` parameter cannot borrow `a"b` from `"a\"b"`, so such a line gets a copy.
    unescaped: OnceCell<Box<Unescaped>>,
}

struct Unescaped {
    line: String,
    /// Where each backslash that was left out stood.
    removed: Vec<usize>,
}

/// Says whether text starts with punctuation that ends a word as a space does.
pub(crate) type EndsWord<'a> = Option<&'a dyn Fn(&str) -> bool>;

impl Marks {
    fn read(&mut self, line: &str, part: Range<usize>, syntax: &Syntax) {
        let text = &line[..part.end];
        let comment = syntax.comment.map_or(b'"', |mark| mark.as_bytes()[0]);
        let apostrophe = if syntax.single_quotes { b'\'' } else { b'"' };
        let marks = [b'"', apostrophe, comment.to_ascii_lowercase(), comment.to_ascii_uppercase()];
        // Looking for a closing quote that is not there reads the whole line, so that is done once.
        let mut unclosed = SmallVec::<[Pair; 4]>::new();

        let mut next = part.start;
        while let Some(at) = find_marks(text, next, marks) {
            let Some(letter) = text[at..].chars().next() else { break };
            next = at + letter.len_utf8();
            if is_ignored(letter) {
                continue;
            }

            let before = text[part.start..at].trim_end_matches(is_ignored);
            let (start, previous) = (part.start + before.len(), before.chars().next_back());
            let previous = previous.unwrap_or(' ');
            let starts_word = previous.is_whitespace() || syntax.is_separator(previous);
            // Config files have `fov "90"// wide`.
            let follows_quote = self.quotes.last().is_some_and(|last| last.end as usize == start);
            let may_be_comment = self.comment.is_none() && (starts_word || follows_quote);
            let pair = Pair::opened_by(letter, syntax);
            if may_be_comment && syntax.starts_comment(&text[at..]) {
                self.comment = first_unclosed(&self.quotes).is_none().then_some(start);
            } else if let Some(pair) = pair.filter(|pair| starts_word || pair.opens_after(previous))
            {
                let start = start.max(self.quotes.last().map_or(0, |last| last.end as usize));
                let is_known = unclosed.contains(&pair);
                let after = match plainly_quoted(text, at) {
                    Some((_, end)) => Some(&text[end..]),
                    None if is_known => None,
                    None => pair.close(&text[next..]),
                };
                match after {
                    Some(after) => {
                        next = text.len() - after.len();
                        self.quotes.push(start as u32..next as u32);
                    }
                    None => {
                        if !is_known {
                            unclosed.push(pair);
                        }
                        if starts_word {
                            self.quotes.push(start as u32..start as u32);
                        }
                    }
                }
            }
        }
    }
}

fn first_unclosed(quotes: &[Range<u32>]) -> Option<usize> {
    quotes.iter().find(|quote| quote.is_empty()).map(|quote| quote.start as usize)
}

impl<'a> Scan<'a> {
    /// For text that has no verb, or whose verb is not known yet.
    #[inline]
    pub fn of(line: &'a str, syntax: &'a Syntax) -> Self {
        Self::around(line, 0..0, syntax)
    }

    /// For a command. Its `verb` is no quote even if it is `"`, and a word starts right after it.
    #[inline]
    pub fn around(line: &'a str, verb: Range<usize>, syntax: &'a Syntax) -> Self {
        Self { line, verb, syntax, may_have_quote: Cell::new(None), marks: OnceCell::new() }
    }

    #[inline(never)]
    fn marks(&self) -> &Marks {
        self.marks.get_or_init(|| {
            let mut marks = Marks::default();
            let parts = [0..self.verb.start, self.verb.end..self.line.len()];
            for part in parts.into_iter().filter(|part| !part.is_empty()) {
                marks.read(self.line, part, self.syntax);
            }
            marks
        })
    }

    #[inline]
    fn quotes(&self) -> &[Range<u32>] {
        let may_have_quote = self.may_have_quote.get().unwrap_or_else(|| self.test_for_quotes());
        if may_have_quote { &self.marks().quotes } else { &[] }
    }

    fn test_for_quotes(&self) -> bool {
        let may_have_quote = has_marks(self.line, [b'"', b'\'']);
        self.may_have_quote.set(Some(may_have_quote));
        may_have_quote
    }

    /// Whether the line has no quote and no comment, so that spaces alone divide it.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.quotes().is_empty() && self.comment().is_none()
    }

    /// Where the dialect's comment starts. In free text it is text, which only the caller knows.
    #[inline]
    pub fn comment(&self) -> Option<usize> {
        self.syntax.comment.and_then(|_| self.marks().comment)
    }

    /// The separators that are in no closed quote.
    pub fn separators(&self) -> impl Iterator<Item = usize> {
        self.syntax.separators_in(self.line).filter(|&at| !self.is_quoted(at))
    }

    /// Where the first word starts that opens a quote and never closes it.
    pub fn first_unclosed(&self) -> Option<usize> {
        first_unclosed(self.quotes())
    }

    /// Whether the byte at `at` is a quote that closes, or is inside one.
    pub fn is_quoted(&self, at: usize) -> bool {
        let quotes = self.quotes();
        let later = quotes.partition_point(|quote| quote.start as usize <= at);
        later.checked_sub(1).is_some_and(|last| at < quotes[last].end as usize)
    }

    /// The quote that opens at `start`, if one does.
    pub fn quoted_at(&self, start: usize) -> Option<Token> {
        let quotes = self.quotes();
        let found = quotes.binary_search_by_key(&start, |quote| quote.start as usize).ok()?;
        Some(match quotes[found].end as usize {
            end if end > start => Token { start, end, quote: Quote::Closed },
            _ => Token { start, end: self.line.len(), quote: Quote::Open },
        })
    }

    /// The word at `start`. It is empty at the end of the line, or where `ends_word` holds.
    ///
    /// `"red key"` is a quoted word. `title="red key"` is one word too, but its quotes are text.
    #[inline(always)]
    pub fn word_at(&self, start: usize, ends_word: EndsWord<'_>) -> Token {
        match ends_word.is_none().then(|| unquoted_end(self.line, start)).flatten() {
            Some(end) => Token::plain(start, end),
            None => self.any_word_at(start, ends_word),
        }
    }

    /// True only if the rest of the line from `start` is one word, with no quote and no comment.
    #[inline]
    pub fn is_last_word(&self, start: usize) -> bool {
        unquoted_end(self.line, start) == Some(self.line.len()) && self.comment().is_none()
    }

    fn any_word_at(&self, start: usize, ends_word: EndsWord<'_>) -> Token {
        if ends_word.is_none() && self.quotes().is_empty() {
            return Token::plain(start, word_end(self.line, start));
        }
        let quoted = self.quoted_at(start);
        let end = match quoted {
            Some(quoted) if self.comment() == Some(quoted.end) => quoted.end,
            _ => self.end_of_word(quoted.map_or(start, |it| it.end), ends_word),
        };
        quoted.filter(|it| it.end == end).unwrap_or(Token::plain(start, end))
    }

    /// The words of free text, in which a quote that never closes is text.
    pub fn loose_words(&self, mut at: usize) -> impl Iterator<Item = Token> {
        std::iter::from_fn(move || {
            let start = skip_space(self.line, at);
            if let Some(end) = unquoted_end(self.line, start) {
                at = end;
                return (end > start).then(|| Token::plain(start, end));
            }
            at = self.end_of_word(start, None);
            let quoted =
                self.quoted_at(start).filter(|it| it.quote == Quote::Closed && it.end == at);
            (at > start).then(|| quoted.unwrap_or(Token::plain(start, at)))
        })
    }

    fn end_of_word(&self, mut at: usize, ends_word: EndsWord<'_>) -> usize {
        if matches!(self.line.as_bytes().get(at), None | Some(b' ')) {
            return at;
        }
        let quotes = self.quotes();
        let first = quotes.partition_point(|quote| (quote.start as usize) < at);
        let mut quotes = quotes[first..].iter().filter(|quote| !quote.is_empty()).peekable();
        while let Some(letter) = self.line[at..].chars().next() {
            // A comparison reads through a whole run of these, so none may start inside one.
            let is_visible = letter.is_ascii() || !is_ignored(letter) && !is_combining(letter);
            if let Some(quote) = quotes.next_if(|quote| quote.start as usize == at) {
                at = quote.end as usize;
            } else if letter.is_whitespace()
                || is_visible && ends_word.is_some_and(|ends| ends(&self.line[at..]))
            {
                break;
            } else {
                at += letter.len_utf8();
            }
        }
        at
    }

    /// The token's text, without its quotes and the backslashes of its escapes.
    #[inline]
    pub fn value(&self, token: Token) -> &str {
        match token.quote {
            Quote::None => &self.line[token.start..token.end],
            _ => self.unquoted(token.start..token.end, token.quote),
        }
    }

    fn unquoted(&self, Range { start, end }: Range<usize>, quote: Quote) -> &str {
        let inside = Token { start, end, quote }.inside_range(self.line);
        if !has_marks(&self.line[inside.clone()], [b'\\'])
            || escapes(&self.line[inside.clone()]).next().is_none()
        {
            return &self.line[inside];
        }
        let Unescaped { line, removed } = &**self.marks().unescaped.get_or_init(|| self.unescape());
        let moved = |at: usize| at - removed.partition_point(|&backslash| backslash < at);
        &line[moved(inside.start)..moved(inside.end)]
    }

    fn unescape(&self) -> Box<Unescaped> {
        let (mut line, mut removed) = (String::new(), Vec::new());
        for quote in self.quotes() {
            let Some(token @ Token { quote: Quote::Closed, .. }) =
                self.quoted_at(quote.start as usize)
            else {
                continue;
            };
            let inside = token.inside_range(self.line);
            for at in escapes(&self.line[inside.clone()]) {
                line += &self.line[line.len() + removed.len()..inside.start + at];
                removed.push(inside.start + at);
            }
        }
        line += &self.line[line.len() + removed.len()..];
        Box::new(Unescaped { line, removed })
    }
}

/// The backslashes that make a quote plain, in the text between two quotes.
fn escapes(inside: &str) -> impl Iterator<Item = usize> {
    let backslashes = inside.match_indices('\\').map(|(at, _)| at);
    backslashes.filter(|at| inside[at + 1..].starts_with(ESCAPABLE))
}

/// `value` in quotes, such that a player who types that gets `value` back wherever it stands.
///
/// ```
/// assert_eq!(mudverb::text::quoted(r#"a 6" nail"#), r#""a 6\" nail""#);
/// ```
pub fn quoted(value: &str) -> String {
    let mut escaped = String::new();
    for letter in value.chars() {
        escaped.extend(ESCAPABLE.contains(&letter).then_some('\\'));
        escaped.push(letter);
    }
    let reads_back = |form: &str| {
        ["", ", \"x\"", " x\""].iter().all(|after| {
            let line = format!("{form}{after}");
            let scan = Scan::of(&line, &const { Syntax::new() });
            scan.quoted_at(0).is_some_and(|it| it.end == form.len() && scan.value(it) == value)
        })
    };
    for &(open, close) in &[("\"", "\""), ("「", "」"), ("『", "』"), ("«", "»")] {
        let form = format!("{open}{escaped}{close}");
        if reads_back(&form) {
            return form;
        }
    }
    format!("\"{escaped}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(line: &str) -> Vec<String> {
        let scan = Scan::of(line, &const { Syntax::new().single_quotes() });
        scan.loose_words(0).map(|word| scan.value(word).to_owned()).collect()
    }

    #[test]
    fn words_and_escapes() {
        for (line, expected) in [
            (r#"bind "\" "x""#, &["bind", "\\", "x"][..]),
            (r#"dir "D:\my maps\""#, &["dir", r"D:\my maps\"]),
            (r#""a 6\" nail" "b""#, &["a 6\" nail", "b"]),
            (r#""say \"hi\"" x"#, &["say \"hi\"", "x"]),
            (r#"title="a b" c"#, &[r#"title="a b""#, "c"]),
            (r#"6" nail, 5" bolt"#, &["6\"", "nail,", "5\"", "bolt"]),
            (r#"a:"b c"#, &["a:\"b", "c"]),
            ("it's 'a b' (')", &["it's", "a b", "(')"]),
            ("剣を「赤い 箱」に", &["剣を「赤い 箱」に"]),
        ] {
            assert_eq!(values(line), expected, "{line}");
        }
    }

    #[test]
    fn separators_and_the_comment_are_outside_quotes() {
        let syntax = Syntax::new().comment("//");
        for (line, separators, comment) in [
            (r#"note bob:"hi;go";a"#, &[16][..], None),
            (r#"link t="a // b" // c"#, &[], Some(16)),
            (r#"a;"b;c";d"#, &[1, 7], None),
            (r#"a;b "c;d // e"#, &[1, 6], None),
            (r#"a:"b;c"#, &[4], None),
            ("a \u{200b}\u{200b}// b", &[], Some(2)),
            ("a\u{200b}// b", &[], None),
        ] {
            let scan = Scan::of(line, &syntax);
            let found = (Vec::from_iter(scan.separators()), scan.comment());
            assert_eq!(found, (separators.to_vec(), comment), "{line}");
        }
    }

    #[test]
    fn a_word_that_is_read_without_the_scan_is_as_the_scan_says() {
        let syntax = Syntax::new().single_quotes();
        let pieces = ["a", "é", " ", "\u{3000}", "\u{200b}", "'", "\"", "“", "”", "「", "\\", "="];
        let mut level = vec![String::new()];
        for _ in 0..4 {
            level = level.iter().flat_map(|line| pieces.map(|it| format!("{line}{it}"))).collect();
            for line in level.iter().map(|start| format!("{start} \"b c\" d' e」")) {
                let (scan, mut at) = (Scan::of(&line, &syntax), skip_space(&line, 0));
                while at < line.len() {
                    let word = scan.any_word_at(at, None);
                    assert!(scan.word_at(at, None) == word, "{line}");
                    if let Some(plain) = plainly_quoted(&line, at) {
                        assert_eq!(plain, (scan.value(word), word.end), "{line}");
                    }
                    at = skip_space(&line, word.end);
                }
            }
        }
    }

    #[test]
    fn every_short_value_can_be_typed_back() {
        let mut level = vec![String::new()];
        for _ in 0..4 {
            let longer = |value: &String| {
                ["a", " ", "\"", "\\", "”", ";", "」"].map(|it| format!("{value}{it}"))
            };
            level = level.iter().flat_map(longer).collect();
            for value in &level {
                let line = format!("{0} {0}", quoted(value));
                assert_eq!(values(&line), [value.clone(), value.clone()], "{line}");
            }
        }
    }
}
