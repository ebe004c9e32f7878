//! Hands each parameter its text, in one pass over the line.

use smallvec::SmallVec;

use super::misfit::Cause;
use super::param::Count;
use super::{Misfit, Param, Signature, Token};
use crate::text::{short_word_end, skip_space, word_end};
use crate::{ArgError, Game};

/// The arguments of one line, being read for one command.
///
/// A method that returns `None` has recorded why.
pub struct Args<'a, G: Game> {
    pub(super) line: &'a str,
    /// Where reading goes on.
    pub(super) at: usize,
    pub(super) signature: &'a Signature<G>,
    /// `None` for most lines, which then have nothing to set up or drop.
    notes: Option<Notes>,
}

#[derive(Default)]
pub(super) struct Notes {
    /// Text that waits for its parameter: options, and the phrases of slots.
    pub set_aside: SmallVec<[(usize, Token); 12]>,
    /// What stopped the reading, or else why an optional parameter passed a word on.
    pub misfit: Option<Misfit>,
}

impl<'a, G: Game> Args<'a, G> {
    #[inline]
    pub(crate) fn new(line: &'a str, at: usize, signature: &'a Signature<G>) -> Self {
        Self { line, at, signature, notes: None }
    }

    pub(super) fn notes(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    pub(super) fn params(&self) -> &'static [Param<G>] {
        self.signature.params
    }

    pub(crate) fn take_misfit(&mut self) -> Option<Misfit> {
        self.notes().misfit.take()
    }

    /// The parameter's next value, or `Some(None)` if the line has none for it.
    pub(super) fn read<T>(
        &mut self,
        index: usize,
        parse: impl FnOnce(Token) -> Result<T, ArgError>,
    ) -> Option<Option<T>> {
        match self.locate(index)? {
            Some(token) => self.settle(index, token, parse(token)),
            None => Some(None),
        }
    }

    /// What [`Self::read`] would parse, where that is plain without a look at the parameter.
    #[inline(always)]
    pub(super) fn obvious_token(&self, is_rest: bool) -> Option<Token> {
        let bytes = self.line.as_bytes();
        let start = self.at + usize::from(*bytes.get(self.at)? == b' ');
        if !self.signature.is_plain || !matches!(bytes.get(start)?, b'#'..=b'~') {
            return None;
        }
        let end = if is_rest { bytes.len() } else { short_word_end(self.line, start)? };
        Some(Token::plain(start, end))
    }

    /// Moves past a token that parsed, or decides what its error means.
    #[inline(always)]
    pub(super) fn settle<T>(
        &mut self,
        index: usize,
        token: Token,
        parsed: Result<T, ArgError>,
    ) -> Option<Option<T>> {
        match parsed {
            Ok(value) => {
                // What was set aside is behind the cursor already.
                self.at = self.at.max(token.end);
                Some(Some(value))
            }
            Err(error) => self.reject(index, token, error).map(|()| None),
        }
    }

    /// Ends the positional parameters. Words left over are an error.
    #[inline]
    pub fn finish(&mut self) -> Option<()> {
        if self.at == self.line.len() { Some(()) } else { self.finish_early() }
    }

    fn locate(&mut self, index: usize) -> Option<Option<Token>> {
        let token =
            if self.reads_in_order(index) { self.peek(index)? } else { self.take_set_aside(index) };
        if token.is_none() && self.params()[index].kind.count == Count::One {
            return self.fail(Cause::Missing, Some(index), self.word_here());
        }
        Some(token)
    }

    fn reads_in_order(&self, index: usize) -> bool {
        self.signature.patterns.is_empty() && self.params()[index].is_positional()
    }

    /// Moves past spaces and options, and says whether a word is there.
    pub(super) fn seek_word(&mut self) -> Option<bool> {
        self.at = skip_space(self.line, self.at);
        self.read_options()?;
        Some(self.at < self.line.len())
    }

    fn peek(&mut self, index: usize) -> Option<Option<Token>> {
        if !self.seek_word()? {
            return Some(None);
        }
        if self.params()[index].takes_rest() {
            return Some(Some(self.rest()));
        }
        match Token::at(self.line, self.at) {
            Some(token) => Some(Some(token)),
            None => self.pass(Cause::UnclosedQuote, index, self.rest()).map(|()| None),
        }
    }

    fn take_set_aside(&mut self, index: usize) -> Option<Token> {
        let set_aside = &mut self.notes.as_mut()?.set_aside;
        let (_, phrase) =
            set_aside.remove(set_aside.iter().position(|&(owner, _)| owner == index)?);
        if self.signature.params[index].kind.count != Count::Many {
            return Some(phrase);
        }
        // A list takes its slot's phrase a word at a time.
        let word = Token::at(self.line, phrase.start)?;
        if word.end < phrase.end {
            set_aside.push((index, Token::plain(skip_space(self.line, word.end), phrase.end)));
        }
        Some(word)
    }

    #[inline]
    pub(super) fn rest(&self) -> Token {
        Token::plain(self.at, self.line.len())
    }

    /// The word at the cursor, for a message.
    pub(super) fn word_here(&self) -> Token {
        Token::at(self.line, self.at).unwrap_or(Token::plain(self.at, word_end(self.line, self.at)))
    }

    #[cold]
    fn reject(&mut self, index: usize, token: Token, error: ArgError) -> Option<()> {
        match self.reads_in_order(index) && error.is_mismatch() {
            true => self.pass(Cause::Value(error), index, token),
            false => self.fail(Cause::Value(error), Some(index), token),
        }
    }

    /// Leaves the word for the next parameter, if this one can do without.
    fn pass(&mut self, cause: Cause, index: usize, token: Token) -> Option<()> {
        self.fail::<()>(cause, Some(index), token);
        (self.params()[index].kind.count != Count::One).then_some(())
    }

    #[inline(never)]
    fn finish_early(&mut self) -> Option<()> {
        if !self.seek_word()? {
            return Some(());
        }
        // The parameter that passed this word on has the more useful complaint.
        let at = self.at;
        match &self.notes().misfit {
            Some(passed) if passed.token.start == at => None,
            _ => self.fail(Cause::LeftOver, None, self.word_here()),
        }
    }

    #[cold]
    pub(super) fn fail<T>(
        &mut self,
        cause: Cause,
        param: Option<usize>,
        token: Token,
    ) -> Option<T> {
        self.notes().misfit = Some(Misfit { cause, param, token, reached: token.start });
        None
    }
}
