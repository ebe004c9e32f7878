//! Free text accepts anything, so the binder must keep from it what the player meant as something
//! else.

use smallvec::SmallVec;

use super::options::may_hold_option;
use super::scan::{Next, Stops};
use super::{Binder, Cause};
use crate::Game;
use crate::args::Reads;
use crate::args::signature::{Extent, Form, Step, ValueStep};
use crate::text::{Quote, Token, loose_words, skip_space};

/// The words that other parameters have a claim on.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// A type has accepted the words up to here, and then given them back.
    pub accepted: usize,
    /// An optional number has passed on the word here, which starts like a number.
    pub almost_number: Option<usize>,
}

impl<G: Game> Binder<'_, '_, '_, G> {
    /// Whether the step's type is free text, and must not take `token`.
    ///
    /// The parameter or pattern with the better claim has usually said why already.
    #[inline]
    pub(super) fn is_near_miss(&mut self, step: &ValueStep, token: Token, claims: Claims) -> bool {
        let reads = self.params[step.param].kind.reads;
        if !reads.is_free_text() || token.start < claims.accepted {
            return reads.is_free_text();
        }
        token.quote == Quote::None
            && (claims.almost_number == Some(token.start) && reads != Reads::Noun
                || self.details.has_options && self.holds_option(step, token)
                || self.form > 0 && self.holds_literal(step, token))
    }

    fn holds_option(&mut self, step: &ValueStep, text: Token) -> bool {
        self.spend(text.end - text.start);
        if !may_hold_option(&self.line[text.start..text.end]) {
            return false;
        }
        let (line, is_rest) = (self.line, step.extent == Extent::Rest);
        for word in loose_words(&line[..text.end], text.start, &G::SYNTAX) {
            // Once the rest of the line has begun, `-x` is only text.
            if (!is_rest || word.start == text.start) && self.is_unknown_short(word.start) {
                self.fail(Cause::UnknownOption, None, word);
                return true;
            }
            if is_rest && let Some(option) = self.last_option_at(word.start) {
                self.fail(Cause::MisplacedOption, Some(step.param), option);
                return true;
            }
        }
        false
    }

    /// The command's own option at `at`, with its value, if the line ends with it.
    fn last_option_at(&mut self, at: usize) -> Option<Token> {
        let written = self.option_at(at)?;
        let mut end = written.token.end;
        if self.is_key(written.param?) {
            // Reading every key's value could take as long as the line, each time.
            let value = written.value_start(self.line);
            end = if self.budget > 0 {
                self.token(value, &mut Stops::default()).end
            } else {
                Token::unquoted(self.line, value, None).end
            };
            if end == self.line.len() && self.word_at(value).end < end {
                return None;
            }
        }
        (end == self.line.len()).then(|| Token::plain(at, end))
    }

    /// Whether a pattern with more literal words found one of them in `text`.
    fn holds_literal(&mut self, step: &ValueStep, text: Token) -> bool {
        if self.longer_literals.is_none() {
            let (forms, mut found) = (&self.details.forms, SmallVec::new());
            let own = forms[self.form].literals().count();
            for form in forms[..self.form].iter().filter(|form| form.literals().count() > own) {
                self.find_literals(form, &mut found);
            }
            self.longer_literals = Some(found);
        }
        // A slot may run past its own pattern's word, to that word's next occurrence.
        let is_own = |found: &Token| step.stop.is_some_and(|own| own.is(found.inside(self.line)));
        let mut found = self.longer_literals.iter().flatten();
        found.any(|found| (text.start..text.end).contains(&found.start) && !is_own(found))
    }

    /// Follows the form through the line by its literal words alone, whatever its types would say.
    fn find_literals(&mut self, form: &Form, all: &mut SmallVec<[Token; 4]>) {
        let (mut at, mut has_slot, mut needed) = (self.input.start, false, 0_usize);
        for step in &form.steps {
            let literal = match step {
                Step::Literal(literal) => literal,
                Step::Value(value) => {
                    (has_slot, needed) = (true, needed + usize::from(value.is_required));
                    continue;
                }
            };
            let mut stops =
                Stops { literal: Some(literal), separator: None, ignores_open_quote: true };
            let found = loop {
                at = skip_space(self.line, at);
                match self.next(at, &mut stops) {
                    Next::Literal(found) if needed == 0 => break found,
                    Next::Literal(word) | Next::Word(word) if has_slot => {
                        (at, needed) = (word.end, needed.saturating_sub(1));
                    }
                    Next::Option => at = self.skip_option(at),
                    _ => return,
                }
            };
            all.push(found);
            (at, has_slot) = (found.end, false);
        }
    }

    fn skip_option(&mut self, at: usize) -> usize {
        match self.option_at(at) {
            Some(key) if key.param.is_some_and(|param| self.is_key(param)) => {
                self.token(key.value_start(self.line), &mut Stops::default()).end
            }
            _ => self.word_at(at).end,
        }
    }
}
