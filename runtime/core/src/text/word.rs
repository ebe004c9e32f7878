use mudverb_fold::{folded, is_everyday, len_of_first};

use super::chunk;
use super::line::is_ignored;
use super::quotes::is_quote;
use super::syntax::Syntax;

/// One word of a line, ready to be looked up. Past the last word it is empty.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub line: &'a str,
    pub start: usize,
    pub end: usize,
    /// The first eight bytes of the folded word.
    pub head: u64,
    script: Alphabet,
}

/// How much work it is to fold a word.
#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    Ascii,
    /// Its other letters are folded already.
    Everyday,
    Other,
}

impl<'a> Word<'a> {
    #[inline]
    pub fn at(line: &'a str, start: usize) -> Self {
        let first = chunk::load(line.as_bytes(), start);
        let Some(len) = chunk::short_word(first) else { return Self::long(line, start) };
        Self {
            line,
            start,
            end: start + len,
            head: chunk::lower(chunk::keep(first, len)),
            script: Alphabet::Ascii,
        }
    }

    #[inline(never)]
    fn long(line: &'a str, start: usize) -> Self {
        let (end, script) = scan(line, start);
        Self::new(line, start, end, script)
    }

    /// The word at `start`, and its folded bytes as a key, with no branch on its length. The word
    /// is right only if the key turns out to be a verb's.
    #[inline(always)]
    pub fn guess(line: &'a str, start: usize) -> (Self, u128) {
        let bytes = line.as_bytes();
        // Loading branches on this anyway, and a line such as `look` then has half the work.
        match line.len() < chunk::SIZE {
            true => Self::guess_from(line, start, chunk::load(bytes, start), 0),
            false => Self::guess_from(
                line,
                start,
                chunk::load(bytes, start),
                chunk::load(bytes, start + chunk::SIZE),
            ),
        }
    }

    #[inline(always)]
    fn guess_from(line: &'a str, start: usize, low: u64, high: u64) -> (Self, u128) {
        let join = |low: u64, high: u64| u128::from(low) | u128::from(high) << 64;
        let stops = join(chunk::stops(low), chunk::stops(high));
        // The byte that ends the word stays in the key unless it is a space, and so spoils it.
        let (through, space) = (stops ^ stops.wrapping_sub(1), stops >> 2);
        let key = join(chunk::lower(low), chunk::lower(high)) & through & !space;
        let end = start + stops.trailing_zeros() as usize / 8;
        (Self { line, start, end, head: key as u64, script: Alphabet::Ascii }, key)
    }

    /// Whether these bytes, the first lowest, are an ASCII word of under sixteen.
    #[inline]
    pub fn is_key(key: u128) -> bool {
        key != 0 && key.leading_zeros() >= 8 && key.to_le_bytes().is_ascii()
    }

    /// The first word of `text`.
    #[inline]
    pub fn of(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    #[inline]
    fn new(line: &'a str, start: usize, end: usize, script: Alphabet) -> Self {
        let head = match script {
            Alphabet::Other => folded_head(&line[start..end]),
            _ => lower_chunk(line, start, end),
        };
        Self { line, start, end, head, script }
    }

    #[inline]
    pub fn text(&self) -> &'a str {
        &self.line[self.start..self.end]
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }

    /// Whether it is `word`, which is lower-case ASCII of under eight bytes.
    #[inline]
    pub fn is(&self, word: &str) -> bool {
        self.head == chunk::load(word.as_bytes(), 0)
    }

    pub fn next(&self) -> Self {
        Self::at(self.line, skip_space(self.line, self.end))
    }

    /// The first `chars` folded characters, if that leaves some out.
    #[inline]
    pub fn shortened(&self, chars: usize) -> Option<Self> {
        let is_ascii = self.script == Alphabet::Ascii;
        let len = if is_ascii { chars } else { len_of_first(self.text(), chars)? };
        (len < self.end - self.start).then(|| self.cut(len))
    }

    /// The word without the switches that the dialect lets a verb carry.
    #[inline]
    pub fn verb(self, syntax: &Syntax) -> Self {
        if syntax.verb_switches { self.before_slash() } else { self }
    }

    /// The `dig` of `dig/quiet`. A slash that comes first is part of it.
    fn before_slash(self) -> Self {
        let text = self.text();
        let mut later = text.char_indices().skip(1);
        later
            .find(|&(_, letter)| matches!(letter, '/' | '／'))
            .map_or(self, |(len, _)| self.cut(len))
    }

    #[inline]
    fn cut(&self, len: usize) -> Self {
        let is_ascii = self.script == Alphabet::Ascii || self.text()[..len].is_ascii();
        let script = if is_ascii { Alphabet::Ascii } else { self.script };
        Self::new(self.line, self.start, self.start + len, script)
    }

    /// Whether the head may be less than the whole word.
    #[inline]
    pub fn has_tail(&self) -> bool {
        self.end - self.start > chunk::SIZE || self.script == Alphabet::Other
    }

    /// Steps through the folded word after its head, eight bytes at a time, until `step` fails.
    #[inline]
    pub fn fold_tail<T>(&self, first: T, mut step: impl FnMut(T, u64) -> Option<T>) -> Option<T> {
        if self.script == Alphabet::Other {
            return folded_chunks(self.text()).skip(1).try_fold(first, step);
        }
        let (mut reached, mut at) = (first, self.start + chunk::SIZE);
        while at < self.end {
            reached = step(reached, lower_chunk(self.line, at, self.end))?;
            at += chunk::SIZE;
        }
        Some(reached)
    }
}

#[inline]
fn lower_chunk(line: &str, at: usize, end: usize) -> u64 {
    chunk::lower_mixed(chunk::keep(chunk::load(line.as_bytes(), at), end - at))
}

fn folded_head(word: &str) -> u64 {
    folded_chunks(word).next().unwrap_or_default()
}

fn folded_chunks(word: &str) -> impl Iterator<Item = u64> {
    // Bytes wait here, the first lowest, until there are enough for a chunk.
    let (mut letters, mut waiting, mut count) = (folded(word), 0_u128, 0);
    std::iter::from_fn(move || {
        while count < chunk::SIZE
            && let Some(letter) = letters.next()
        {
            let mut utf8 = [0; 4];
            let len = letter.encode_utf8(&mut utf8).len();
            waiting |= u128::from(u32::from_le_bytes(utf8)) << (8 * count);
            count += len;
        }
        let chunk = (count > 0).then_some(waiting as u64);
        (waiting, count) = (waiting >> u64::BITS, count.saturating_sub(chunk::SIZE));
        chunk
    })
}

/// Where the word at `start` ends, and what it is made of.
fn scan(line: &str, start: usize) -> (usize, Alphabet) {
    let mut at = start;
    loop {
        let chunk = chunk::load(line.as_bytes(), at);
        match chunk::short_word(chunk) {
            Some(len) => return (at + len, Alphabet::Ascii),
            None if chunk::letters(chunk) == chunk::SIZE => at += chunk::SIZE,
            None => break,
        }
    }
    let mut script = Alphabet::Ascii;
    for (at, letter) in line[at..].char_indices().map(|(len, letter)| (at + len, letter)) {
        if letter.is_whitespace() {
            return (at, script);
        } else if !letter.is_ascii() && script != Alphabet::Other {
            script = if is_everyday(letter) { Alphabet::Everyday } else { Alphabet::Other };
        }
    }
    (line.len(), script)
}

#[inline]
pub(crate) fn word_end(line: &str, start: usize) -> usize {
    let short = chunk::short_word(chunk::load(line.as_bytes(), start));
    short.map_or_else(|| scan(line, start).0, |len| start + len)
}

/// The same, if the word has no quote in it. The rest of the line then need not be scanned.
#[inline]
pub(crate) fn unquoted_end(line: &str, mut at: usize) -> Option<usize> {
    loop {
        let len = chunk::unquoted_letters(chunk::load(line.as_bytes(), at));
        at += len;
        if len < chunk::SIZE {
            return match line.as_bytes().get(at) {
                None | Some(b' ') => Some(at),
                Some(b'"') => None,
                Some(_) => unquoted_end_of_any(line, at),
            };
        }
    }
}

#[cold]
fn unquoted_end_of_any(line: &str, start: usize) -> Option<usize> {
    for (len, letter) in line[start..].char_indices() {
        let at = start + len;
        // The apostrophe of `o'brien` opens nothing in any dialect.
        let is_apostrophe =
            || letter == '\'' && line[..at].ends_with(|it: char| it.is_ascii_alphanumeric());
        if letter.is_whitespace() {
            return Some(at);
        } else if is_quote(letter) && !is_apostrophe() {
            return None;
        }
    }
    Some(line.len())
}

/// Where the first word at or after `at` starts, or the end of the line.
#[inline]
pub(crate) fn skip_space(line: &str, at: usize) -> usize {
    let bytes = line.as_bytes();
    let next = at + usize::from(bytes.get(at) == Some(&b' '));
    if bytes.get(next).is_none_or(u8::is_ascii_graphic) { next } else { skip_any_space(line, next) }
}

/// Invisible characters that stand alone are no word.
fn skip_any_space(line: &str, at: usize) -> usize {
    let mut start = at;
    for (len, letter) in line[at..].char_indices() {
        if letter.is_whitespace() {
            start = at + len + letter.len_utf8();
        } else if !is_ignored(letter) {
            return start;
        }
    }
    line.len()
}
