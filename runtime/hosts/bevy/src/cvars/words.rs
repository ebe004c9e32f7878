//! The words of a value, as they are typed and as they are shown.

use std::fmt;

use mudverb::text::{fold, quoted, same};
use mudverb::{ArgError, Failure, FromWords, Words};

use crate::Realm;

/// Stands before quoted text in which `\n`, `\\` and `\u{7}` are escapes. No line can hold a line
/// break or another control character, but a `String` can.
const ESCAPED: &str = "escaped";

#[derive(Clone, PartialEq)]
pub struct Word {
    pub text: String,
    pub is_quoted: bool,
}

impl Word {
    pub fn bare(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_quoted: false }
    }

    /// Whether it is a keyword such as `none`. In quotes, `"none"` is only text.
    pub fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && same(&self.text, keyword)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_quoted {
            return f.write_str(&self.text);
        }
        // No pair of quotes can hold every mixture of backslashes and other quotes.
        let is_tangled =
            self.text.contains('＂') || self.text.contains('\\') && self.text.contains(is_quote);
        if !is_tangled && !self.text.contains(is_refused) {
            return f.write_str(&quoted(&self.text));
        }
        let escaped = self.text.chars().map(|letter| match letter {
            _ if is_quote(letter) => letter.escape_unicode().to_string(),
            _ if is_refused(letter) || letter == '\\' => letter.escape_default().to_string(),
            _ => letter.to_string(),
        });
        write!(f, "{ESCAPED} {}", quoted(&String::from_iter(escaped)))
    }
}

fn is_quote(letter: char) -> bool {
    "\"＂“”„«»「」｢｣『』".contains(letter)
}

/// Control characters, line separators and direction overrides.
fn is_refused(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn unescape(mut rest: &str) -> Option<String> {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('\\') {
        let (letter, after) = match after.split_at_checked(1)? {
            ("n", after) => ('\n', after),
            ("r", after) => ('\r', after),
            ("t", after) => ('\t', after),
            ("\\", after) => ('\\', after),
            _ => {
                let (digits, after) = after.strip_prefix("u{")?.split_once('}')?;
                (char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after)
            }
        };
        text.push_str(before);
        text.push(letter);
        rest = after;
    }
    Some(text + rest)
}

/// How often `//` stands in the text, in any width.
pub fn comment_marks(text: &str) -> usize {
    fold(text).matches("//").count()
}

pub fn join(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(Word::to_string)).join(" ")
}

/// All of a command's remaining words. Unlike `Rest`, they end at a `;` or a comment.
///
/// Reading them never fails, because the library's message would repeat what may be a secret.
pub struct Arguments {
    /// `None` if a quote does not close, or an escape is wrong.
    words: Option<Vec<Word>>,
    pub(super) typed: String,
}

impl Arguments {
    /// The words without their quotes, or as typed if the quotes do not pair.
    pub fn text(&self) -> String {
        let Some(words) = &self.words else { return self.typed.clone() };
        Vec::from_iter(words.iter().map(|word| word.text.as_str())).join(" ")
    }

    pub(super) fn paired(&self) -> Result<&[Word], Failure> {
        self.words
            .as_deref()
            .ok_or("A quote in that value does not close, or an escape is wrong.".into())
    }

    /// Whether they have no `;` outside quotes, and any comment in `line` follows a closing quote.
    pub(super) fn is_clear_in(&self, line: &str) -> bool {
        let words = self.words.as_deref().unwrap_or_default();
        let has_separator =
            words.iter().any(|word| !word.is_quoted && word.text.contains([';', '；']));
        let has_comment = comment_marks(line) > comment_marks(&self.typed);
        !has_separator && (!has_comment || words.last().is_some_and(|word| word.is_quoted))
    }

    fn read_words(words: &mut Words<'_, Realm>) -> Option<Vec<Word>> {
        let mut all: Vec<Word> = Vec::new();
        while !words.rest().is_empty() {
            let before = words.rest();
            let text = words.word().ok()?;
            let is_quoted = before[..before.len() - words.rest().len()].trim_end() != text;
            let is_escaped = is_quoted && all.pop_if(|last| last.is(ESCAPED)).is_some();
            let text = if is_escaped { unescape(text)? } else { text.to_owned() };
            all.push(Word { text, is_quoted });
        }
        Some(all)
    }
}

impl FromWords<Realm> for Arguments {
    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        let typed = words.rest().trim_end().to_owned();
        if typed.is_empty() {
            return Err(ArgError::mismatch());
        }
        let all = Self::read_words(words);
        words.advance(words.rest().len());
        Ok(Self { words: all, typed })
    }

    fn completions(words: &Words<'_, Realm>) -> Vec<String> {
        super::commands::values_of_sibling(words)
    }
}
