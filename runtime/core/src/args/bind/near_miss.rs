//! Free text accepts anything, so the binder must keep from it what the player meant as something
//! else.

use smallvec::SmallVec;

use super::options::may_hold_option;
use super::scan::{Next, Stops};
use super::{Binder, Cause};
use crate::Game;
use crate::args::Reads;
use crate::args::signature::{BindingState, Extent, Form, Literal, Step, ValueStep};
use crate::text::{Quote, Token, loose_words};

/// The words that other parameters have a claim on.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// A type has accepted the words up to here, and then given them back.
    pub accepted: usize,
    /// An optional number has passed on the word here, which starts like a number.
    pub almost_number: Option<usize>,
}

impl<G: Game> Binder<'_, '_, '_, G> {
    /// Whether free text must not take `token`.
    ///
    /// The parameter or pattern with the better claim has usually said why already.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_near_miss(&mut self, step: &ValueStep, token: Token, claims: Claims) -> bool {
        let reads = self.params[step.param].kind.reads;
        token.start < claims.accepted
            || token.quote == Quote::None
                && (claims.almost_number == Some(token.start) && reads != Reads::Noun
                    || self.details.has_options && self.holds_option(step, token)
                    || self.form > 0 && self.holds_literal(step.stop, token))
    }

    /// The same for the free text inside the value that a type with a cursor has just read.
    pub(super) fn has_inner_near_miss(&mut self, step: &ValueStep, claims: Claims) -> bool {
        let is_accepted = self.bound.last().is_some_and(|it| it.state == BindingState::Accepted);
        let text = self.inner_text.words.filter(|_| is_accepted);
        text.is_some_and(|text| self.is_near_miss(step, text, claims))
    }

    fn holds_option(&mut self, step: &ValueStep, text: Token) -> bool {
        self.spend(text.end - text.start);
        let (line, is_rest) = (self.line, step.extent == Extent::Rest);
        if !(is_rest || self.details.has_short_options)
            || !may_hold_option(&line[text.start..text.end])
        {
            return false;
        }
        let mut read_to = 0;
        for word in loose_words(&line[..text.end], text.start, &G::SYNTAX) {
            // Once the rest of the line has begun, `-x` is only text.
            if (!is_rest || word.start == text.start) && self.is_unknown_short(word.start) {
                self.fail(Cause::UnknownOption, None, word);
                return true;
            }
            if is_rest && let Some(option) = self.last_option_at(word.start, &mut read_to) {
                self.fail(Cause::MisplacedOption, Some(step.param), option);
                return true;
            }
        }
        false
    }

    /// The command's own option at `at`, with its value, if the line ends with it.
    ///
    /// `read_to` is the end of the last value. Quotes before that are not paired again, or each key
    /// could take as long as the line.
    fn last_option_at(&mut self, at: usize, read_to: &mut usize) -> Option<Token> {
        let written = self.option_at(at)?;
        let mut end = written.token.end;
        if self.is_key(written.param?) {
            let value = written.value_start(self.line);
            let mut word = Token::unquoted(self.line, value, None);
            if value >= *read_to {
                let quoted = self.token(value, &mut Stops::default());
                *read_to = quoted.end;
                word = if quoted.quote == Quote::Open { word } else { quoted };
            }
            end = word.end;
        }
        (end == self.line.len()).then(|| Token::plain(at, end))
    }

    /// Whether a pattern with more literal words found one of them in `text`.
    pub(super) fn holds_literal(&mut self, stop: Option<Literal>, text: Token) -> bool {
        if self.longer_literals.is_none() {
            let (forms, mut found) = (&self.details.forms, SmallVec::new());
            let own = forms[self.form].literals().count();
            for form in forms[..self.form].iter().filter(|form| form.literals().count() > own) {
                self.find_literals(form, &mut found);
            }
            self.longer_literals = Some(found);
        }
        // A slot may run past its own pattern's word, to that word's next occurrence.
        let is_own = |found: &Token| stop.is_some_and(|own| own.is(found.inside(self.line)));
        let mut found = self.longer_literals.iter().flatten();
        found.any(|found| (text.start..text.end).contains(&found.start) && !is_own(found))
    }

    /// Follows the form through the line by its literal words alone, whatever its types would say.
    fn find_literals(&mut self, form: &Form, all: &mut SmallVec<[Token; 4]>) {
        let (mut at, mut has_slot) = (self.input.start, false);
        for step in &form.steps {
            let Step::Literal(literal) = step else {
                has_slot = true;
                continue;
            };
            let mut stops =
                Stops { literal: Some(literal), ignores_open_quote: true, ..Stops::default() };
            let first_word = self.skip_options(at);
            let found = match has_slot {
                true => self.next_literal(first_word, &mut stops),
                false => match self.next(first_word, &mut stops) {
                    Next::Literal(found) => Some(found),
                    _ => None,
                },
            };
            let Some(found) = found else { return };
            all.push(found);
            (at, has_slot) = (found.end, false);
        }
    }
}
