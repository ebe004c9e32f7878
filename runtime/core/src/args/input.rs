//! What the binder is given.

use std::any::Any;
use std::ops::Range;

use super::{Memory, Param, Signature};
use crate::text::{Scan, Token};

/// The game, and the id of whoever acts.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub(crate) game: &'a dyn Any,
    pub(crate) actor: &'a dyn Any,
}

/// A line, as one command would read it.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub scan: &'a Scan<'a>,
    /// Where the verb starts, after any namespace.
    pub verb_start: usize,
    /// The end of the verb.
    pub start: usize,
    /// Whether a slash right after the verb may start a switch, which it cannot after `'`.
    pub takes_slash: bool,
    pub signature: &'a Signature,
    /// `None` unless the line runs in a shell.
    pub memory: Option<&'a Memory<'a>>,
    /// Whether someone else has ordered the actor to run it. They read its failure, which must not
    /// show them the names of what the actor has.
    pub is_order: bool,
}

impl<'a> Input<'a> {
    /// Text that is all arguments.
    pub fn without_verb(
        scan: &'a Scan<'a>,
        signature: &'a Signature,
        memory: Option<&'a Memory<'a>>,
        is_order: bool,
    ) -> Self {
        Self { scan, verb_start: 0, start: 0, takes_slash: false, signature, memory, is_order }
    }

    /// The line without its comment.
    #[inline]
    pub fn text(&self) -> &'a str {
        match self.scan.comment() {
            Some(at) if self.signature.allows_comment() && at >= self.start => self.text_before(at),
            _ => self.scan.line,
        }
    }

    fn text_before(&self, comment: usize) -> &'a str {
        let words = self.scan.line[self.start..comment].trim_end();
        &self.scan.line[..self.start + words.len()]
    }

    pub(super) fn param(&self, index: usize) -> &'a Param {
        &self.signature.params[index]
    }

    /// The word at `at`, for a message.
    pub(super) fn word_at(&self, at: usize) -> Token {
        let word = self.scan.loose_words(at).next().filter(|it| it.start < self.text().len());
        word.unwrap_or(Token::plain(at, at))
    }

    /// Gives `read` the same line with `text` in place of `range`.
    pub(super) fn replacing<T>(
        &self,
        range: Range<usize>,
        text: &str,
        read: impl FnOnce(Input<'_>) -> T,
    ) -> T {
        let line = [&self.scan.line[..range.start], text, &self.scan.line[range.end..]].concat();
        let is_in_path = range.start < self.verb_start;
        let moved = |at: usize| if is_in_path { at + text.len() - range.len() } else { at };
        let (verb_start, start) = (moved(self.verb_start), moved(self.start));
        let scan = &Scan::around(&line, verb_start..start, self.signature.syntax);
        read(Input { scan, verb_start, start, ..*self })
    }
}
