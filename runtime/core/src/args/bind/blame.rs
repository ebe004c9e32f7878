//! Says why a reading failed, in a way that ranks it among the others.

use super::{ArgFailure, Binder, Cause};
use crate::args::signature::{Literal, ValueStep};
use crate::text::{Quote, Token};
use crate::{ArgError, Game};

impl<G: Game> Binder<'_, '_, '_, G> {
    /// The parameter's type turned these words down.
    pub(super) fn reject(&mut self, param: usize, error: ArgError, blamed: Token) {
        if self.is_unknown_short(blamed.start) && error.is_mismatch() {
            return self.fail(Cause::UnknownOption, None, self.word_at(blamed.start));
        }
        self.record(ArgFailure::rejected(param, &self.params[param], error, blamed));
    }

    /// A required parameter got nothing at `at`.
    pub(super) fn miss_value(&mut self, param: usize, at: usize) {
        let word = self.word_at(at);
        // If there is a word, whoever has kept it from this parameter has said why.
        if !word.is_empty() && self.failure.as_ref().is_some_and(|it| it.token.start >= at) {
            return;
        }
        let is_text = |param: usize| self.params[param].kind.reads.is_free_text();
        let text = self.bound.iter().rev().take_while(|binding| is_text(binding.param)).last();
        let is_plain = self.details.forms[self.form].literals().next().is_none();
        let unchecked_from = text.filter(|_| is_plain).map(|binding| binding.token.start);
        self.record(ArgFailure {
            unchecked_from,
            ..ArgFailure::new(Cause::MISSING, Some(param), word)
        });
    }

    /// Some other word stands at `at`.
    pub(super) fn miss_literal(&mut self, literal: &Literal, at: usize) {
        let phrase = self.bound.iter().rfind(|binding| self.params[binding.param].is_positional());
        let reached = phrase.map(|binding| self.reach_of(binding.param, binding.token));
        self.record_missing_word(
            literal,
            self.word_at(at),
            reached.unwrap_or(at),
            reached.is_some(),
        );
    }

    /// The line ended before the literal that should follow `phrase`.
    pub(super) fn miss_literal_after(
        &mut self,
        step: &ValueStep,
        literal: &Literal,
        phrase: Token,
    ) {
        let is_one_word =
            self.word_at(phrase.start).end == phrase.end || phrase.quote == Quote::Open;
        let attempt = self.attempt(step.param, phrase, true);
        let is_meant = attempt.asked_ahead
            || attempt.result.as_ref().err().is_none_or(|(error, _)| error.is_question());
        match attempt.result {
            Ok(()) => self.forget_value(step.param),
            // Several words may be two values with the literal left out, but one is just wrong.
            Err((error, blamed)) if is_one_word && !is_meant => {
                return self.reject(step.param, error, blamed);
            }
            Err(_) => {}
        }
        let reached = if is_meant { self.reach_of(step.param, phrase) } else { phrase.start };
        self.record_missing_word(literal, self.word_at(self.line.len()), reached, is_meant);
    }

    /// Free text that ran on for want of a literal word shows that the line made sense only up to
    /// its start.
    fn reach_of(&self, param: usize, phrase: Token) -> usize {
        if self.params[param].kind.reads.is_free_text() { phrase.start } else { phrase.end }
    }

    fn record_missing_word(
        &mut self,
        literal: &Literal,
        word: Token,
        reached: usize,
        is_meant: bool,
    ) {
        let cause = Cause::MissingWord { words: literal.words, is_meant };
        self.record(ArgFailure { reached, ..ArgFailure::new(cause, None, word) });
    }
}
