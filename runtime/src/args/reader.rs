//! Hands each parameter its text, in one pass over the line.

use smallvec::SmallVec;

use super::misfit::Cause;
use super::param::Count;
use super::{Misfit, Param, Signature, Token};
use crate::text::{skip_space, word_end};
use crate::{ArgError, Game};

/// The arguments of one line, being read for one command.
///
/// A method that returns `None` has recorded why.
pub struct Args<'a, G: Game> {
    pub(super) line: &'a str,
    /// Where reading goes on.
    pub(super) at: usize,
    pub(super) params: &'static [Param<G>],
    pub(super) has_options: bool,
    /// Whether a pattern has put every parameter's text in `set_aside`.
    pub(super) patterned: bool,
    /// Text that waits for its parameter: options, and the phrases of slots.
    pub(super) set_aside: SmallVec<[(usize, Token); 12]>,
    /// What stopped the reading, or else why an optional parameter passed a word on.
    pub(super) misfit: Option<Misfit>,
}

impl<'a, G: Game> Args<'a, G> {
    #[inline]
    pub(crate) fn new(line: &'a str, at: usize, signature: &Signature<G>) -> Self {
        Self {
            line,
            at,
            params: signature.params,
            has_options: signature.has_options,
            patterned: false,
            set_aside: SmallVec::new(),
            misfit: None,
        }
    }

    pub(crate) fn take_misfit(&mut self) -> Option<Misfit> {
        self.misfit.take()
    }

    /// The parameter's next value, or `Some(None)` if the line has none for it.
    #[inline]
    pub(super) fn read<T>(
        &mut self,
        index: usize,
        parse: impl FnOnce(Token) -> Result<T, ArgError>,
    ) -> Option<Option<T>> {
        let param = &self.params[index];
        let in_order = !self.patterned && param.is_positional();
        let token = if in_order { self.peek(index, param)? } else { self.take_set_aside(index) };
        let Some(token) = token else {
            return if param.kind.count == Count::One { self.missing(index) } else { Some(None) };
        };
        match parse(token) {
            Ok(value) => {
                if in_order {
                    self.at = token.end;
                }
                Some(Some(value))
            }
            Err(error) if in_order && error.is_mismatch() => {
                self.pass(Cause::Value(error), index, token)
            }
            Err(error) => self.fail(Cause::Value(error), Some(index), token),
        }
    }

    /// Ends the positional parameters. Words left over are an error.
    #[inline]
    pub fn finish(&mut self) -> Option<()> {
        if self.at == self.line.len() || !self.seek_word()? { Some(()) } else { self.left_over() }
    }

    /// Moves past spaces and options, and says whether a word is there.
    #[inline]
    pub(super) fn seek_word(&mut self) -> Option<bool> {
        self.at = skip_space(self.line, self.at);
        if self.has_options {
            self.read_options()?;
        }
        Some(self.at < self.line.len())
    }

    #[inline]
    fn peek(&mut self, index: usize, param: &Param<G>) -> Option<Option<Token>> {
        if !self.seek_word()? {
            return Some(None);
        }
        if param.takes_rest() {
            return Some(Some(self.rest()));
        }
        match Token::at(self.line, self.at) {
            Some(token) => Some(Some(token)),
            None => self.pass(Cause::UnclosedQuote, index, self.rest()),
        }
    }

    fn take_set_aside(&mut self, index: usize) -> Option<Token> {
        let position = self.set_aside.iter().position(|&(owner, _)| owner == index)?;
        let (_, phrase) = self.set_aside.remove(position);
        if self.params[index].kind.count != Count::Many {
            return Some(phrase);
        }
        // A list takes its slot's phrase a word at a time.
        let word = Token::at(self.line, phrase.start)?;
        if word.end < phrase.end {
            let others = Token::plain(skip_space(self.line, word.end), phrase.end);
            self.set_aside.push((index, others));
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

    /// Leaves the word for the next parameter, if this one can do without.
    #[cold]
    fn pass<T>(&mut self, cause: Cause, index: usize, token: Token) -> Option<Option<T>> {
        self.fail::<()>(cause, Some(index), token);
        (self.params[index].kind.count != Count::One).then_some(None)
    }

    #[cold]
    pub(super) fn missing<T>(&mut self, index: usize) -> Option<T> {
        self.fail(Cause::Missing, Some(index), self.word_here())
    }

    #[cold]
    fn left_over(&mut self) -> Option<()> {
        // The parameter that passed this word on has the more useful complaint.
        self.misfit = self.misfit.take().filter(|passed| passed.token.start == self.at);
        if self.misfit.is_some() {
            None
        } else {
            self.fail(Cause::LeftOver, None, self.word_here())
        }
    }

    #[cold]
    pub(super) fn fail<T>(
        &mut self,
        cause: Cause,
        param: Option<usize>,
        token: Token,
    ) -> Option<T> {
        self.misfit = Some(Misfit { cause, param, token });
        None
    }
}
