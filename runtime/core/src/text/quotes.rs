//! Which characters are quotes, and where each opens and closes.

use mudverb_fold::is_combining;
use unicode_width::UnicodeWidthChar;

use super::find_marks;
use super::line::is_ignored;
use super::syntax::Syntax;

/// The quotes that a backslash makes plain. A phone curls `"` as it is typed.
pub(super) const ESCAPABLE: [char; 3] = ['"', '“', '”'];

/// An opening quote, and those that close it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pair {
    opens: char,
    closes: &'static [char],
}

impl Pair {
    pub fn opened_by(opens: char, syntax: &Syntax) -> Option<Self> {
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
        Some(Self { opens, closes })
    }

    /// Whether it opens in the middle of a word, after `previous`.
    pub fn opens_after(self, previous: char) -> bool {
        match self.is_apostrophe() {
            // A value starts there, as in `spell='magic missile'`.
            true => matches!(previous, '=' | ','),
            false => self.is_bracket() || !self.is_joined_to(previous),
        }
    }

    /// What follows the closing quote. `inside` is what follows the opening one.
    pub fn close(self, inside: &str) -> Option<&str> {
        let is_double = |letter: char| ESCAPABLE.contains(&letter) || letter == '„';
        let first = find_marks(inside, 0, [b'"', b'\'', b'\\'])?;
        let (mut letters, mut depth) = (inside[first..].chars(), 0);
        // A keyboard may curl only one end. That end counts if the phrase has no other quote.
        let (mut odd_end, mut others) = (None, 0);
        // Up to here a backslash is known to be an escape, as a count of the bytes that are left.
        let mut escapes_until = usize::MAX;

        while let Some(letter) = letters.find(|c| matches!(c, '"' | '\'' | '\\' | '«'..)) {
            let rest = letters.as_str();
            let after = rest.trim_start_matches(is_ignored);
            if letter == '\\' {
                let Some(after) = rest.strip_prefix(ESCAPABLE) else { continue };
                if rest.starts_with(self.closes) && ends_word(after) && rest.len() <= escapes_until
                {
                    match self.later_end(after) {
                        Some(later) => escapes_until = later.len(),
                        None => continue,
                    }
                }
                letters.next();
            } else if self.closes.contains(&letter) {
                let before = &inside[..inside.len() - rest.len() - letter.len_utf8()];
                match depth {
                    // A straight quote that starts a word opens an inner pair: `"say "hi";bow"`.
                    _ if letter == '"' && before.ends_with(' ') && !ends_word(after) => depth += 1,
                    0 if self.is_bracket() || !after.starts_with(|it| self.is_joined_to(it)) => {
                        return Some(after);
                    }
                    0 => {}
                    _ => depth -= 1,
                }
            } else if letter == self.opens && !self.is_apostrophe() {
                depth += 1;
            } else if is_double(letter) && is_double(self.opens) {
                others += 1;
                odd_end = Some(after).filter(|after| others == 1 && ends_word(after));
            }
        }
        odd_end
    }

    /// What follows the next unescaped quote, unless that is missing or starts a word.
    ///
    /// So `\"` is an escape in `"a 6\" nail"`, and ends the value in `"D:\maps\"` and in `"\" "x"`.
    fn later_end(self, text: &str) -> Option<&str> {
        let is_own = |letter| letter == self.opens || self.closes.contains(&letter);
        let (at, quote) =
            text.match_indices(is_own).find(|&(at, _)| !text[..at].ends_with('\\'))?;
        let (before, after) = (&text[..at], &text[at + quote.len()..]);
        let starts_word = match before.ends_with(char::is_whitespace) {
            true => after.starts_with(|letter: char| !letter.is_whitespace()),
            false => !before.ends_with(is_letter) && !ends_word(after),
        };
        (!starts_word).then_some(after)
    }

    /// Whether the quote is part of a word when it touches `letter`. Chinese sets `“` and `”` between its
    /// letters, which are wide.
    fn is_joined_to(self, letter: char) -> bool {
        is_letter(letter) && !(self.opens == '“' && letter.width() == Some(2))
    }

    fn is_apostrophe(self) -> bool {
        self.closes.contains(&'\'')
    }

    /// These stand in scripts that put no space between words.
    fn is_bracket(self) -> bool {
        matches!(self.opens, '「' | '｢' | '『')
    }
}

/// Whether the letter opens or closes a quote in some dialect.
#[inline]
pub(crate) fn is_quote(letter: char) -> bool {
    matches!(
        letter,
        '"' | '\'' | '«' | '»' | '‘' | '’' | '“' | '”' | '„' | '「'..='』' | '＂' | '｢' | '｣'
    )
}

/// The value and the end of a word such as `"red key"` at `at`, which has no other quote and no backslash.
/// Nothing else in the line can change where that closes.
#[inline]
pub(crate) fn plainly_quoted(line: &str, at: usize) -> Option<(&str, usize)> {
    let inside = line[at..].strip_prefix(['"', '“'])?;
    let close = if line[at..].starts_with('"') { '"' } else { '”' };
    let first = find_marks(inside, 0, [b'"', b'\\'])?;
    let len = first + inside[first..].find(|it| it == '\\' || is_quote(it))?;
    let after = inside[len..].strip_prefix(close)?;
    matches!(after.as_bytes(), [] | [b' ', ..]).then(|| (&inside[..len], line.len() - after.len()))
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || !letter.is_ascii() && is_combining(letter)
}

fn ends_word(after: &str) -> bool {
    !after.starts_with(is_letter)
}
