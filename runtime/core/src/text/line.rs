use mudverb_fold::{is_control, is_everyday, is_invisible};

use super::bytes::{all_printable, may_have_control};
use super::syntax::Syntax;
use super::{Word, skip_space};
use crate::failure::{Failure, Reason};

/// A line without the whitespace around it. Offsets still count from the start of what was typed.
#[derive(Clone, Copy)]
pub(crate) struct CleanLine<'a> {
    /// What was typed, up to the end of its last word.
    pub text: &'a str,
    /// Where the first word starts.
    start: usize,
}

impl<'a> CleanLine<'a> {
    /// Accepts a player's line, or says why not.
    #[inline(always)]
    pub fn new(typed: &'a str, limit: usize) -> Result<Self, Failure> {
        let ends_in_letter = typed.as_bytes().last().is_some_and(u8::is_ascii_graphic);
        let typed = if ends_in_letter { typed } else { without_line_break(typed) };
        let is_trimmed = !typed.starts_with(' ') && (ends_in_letter || !typed.ends_with(' '));
        if typed.len() <= limit && is_trimmed && all_printable(typed) {
            return Ok(Self { text: typed, start: 0 });
        }
        Self::untidy(typed, limit)
    }

    fn untidy(typed: &'a str, limit: usize) -> Result<Self, Failure> {
        if typed.len() > limit {
            return Err(Reason::LineTooLong { limit }.into());
        }
        let line = Self::trusted(typed);
        if may_have_control(line.words())
            && let Some(at) = line.words().find(is_control)
        {
            return Err(Reason::ControlCharacter { offset: line.start + at }.into());
        }
        Ok(line)
    }

    /// Trims text that needs no checking.
    #[inline]
    pub fn trusted(text: &'a str) -> Self {
        let text = text.trim_ascii_end();
        let words = text.trim_ascii_start().as_bytes();
        match (words.first(), words.last()) {
            (Some(b'!'..=b'~'), Some(b'!'..=b'~')) => {
                Self { text, start: text.len() - words.len() }
            }
            _ => Self::trim_any_script(text),
        }
    }

    /// What follows `start` in a text that is trimmed already.
    #[inline]
    pub fn after(text: &'a str, start: usize) -> Self {
        Self { text, start: skip_space(text, start) }
    }

    fn trim_any_script(text: &'a str) -> Self {
        let is_letter = |letter: char| letter.is_ascii_graphic() || is_everyday(letter);
        if text.starts_with(is_letter) && text.ends_with(is_letter) {
            return Self { text, start: 0 };
        }
        let is_blank = |letter: char| letter.is_whitespace() || is_ignored(letter);
        // An invisible character that touches the last word, as in an emoji, is part of it.
        let visible = text.trim_end_matches(is_blank).len();
        let end = text.len() - text[visible..].trim_start_matches(is_ignored).len();
        let text = &text[..if visible == 0 { 0 } else { end }];
        Self { text, start: text.len() - text.trim_start_matches(is_blank).len() }
    }

    #[inline]
    pub fn words(self) -> &'a str {
        &self.text[self.start..]
    }

    /// Whether anything comes before the first word.
    #[inline]
    pub fn is_indented(self) -> bool {
        self.start > 0
    }

    /// The line with its spaces. `typed` is what it was made from.
    #[inline]
    pub fn raw(self, typed: &str) -> &str {
        if self.start == 0 && self.text.len() == typed.len() {
            typed
        } else {
            self.with_spaces(typed)
        }
    }

    fn with_spaces(self, typed: &str) -> &str {
        // Editors put a byte order mark before the first line of a script.
        let is_kept = |letter: char| !is_control(letter) && letter != '\u{feff}';
        let start = typed[..self.start].trim_end_matches(is_kept).len();
        let after = typed[self.text.len()..].trim_start_matches(is_kept);
        &typed[start..typed.len() - after.len()]
    }

    /// The first word, without the dialect's prefix. A prefix that stands alone is that word.
    #[inline(always)]
    pub fn first_word(self, syntax: &Syntax) -> Word<'a> {
        let start = if syntax.prefix.is_some() { self.after_prefix(syntax) } else { self.start };
        Word::at(self.text, start)
    }

    fn after_prefix(self, syntax: &Syntax) -> usize {
        match syntax.prefix_len(self.words()) {
            prefix if prefix == 0 || prefix == self.words().len() => self.start,
            prefix => skip_space(self.text, self.start + prefix),
        }
    }
}

#[inline]
fn without_line_break(typed: &str) -> &str {
    let typed = typed.strip_suffix('\n').unwrap_or(typed);
    typed.strip_suffix('\r').unwrap_or(typed)
}

/// Direction overrides are invisible too, but they are refused.
#[inline]
pub(super) fn is_ignored(letter: char) -> bool {
    !letter.is_ascii() && is_invisible(letter) && !is_control(letter)
}
