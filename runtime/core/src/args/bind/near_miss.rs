//! Free text accepts anything, so the binder must keep from it what the player meant as something
//! else.

use smallvec::SmallVec;

use super::Binder;
use super::options::may_hold_option;
use super::words::{Ahead, Stops};
use crate::args::signature::{Extent, Form, Literal, Step, ValueStep};
use crate::args::{Fault, Reads};
use crate::failure::Problem;
use crate::text::{Quote, Token};

/// The words that other parameters have a claim on.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// A type has accepted the words up to here, and then given them back.
    pub accepted: usize,
    /// An optional number has passed on the word here, which starts like a number.
    pub almost_number: Option<usize>,
}

impl Binder<'_, '_, '_> {
    /// Whether free text must not take `text`.
    ///
    /// In `mute bob 7x spam`, the reason must not take a mistyped duration. It records no failure
    /// then, since the parameter that passed the word on has done so.
    #[inline]
    pub(super) fn is_near_miss(&mut self, step: &ValueStep, text: Token, claims: Claims) -> bool {
        let is_like_number = claims.almost_number == Some(text.start)
            && self.input.param(step.param).kind().reads != Reads::Noun
            && self.input.scan.quoted_at(text.start).is_none();
        text.start < claims.accepted
            || is_like_number
            || text.quote == Quote::None
                && (self.input.signature.has_options && self.holds_option(step, text)
                    || self.form > 0 && self.holds_literal(step.stop, text))
    }

    fn holds_option(&mut self, step: &ValueStep, text: Token) -> bool {
        self.work.read(text.end - text.start);
        if !may_hold_option(&self.line[text.start..text.end]) {
            return false;
        }
        let (input, is_rest) = (self.input, step.extent == Extent::Rest);
        for word in input.scan.loose_words(text.start) {
            if word.start >= text.end {
                break;
            }
            // Once the rest of the line has begun, `-x` is only text.
            if (!is_rest || word.start == text.start) && input.is_unknown_short(word.start) {
                self.fail(Fault::Line(&Problem::UnknownOption), None, word);
                return true;
            } else if is_rest && self.is_last_option(word.start) {
                let option = Token::plain(word.start, self.line.len());
                self.fail(Fault::Line(&Problem::MisplacedOption), Some(step.param), option);
                return true;
            }
        }
        false
    }

    /// Whether the line ends with the command's own option at `at`, and its value.
    fn is_last_option(&self, at: usize) -> bool {
        self.option_at(at).filter(|it| it.param.is_some()).is_some_and(|option| {
            let value = || self.input.word_at(option.value_start(self.line));
            self.line.len()
                == if option.is_key(&self.input) { value().end } else { option.token.end }
        })
    }

    /// Whether a pattern with more literal words has found one of them in `text`.
    fn holds_literal(&mut self, stop: Option<Literal>, text: Token) -> bool {
        let found = self.longer_literals.take().unwrap_or_else(|| {
            let (forms, mut found) = (&self.input.signature.forms, SmallVec::new());
            for form in &forms[..self.form] {
                if form.literals.len() > forms[self.form].literals.len() {
                    self.find_literals(form, &mut found);
                }
            }
            found
        });
        // A slot may run past its own pattern's word, to that word's next occurrence.
        self.longer_literals.insert(found).iter().any(|&(start, end)| {
            (text.start..text.end).contains(&start)
                && !stop.is_some_and(|own| own.is(&self.line[start..end]))
        })
    }

    /// Follows the form through the line by its literal words alone, whatever its types would say.
    fn find_literals(&self, form: &Form, all: &mut SmallVec<[(usize, usize); 12]>) {
        let (mut at, mut has_slot) = (self.input.start, false);
        for step in &form.steps {
            let Step::Literal(literal) = step else {
                has_slot = true;
                continue;
            };
            let stops = Stops { literal: Some(literal), ..Stops::default() };
            let found = match self.next(self.skip_options(at), stops) {
                Ahead::Literal(found) => Some(found),
                _ if has_slot => self.next_literal(at, stops),
                _ => None,
            };
            let Some(found) = found else { return };
            all.push((found.start, found.end));
            (at, has_slot) = (found.end, false);
        }
    }
}
