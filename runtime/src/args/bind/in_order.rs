//! The reading that the search would try first, for the commands that most lines reach.
//!
//! Where each value is one word, and the line has no pattern and no option, it mostly fits with
//! nothing given back. Trying that needs none of the search's bookkeeping.

use super::options::may_hold_option;
use super::{ArgFailure, Input};
use crate::args::Param;
use crate::args::error::Fault;
use crate::args::signature::Count;
use crate::text::{Quote, Token, skip_space, word_end};
use crate::{ArgError, Game};

/// The arguments of one line, for the code that `#[command]` generates.
pub struct Args<'a, G: Game> {
    pub(super) input: Input<'a, G>,
    /// Where the line's comment starts, in a dialect that has them.
    end: usize,
    /// How far the first reading has got.
    at: usize,
    /// Whether some parameter could have taken fewer words, or more.
    had_choice: bool,
    /// Why the line does not fit. The first reading sets it only where no other could fit either.
    pub(crate) failure: Option<ArgFailure>,
}

impl<'a, G: Game> Args<'a, G> {
    #[inline]
    pub(crate) fn new(input: Input<'a, G>) -> Self {
        Self { input, end: input.text().len(), at: input.start, had_choice: false, failure: None }
    }

    #[inline]
    fn text(&self) -> &'a str {
        if G::SYNTAX.comment.is_some() { &self.input.line[..self.end] } else { self.input.line }
    }

    #[inline]
    pub(super) fn has_first_reading(&self, has_options: bool) -> bool {
        self.input.signature.is_in_order
            && !(has_options && may_hold_option(&self.input.line[self.at..]))
    }

    #[inline]
    pub(super) fn is_complete(&self) -> bool {
        self.at == self.text().len()
    }

    /// Gives the parameter at `index` its words, and says whether the reading can go on.
    #[inline(always)]
    pub(in crate::args) fn take(
        &mut self,
        index: usize,
        (count, is_rest): (Count, bool),
        mut read: impl FnMut(&'a str, &Param<G>) -> Result<(), ArgError>,
    ) -> bool {
        if count != Count::One {
            self.had_choice = true;
        }
        loop {
            let line = self.text();
            let (token, word) = match line.as_bytes()[self.at..] {
                [] => return count != Count::One,
                // No quote and no space is in this range.
                [b' ', b'('..=b'~', ..] => {
                    let (start, rest) = (self.at + 1, &line[self.at + 1..]);
                    let word = if is_rest { rest } else { &rest[..word_end(line, start) - start] };
                    (Token::plain(start, start + word.len()), word)
                }
                _ => match self.unusual_word(is_rest) {
                    Some(word) => word,
                    None => return false,
                },
            };
            if let Err(error) = read(word, &self.input.signature.params[index]) {
                return self.pass_on(index, count, error, token);
            }
            self.at = token.end;
            if count != Count::Many {
                return true;
            }
        }
    }

    #[cold]
    fn unusual_word(&self, is_rest: bool) -> Option<(Token, &'a str)> {
        let start = skip_space(self.text(), self.at);
        let token = match is_rest {
            true => Token::plain(start, self.text().len()),
            false => Token::at(self.text(), start, &G::SYNTAX, None),
        };
        let may_be_switch = G::SYNTAX.verb_switches && start == self.input.start;
        (token.quote != Quote::Open && !token.is_empty() && !may_be_switch)
            .then(|| (token, self.input.unquoter.text(self.input.line, token)))
    }

    #[cold]
    fn pass_on(&mut self, index: usize, count: Count, error: ArgError, token: Token) -> bool {
        let is_plain_mismatch = matches!(error.fault, Fault::Mismatch(_));
        if is_plain_mismatch && !self.had_choice {
            let param = &self.input.signature.params[index];
            self.failure = Some(ArgFailure::rejected(index, param, error, token));
        }
        is_plain_mismatch && count != Count::One
    }
}
