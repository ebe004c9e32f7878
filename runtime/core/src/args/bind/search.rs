//! Tries the readings of a line in order: each form, and within it the greediest first.

use super::ends::Found;
use super::near_miss::Claims;
use super::scan::Stops;
use super::state::Read;
use super::{ArgFailure, Binder, Cause, Goal};
use crate::args::Reads;
use crate::args::context::InnerText;
use crate::args::signature::{Count, Extent, Literal, Step, ValueStep};
use crate::text::{Quote, Token, skip_space};
use crate::{ArgError, Game};

/// Where a reading has got to.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub at: usize,
    pub claims: Claims,
}

impl<G: Game> Binder<'_, '_, '_, G> {
    /// Finds the first reading that fits, and leaves it in `bound`.
    pub fn bind(&mut self) -> Result<(), ArgFailure> {
        self.bind_forms(0..self.details.forms.len())
    }

    /// The same, among some of the forms.
    pub fn bind_forms(&mut self, forms: std::ops::Range<usize>) -> Result<(), ArgFailure> {
        let mut best: Option<ArgFailure> = None;
        let start = self.read_path().and_then(|()| self.read_verb_switches());
        for form in forms {
            let Some(at) = start else { break };
            (self.form, self.longer_literals, self.is_retrying) = (form, None, false);
            let here = Position { at, claims: Claims::default() };
            (self.allows_any_order, self.was_cut) = (false, false);
            loop {
                match self.step(&self.details.forms[form].steps, here) {
                    Found::Fit => return Ok(()),
                    Found::NoFit if self.was_cut && !self.allows_any_order => {
                        self.allows_any_order = true;
                    }
                    Found::Invalid | Found::NoFit | Found::NoLiteral => break,
                }
            }
            if let Some(failure) = self.first_invalid_fit.take() {
                return Err(ArgFailure { is_final: true, ..failure });
            }
            // Readings were left untried, so a later form might be the wrong one.
            if self.has_given_up {
                let whole = Token::plain(skip_space(self.line, at), self.line.len());
                return Err(ArgFailure {
                    is_final: true,
                    ..ArgFailure::new(Cause::TooManyReadings, None, whole)
                });
            }
            let says_more =
                |it: &ArgFailure| best.as_ref().is_none_or(|best| it.says_more_than(best));
            best = self.failure.take().filter(says_more).or(best);
        }
        let left_over = || ArgFailure::new(Cause::LeftOver, None, self.word_at(self.input.start));
        Err(best.or(self.failure.clone()).unwrap_or_else(left_over))
    }

    /// Binds the steps from `here` on.
    pub(super) fn step(&mut self, steps: &[Step], here: Position) -> Found {
        let len = self.bound.len();
        self.spend(0);
        let found = match self.read_options(here.at).map(|at| Position { at, ..here }) {
            None => Found::NoFit,
            Some(here) => match steps {
                [] => self.finish(here.at),
                _ if matches!(self.goal, Goal::Beginning) && here.at == self.line.len() => {
                    self.finish(here.at)
                }
                [Step::Literal(literal), later @ ..] => self.literal(literal, later, here),
                [Step::Value(step), later @ ..] => self.value(step, later, here),
            },
        };
        if !matches!(found, Found::Fit) {
            self.rewind(len);
        }
        found
    }

    fn literal(&mut self, literal: &Literal, later: &[Step], here: Position) -> Found {
        // The word ends at the next mark, as `to` does in `to:bob`.
        let mark = later.iter().find_map(Step::literal).filter(|next| next.is_mark);
        let word = self.token(here.at, &mut Stops { literal: mark, ..Stops::default() });
        let end = match literal.is_mark || literal.ends_in_mark {
            true => literal.len_in(&self.line[here.at..]).map(|len| here.at + len),
            false => (word.quote == Quote::None && literal.is(word.inside(self.line)))
                .then_some(word.end),
        };
        let Some(at) = end else {
            self.miss_literal(literal, here.at);
            return Found::NoFit;
        };
        self.step(later, Position { at, ..here })
    }

    fn value(&mut self, step: &ValueStep, later: &[Step], here: Position) -> Found {
        let is_list = self.params[step.param].kind.count == Count::Many;
        match step.extent {
            Extent::Phrase if !is_list => self.phrase(step, later, here),
            _ if is_list && matches!(later, [Step::Literal(_), ..]) => self.list(step, later, here),
            _ => self.values(step, later, here, None),
        }
    }

    /// Gives the step `token`, or the start of it, and moves past that. If its type passes the
    /// words on, this notes why, and what claim it has on them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take(
        &mut self,
        step: &ValueStep,
        token: Token,
        is_exact: bool,
        here: &mut Position,
    ) -> bool {
        let reads = self.params[step.param].kind.reads;
        if reads.is_free_text() && self.is_near_miss(step, token, here.claims) {
            return false;
        }
        let read = match is_exact {
            true => self.read_exactly(step.param, token),
            false => self.read_from(step.param, token),
        };
        let (error, blamed) = match read {
            Read::Bound(_)
                if reads == Reads::Words && self.has_inner_near_miss(step, here.claims) =>
            {
                self.rewind(self.bound.len() - 1);
                return false;
            }
            Read::Bound(end) => {
                here.at = end;
                return true;
            }
            Read::Mismatch(error, blamed) => (error, blamed),
        };
        self.pass_on(step.param, token, (error, blamed), &mut here.claims);
        false
    }

    fn pass_on(
        &mut self,
        param: usize,
        token: Token,
        (error, blamed): (ArgError, Token),
        claims: &mut Claims,
    ) {
        // A type that stumbled at its third word has accepted two, unless it took them as free text.
        if blamed.start > token.start {
            let InnerText { words, has_other_part } = self.inner_text;
            let is_all = |text: Token| {
                text.start == token.start && skip_space(self.line, text.end) >= blamed.start
            };
            if has_other_part || !words.is_some_and(is_all) {
                claims.accepted = claims.accepted.max(blamed.start);
            }
        } else if error.is_almost_number() && self.word_at(token.start).quote == Quote::None {
            claims.almost_number = Some(token.start);
        }
        self.reject(param, error, blamed);
    }

    /// Whether the search may try one more reading.
    pub(super) fn may_retry(&mut self) -> bool {
        self.is_retrying = true;
        self.has_given_up |= self.budget <= 0;
        !self.has_given_up
    }

    /// At the player's cursor, a phrase takes in the spaces after it, and may be empty.
    pub(super) fn up_to_cursor(&self, phrase: Option<Token>, at: usize) -> Option<Token> {
        let whole = Token::plain(at, self.line.len());
        match phrase {
            Some(phrase) if phrase.end == whole.end => Some(phrase),
            _ if self.is_being_typed(whole) => Some(whole),
            _ => phrase,
        }
    }
}
