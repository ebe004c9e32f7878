//! The reading that the search would try first, for the commands that most lines reach.
//!
//! Where each value is one word, and the line has no pattern and no key, it mostly fits with
//! nothing given back. Trying that needs none of the search's bookkeeping.

use super::options::may_hold_option;
use super::{ArgFailure, Input, Slots};
use crate::args::error::Fault;
use crate::args::signature::Count;
use crate::args::{Param, Place};
use crate::text::{Quote, Token, find_marks, has_mark, same_key, skip_space, word_end};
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

    /// The first reading of a line whose only dashes are those of switches, each written in full
    /// between two parameters.
    #[inline(never)]
    pub(super) fn read_with_switches(
        &mut self,
        game: &G,
        actor: G::Id,
        slots: Slots<'_, '_, 'a, G>,
    ) -> bool {
        let (line, params) = (self.text(), self.input.signature.params);
        if has_mark(&line[self.at..], '=') {
            return false;
        }
        let mut switch = self.next_switch();
        self.had_choice = true;
        for index in
            (0..=params.len()).filter(|&at| params.get(at).is_none_or(Param::is_positional))
        {
            while let Some((given, _, end)) = switch.filter(|&(_, start, _)| start == self.at) {
                drop(slots[given].read_word("", &params[given], game, actor));
                self.at = end;
                // In their declared order, none can be given twice.
                switch = self.next_switch().filter(|&(next, ..)| next > given);
            }
            let until = switch.map_or(line.len(), |(_, start, _)| start);
            // A list may go on after a switch.
            let is_cut = switch.is_some()
                && params.get(index).is_some_and(|it| it.kind.count == Count::Many);
            if is_cut || self.at > until || may_hold_option(&line[self.at..until]) {
                return false;
            }
            if slots.get_mut(index).is_some_and(|slot| !slot.read_first(self, index, game, actor)) {
                return false;
            }
        }
        switch.is_none()
    }

    /// If the next dash starts a switch: its parameter, the space before it, and its end.
    fn next_switch(&self) -> Option<(usize, usize, usize)> {
        let line = self.text();
        let dash = find_marks(line, self.at, [b'-'])?;
        let start = line[self.at..dash].strip_suffix(' ').map(|before| self.at + before.len())?;
        let end = word_end(line, dash);
        let name = line[dash..end].strip_prefix("--")?;
        let is_named =
            |param: &Param<G>| param.place == Place::Switch && same_key(name, param.name);
        Some((self.input.signature.params.iter().position(is_named)?, start, end))
    }

    #[inline]
    pub(super) fn is_complete(&self) -> bool {
        self.at == self.text().len()
    }

    /// The rest of the line, where that needs no look at its first word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::args) fn take_plain_rest(&mut self) -> Option<&'a str> {
        let line = self.text();
        let touching = || plain_from(line, self.at).filter(|_| !G::SYNTAX.verb_switches);
        let rest = self.after_space().or_else(touching)?;
        self.at = line.len();
        Some(rest)
    }

    /// What is left, if it is one space and then a plain word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after_space(&self) -> Option<&'a str> {
        let line = self.text();
        (line.as_bytes().get(self.at) == Some(&b' ')).then(|| plain_from(line, self.at + 1))?
    }

    /// The plain rest of the line, for a command's only parameter.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::args) fn take_all(&mut self) -> Option<&'a str> {
        self.input.signature.is_in_order.then(|| self.take_plain_rest())?
    }

    /// Gives the parameter at `index` its words, and says whether the reading can go on.
    #[cfg_attr(not(debug_assertions), inline(always))]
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
            let (end, word) = match self.after_space().filter(|_| !is_rest) {
                Some(rest) => {
                    let end = word_end(line, self.at + 1);
                    (end, &rest[..end - self.at - 1])
                }
                None if self.at >= line.len() => return count != Count::One,
                None => match self.unusual_word(is_rest) {
                    Some((token, word)) => (token.end, word),
                    None => return false,
                },
            };
            if let Err(error) = read(word, &self.input.signature.params[index]) {
                return self.pass_on(index, (count, is_rest), error, end);
            }
            self.at = end;
            if count != Count::Many {
                return true;
            }
        }
    }

    #[inline(never)]
    fn unusual_word(&self, is_rest: bool) -> Option<(Token, &'a str)> {
        let token = self.unusual_token(is_rest);
        let may_be_switch = G::SYNTAX.verb_switches && token.start == self.input.start;
        (token.quote != Quote::Open && !token.is_empty() && !may_be_switch)
            .then(|| (token, self.input.unquoter.text(self.input.line, token)))
    }

    #[inline]
    fn unusual_token(&self, is_rest: bool) -> Token {
        let start = skip_space(self.text(), self.at);
        match is_rest {
            true => Token::plain(start, self.text().len()),
            false => Token::at(self.text(), start, &G::SYNTAX, None),
        }
    }

    #[cold]
    fn pass_on(
        &mut self,
        index: usize,
        (count, is_rest): (Count, bool),
        error: ArgError,
        end: usize,
    ) -> bool {
        let is_plain_mismatch = matches!(error.fault, Fault::Mismatch(_));
        if is_plain_mismatch && !self.had_choice {
            let param = &self.input.signature.params[index];
            let token = match self.after_space() {
                Some(_) => Token::plain(self.at + 1, end),
                None => self.unusual_token(is_rest),
            };
            self.failure = Some(ArgFailure::rejected(index, param, error, token));
        }
        is_plain_mismatch && count != Count::One
    }
}

/// The line from `at` on, unless a quote or a space may start there.
#[cfg_attr(not(debug_assertions), inline(always))]
fn plain_from(line: &str, at: usize) -> Option<&str> {
    matches!(line.as_bytes().get(at), Some(b'('..=b'~')).then(|| line.get(at..))?
}
