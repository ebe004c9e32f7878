//! The one definition of LPMud's flags, for global commands, sets and run-time actions alike.

use std::ops::Range;

use super::ActionError;
use crate::text::{Word, fold, is_control, skip_space};

/// How a verb matches the first word of a line.
///
/// `Flag::try_from` reads LPMud's numbers: 0 to 3 are the `AA_*` constants, and `-n` lets the verb
/// be shortened to as few as `n` characters.
///
/// ```
/// use mudverb::{AA_SHORT, Flag};
///
/// assert_eq!(Flag::try_from(1), Ok(AA_SHORT));
/// assert_eq!(Flag::try_from(-3).map(i32::from), Ok(-3));
/// assert!(Flag::try_from(4).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flag(i32);

/// The word is exactly the verb. This is the default.
pub const AA_VERB: Flag = Flag(0);

/// The word starts with the verb. `verb()` is the whole word, and `arg()` follows it.
pub const AA_SHORT: Flag = Flag(1);

/// The word starts with the verb. `verb()` is the whole word, and `arg()` follows the verb.
pub const AA_NOSPACE: Flag = Flag(2);

/// The word starts with the verb. `verb()` is the verb alone, and `arg()` follows it.
pub const AA_IMM_ARGS: Flag = Flag(3);

/// The flag `-chars`.
pub const fn abbreviation(chars: u16) -> Flag {
    Flag(-(chars as i32))
}

/// How well a word matched a verb, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Whole,
    Abbreviation,
    /// The verb covers this many bytes of the word.
    Prefix(u32),
}

/// Where a line divides into `verb()` and `arg()`. Most handlers ask for neither, so the flag is
/// applied only on demand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Split {
    flag: Flag,
    word_start: usize,
    word_end: usize,
    /// Where `arg()` starts, or the space before it.
    pub after_verb: usize,
}

impl Split {
    pub fn verb(self, line: &str) -> &str {
        let end = if self.flag == AA_IMM_ARGS { self.after_verb } else { self.word_end };
        &line[self.word_start..end]
    }

    pub fn arg(self, line: &str) -> Option<&str> {
        Some(&line[self.arg_start(line)..]).filter(|arg| !arg.is_empty())
    }

    /// Whether the arguments start in a word of their own, as they need not after `'`.
    #[inline]
    pub fn verb_ends_word(self) -> bool {
        !matches!(self.flag, AA_NOSPACE | AA_IMM_ARGS)
    }

    /// The same split of a line that has been cut to `len` bytes.
    pub fn within(self, len: usize) -> Self {
        Self {
            flag: self.flag,
            word_start: self.word_start.min(len),
            word_end: self.word_end.min(len),
            after_verb: self.after_verb.min(len),
        }
    }

    /// The bytes that the arguments are no part of.
    #[inline]
    pub fn verb_range(self) -> Range<usize> {
        self.word_start..self.after_verb
    }

    pub fn arg_start(self, line: &str) -> usize {
        if self.verb_ends_word() { skip_space(line, self.after_verb) } else { self.after_verb }
    }
}

impl Flag {
    /// Whether a word may go on after the verb.
    pub(crate) fn is_prefix(self) -> bool {
        self.0 > 0
    }

    fn fewest_chars(self) -> Option<usize> {
        (self.0 < 0).then_some(self.0.unsigned_abs() as usize)
    }

    /// The words that stand for `verb` exactly: itself, then its abbreviations.
    pub(crate) fn spellings(self, verb: Word<'_>) -> impl Iterator<Item = (Word<'_>, Fit)> {
        let (mut whole, mut chars) = (Some(verb), self.fewest_chars());
        std::iter::from_fn(move || {
            if let Some(whole) = whole.take() {
                return Some((whole, Fit::Whole));
            }
            let shortened = verb.shortened(chars?)?;
            chars = Some(chars? + 1);
            Some((shortened, Fit::Abbreviation))
        })
    }

    #[inline]
    pub(crate) fn split(self, word: &Word<'_>, fit: Fit) -> Split {
        let after_verb = match fit {
            Fit::Prefix(len) if self != AA_SHORT => word.start + len as usize,
            _ => word.end,
        };
        Split { flag: self, word_start: word.start, word_end: word.end, after_verb }
    }

    /// Checks a verb that arrives at run time. The macros make the same checks at compile time.
    pub(crate) fn check(self, verb: &str) -> Result<(), ActionError> {
        let unusable = verb.contains(|c: char| c.is_whitespace() || is_control(c));
        let letters = fold(verb).chars().count();
        if unusable || letters == 0 && !(verb.is_empty() && self.is_prefix()) {
            return Err(ActionError::BadVerb(verb.to_owned()));
        }
        if self.fewest_chars().is_some_and(|fewest| fewest >= verb.chars().count()) {
            return Err(ActionError::AbbreviationTooLong(verb.to_owned(), self.0));
        }
        Ok(())
    }
}

impl TryFrom<i32> for Flag {
    type Error = ActionError;

    fn try_from(number: i32) -> Result<Self, ActionError> {
        if number > AA_IMM_ARGS.0 {
            return Err(ActionError::BadFlag(number));
        }
        Ok(Self(number))
    }
}

impl From<Flag> for i32 {
    fn from(flag: Flag) -> Self {
        flag.0
    }
}
