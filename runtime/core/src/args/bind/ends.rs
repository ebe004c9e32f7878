//! The two ends of a reading: the arguments among the namespace's words, and the values that had to
//! wait for the whole line.

use smallvec::SmallVec;

use super::state::Read;
use super::{ArgFailure, Binder, Cause, Goal};
use crate::Game;
use crate::args::error::Fault;
use crate::args::signature::{Binding, BindingState, Count};
use crate::text::{CleanLine, Token, skip_space};

/// How the rest of a reading went. Unless it fits, all that it bound has been given back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Found {
    Fit,
    /// It would fit, but for an invalid value.
    Invalid,
    NoFit,
    /// The line lacks a literal word, so starting later cannot help.
    NoLiteral,
}

impl<G: Game> Binder<'_, '_, '_, G> {
    /// Binds the `red` of `team red add`.
    pub(super) fn read_path(&mut self) -> Option<()> {
        if self.details.path.is_empty() {
            return Some(());
        }
        let mut at = CleanLine::trusted(self.line).first_word(&G::SYNTAX).start;
        for &param in &self.details.path {
            let word = Token::at(self.line, at, &G::SYNTAX, None);
            let is_text = param.is_some_and(|param| self.params[param].kind.reads.is_free_text());
            if is_text && (self.is_option(at) || self.is_unknown_short(at)) {
                self.fail(Cause::MISSING, param, Token::plain(at, at));
                return None;
            }
            if let Some(param) = param
                && let Read::Mismatch(error, blamed) = self.read_exactly(param, word)
            {
                self.reject(param, error, blamed);
                return None;
            }
            at = skip_space(self.line, word.end);
        }
        Some(())
    }

    /// Judges a reading whose steps are all bound.
    pub(super) fn finish(&mut self, at: usize) -> Found {
        if at < self.line.len() {
            let cause =
                if self.is_unknown_short(at) { Cause::UnknownOption } else { Cause::LeftOver };
            self.fail(cause, None, self.word_at(at));
            return Found::NoFit;
        }
        // A value may have been passed over unread.
        if matches!(self.goal, Goal::Cursor(_)) || self.has_given_up && self.is_out_of_effort() {
            return Found::NoFit;
        }
        let is_settled = |binding: &Binding| binding.state == BindingState::Accepted;
        if !self.details.has_keys && self.bound.iter().all(is_settled) {
            return if self.splits_a_name() { Found::NoFit } else { Found::Fit };
        }
        let mut invalid = self.invalid.as_ref().map(|(_, failure)| failure.clone());
        let mut stored = SmallVec::<[usize; 12]>::new();
        let has_shape = self.read_waiting(&mut invalid, &mut stored)
            && self.has_required_keys()
            && !self.splits_a_name();
        if has_shape && (invalid.is_none() || matches!(self.goal, Goal::Shape)) {
            return Found::Fit;
        }
        stored.into_iter().for_each(|param| self.forget_value(param));
        let Some(invalid) = invalid.filter(|_| has_shape) else { return Found::NoFit };
        self.first_invalid_fit.get_or_insert(invalid);
        Found::Invalid
    }

    /// Says whether each value is at least of its kind. `stored` gets the slots that were filled.
    fn read_waiting(
        &mut self,
        invalid: &mut Option<ArgFailure>,
        stored: &mut SmallVec<[usize; 12]>,
    ) -> bool {
        for position in 0..self.bound.len() {
            let binding = self.bound[position];
            if binding.state != BindingState::Waiting {
                continue;
            }
            let attempt = self.attempt(binding.param, binding.token, true);
            let Err((error, blamed)) = attempt.result else {
                stored.push(binding.param);
                continue;
            };
            // The sibling that it needs may be still to come. But a phrase that ends the line was
            // completed without that, and must do as it is.
            let is_last_miss =
                matches!(error.fault, Fault::Miss(_)) && binding.token.end == self.line.len();
            if attempt.asked_ahead && matches!(self.goal, Goal::Beginning) && !is_last_miss
                || self.may_stay_unclear(&error, blamed)
            {
                continue;
            }
            let is_mismatch = error.is_mismatch();
            let mut failure = ArgFailure::new(Cause::Value(error), Some(binding.param), blamed);
            if failure.is_question() {
                invalid.get_or_insert(failure);
                continue;
            }
            // The rest of the line made sense, unless the value was given too many words.
            let stopped_at = attempt.end.max(if attempt.has_words_left { 0 } else { blamed.end });
            // A phrase was looked up without its sibling, so where it stopped shows nothing.
            let is_phrase = self.params[binding.param].kind.names_things;
            let is_too_long = stopped_at < binding.token.end && !is_phrase;
            let is_other_patterns = is_phrase && self.holds_literal(None, binding.token);
            if !(attempt.has_words_left || is_other_patterns) {
                failure.reached = self.line.len() + 1;
            }
            self.record(failure.clone());
            if is_mismatch {
                self.stopped_at = is_too_long.then_some(stopped_at);
                return false;
            }
            invalid.get_or_insert(failure);
        }
        true
    }

    fn has_required_keys(&mut self) -> bool {
        let is_missing = |&param: &usize| {
            self.is_key(param)
                && self.params[param].kind.count == Count::One
                && self.bound.iter().all(|binding| binding.param != param)
        };
        let may_lack = !self.details.has_keys || matches!(self.goal, Goal::Beginning);
        let missing = (0..self.params.len()).filter(|_| !may_lack).find(is_missing);
        if missing.is_some() {
            self.fail(Cause::MISSING, missing, Token::plain(self.line.len(), self.line.len()));
        }
        missing.is_none()
    }
}
