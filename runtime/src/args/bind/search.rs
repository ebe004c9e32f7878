//! Tries the readings of a line in order: each form, and within it the greediest first.

use super::ends::Found;
use super::near_miss::Claims;
use super::scan::{Next, Stops};
use super::state::Read;
use super::{ArgFailure, Binder, Cause, Goal};
use crate::args::Reads;
use crate::args::error::Fault;
use crate::args::signature::{BindingState, Count, Extent, Literal, Step, ValueStep};
use crate::args::words::InnerText;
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
            match self.step(&self.details.forms[form].steps, here) {
                Found::Fit => return Ok(()),
                Found::Invalid | Found::NoFit | Found::NoLiteral => {}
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
        let end = match literal.is_mark {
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

    /// A list before a literal word: up to its first occurrence, then up to each later one.
    fn list(&mut self, step: &ValueStep, later: &[Step], here: Position) -> Found {
        let (len, reads) = (self.bound.len(), self.params[step.param].kind.reads);
        let mut stops = Stops { literal: step.stop.as_ref(), ..Stops::default() };
        let (mut best, mut at) = (self.values(step, later, here, None), here.at);
        while matches!(best, Found::NoFit | Found::Invalid) {
            self.rewind(len);
            let Some(word) = self.next_literal(at, &mut stops) else { break };
            at = word.end;
            let is_empty = word.start == here.at && reads.is_free_text();
            if is_empty || self.next_literal(at, &mut stops).is_none() || !self.may_retry() {
                break;
            }
            match self.values(step, later, here, Some(self.line.len() - at)) {
                found @ (Found::Fit | Found::Invalid) => best = found,
                Found::NoFit | Found::NoLiteral => {}
            }
        }
        best
    }

    /// A slot before a literal word: up to its first occurrence, then up to each later one.
    fn phrase(&mut self, step: &ValueStep, later: &[Step], here: Position) -> Found {
        let (len, reads) = (self.bound.len(), self.params[step.param].kind.reads);
        let ignores_open_quote = reads == Reads::Words;
        let mut stops =
            Stops { literal: step.stop.as_ref(), ignores_open_quote, ..Stops::default() };
        let (mut phrase, mut at, mut best) = (None, here.at, Found::NoFit);
        loop {
            let is_first = at == here.at;
            let next = self.extend(&mut phrase, at, &mut stops);
            let found = match (next, &step.stop, phrase) {
                (Next::End, Some(literal), Some(phrase))
                    if matches!(self.goal, Goal::Whole | Goal::Suggest(..)) =>
                {
                    if is_first {
                        self.miss_literal_after(step, literal, phrase);
                    }
                    Found::NoLiteral
                }
                (Next::End, ..) => {
                    self.take_phrase(step, self.up_to_cursor(phrase, here.at), later, here)
                }
                _ => self.take_phrase(step, phrase, later, here),
            };
            let is_hopeless = matches!(found, Found::NoLiteral);
            match found {
                Found::Fit => return Found::Fit,
                Found::Invalid => best = Found::Invalid,
                Found::NoFit | Found::NoLiteral => {}
            }
            self.rewind(len);
            // `give to bob to ann` lacks its item. Only a type that checks could say otherwise.
            let may_go_on = !is_hopeless && (phrase.is_some() || !reads.is_free_text());
            match next {
                Next::Literal(word) if may_go_on && self.may_retry() => {
                    phrase = Some(Token::plain(phrase.unwrap_or(word).start, word.end));
                    at = word.end;
                }
                _ if is_hopeless && is_first => return Found::NoLiteral,
                _ => return best,
            }
        }
    }

    fn take_phrase(
        &mut self,
        step: &ValueStep,
        phrase: Option<Token>,
        later: &[Step],
        mut here: Position,
    ) -> Found {
        let is_bound = match phrase {
            Some(phrase) => self.take(step, phrase, true, &mut here),
            None => false,
        };
        if !is_bound && phrase.is_some_and(|phrase| !phrase.is_empty()) {
            return Found::NoFit;
        }
        if !is_bound && step.is_required {
            self.miss_value(step.param, here.at);
            return Found::NoFit;
        }
        self.step(later, here)
    }

    /// A parameter takes as many values as it can, then gives words back until the rest fits.
    fn values(
        &mut self,
        step: &ValueStep,
        later: &[Step],
        mut here: Position,
        literal_within: Option<usize>,
    ) -> Found {
        let param = &self.params[step.param];
        let (literal, separator) = (step.stop.as_ref(), param.separator);
        let stops = Stops { literal, literal_within, separator, ignores_open_quote: false };
        let most = if param.kind.count == Count::Many { usize::MAX } else { 1 };
        let (first, mut count, mut span) = (self.bound.len(), 0, None);
        while count < most {
            match self.next_value(step, stops, count, &mut span, &mut here) {
                Some(true) => count += 1,
                Some(false) => break,
                None => return Found::NoFit,
            }
        }
        let is_list_of_text = param.kind.reads.is_free_text() && count > 1;
        let (mut spare, mut missing) = (step.spare, None);
        // Half of `bob, zeus` is no reading of it, and neither is all of it as text.
        let may_give_back = param.separator.is_none() || count == 1;
        let found = loop {
            if count == 0 && step.is_required {
                self.miss_value(step.param, here.at);
                break Found::NoFit;
            }
            self.stopped_at = None;
            let found = self.step(later, here);
            let last = self.bound[first..].iter().rposition(|it| it.param == step.param);
            let (Found::NoFit | Found::NoLiteral, Some(last)) = (&found, last) else { break found };
            let is_guess = self.bound[first + last].state != BindingState::Accepted
                && param.kind.reads == Reads::Words;
            let can_shrink =
                count > usize::from(step.is_required) || param.kind.reads == Reads::Words;
            if !(may_give_back && can_shrink && (spare > 0 || is_guess) && self.may_retry()) {
                break found;
            }
            // That words are missing is no news if this parameter took them only for want of a check.
            if (is_list_of_text || is_guess) && missing.is_none() {
                missing = self.failure.take_if(|failure| failure.is_missing());
            }
            spare = spare.saturating_sub(usize::from(!is_guess));
            count -= usize::from(!self.give_back(first + last, &mut here));
        };
        if missing.is_some() && self.failure.is_none() {
            self.failure = missing;
        }
        match found {
            Found::NoLiteral if spare < step.spare => Found::NoFit,
            found => found,
        }
    }

    /// Binds one more value, if the line has one. `None` means that the reading cannot go on.
    ///
    /// `span` keeps how far a type with a cursor may read, so that a list looks for that only once.
    #[inline(always)]
    fn next_value(
        &mut self,
        step: &ValueStep,
        mut stops: Stops<'_>,
        count: usize,
        span: &mut Option<Token>,
        here: &mut Position,
    ) -> Option<bool> {
        let param = &self.params[step.param];
        let is_promised = count > 0 && param.separator.is_some();
        if is_promised {
            let next = self.next(skip_space(self.line, here.at), &mut stops);
            let Next::Separator(separator) = next else { return Some(false) };
            here.at = separator.end;
        }
        if count > 0 {
            here.at = self.read_options(here.at)?;
        }
        let (at, has_cursor) = (here.at, param.kind.reads == Reads::Words);
        let token = match step.extent {
            Extent::Rest => Some(Token::plain(at, self.line.len())),
            _ if has_cursor => {
                let known = span.filter(|span| at < span.end);
                Some(Token::plain(
                    at,
                    span.insert(known.unwrap_or_else(|| self.span(at, stops))).end,
                ))
            }
            Extent::Phrase => {
                let mut phrase = None;
                match self.extend(&mut phrase, at, &mut stops) {
                    Next::End => self.up_to_cursor(phrase, at),
                    _ => phrase,
                }
            }
            Extent::Word => match self.next(at, &mut stops) {
                Next::Word(word) => Some(word),
                Next::End => self.up_to_cursor(None, at),
                _ => None,
            },
        };
        // A required type with a cursor may know what to do without words.
        let is_asked = |token: &Token| {
            !token.is_empty()
                || self.is_being_typed(*token)
                || has_cursor && param.kind.count == Count::One
        };
        let is_exact = !has_cursor || step.extent != Extent::Word;
        let is_bound =
            token.filter(is_asked).is_some_and(|token| self.take(step, token, is_exact, here));
        if is_bound && here.at == at && param.kind.count != Count::One {
            self.rewind(self.bound.len() - 1);
            return Some(false);
        }
        if is_promised
            && !is_bound
            && !(matches!(self.goal, Goal::Beginning) && at == self.line.len())
        {
            self.miss_value(step.param, at);
            return None;
        }
        Some(is_bound)
    }

    /// Gives the step `token`, or the start of it, and moves past that. If its type passes the
    /// words on, this notes why, and what claim it has on them.
    #[inline(always)]
    fn take(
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
        } else if matches!(error.fault, Fault::AlmostNumber)
            && self.word_at(token.start).quote == Quote::None
        {
            claims.almost_number = Some(token.start);
        }
        self.reject(param, error, blamed);
    }

    /// Takes the last word from the value at `position` in `bound`, and says whether a shorter
    /// value is left.
    fn give_back(&mut self, position: usize, here: &mut Position) -> bool {
        let binding = self.bound[position];
        let (token, reads) = (binding.token, self.params[binding.param].kind.reads);
        let accepted = match binding.state {
            BindingState::Accepted if !reads.is_free_text() => token.end,
            BindingState::Invalid(end) => end,
            BindingState::Accepted | BindingState::Waiting => 0,
        };
        here.claims.accepted = here.claims.accepted.max(accepted);
        here.at = token.start;
        let stopped_at = self.stopped_at.filter(|&end| token.start < end && end < token.end);
        self.rewind(position);
        if reads != Reads::Words {
            return false;
        }
        let shorter =
            stopped_at.map_or_else(|| self.shortened(token), |end| Token::plain(token.start, end));
        if shorter.is_empty() {
            return false;
        }
        let Read::Bound(end) = self.read_from(binding.param, shorter) else { return false };
        here.at = end;
        true
    }

    /// Whether the search may try one more reading.
    fn may_retry(&mut self) -> bool {
        self.is_retrying = true;
        self.has_given_up |= self.budget <= 0;
        !self.has_given_up
    }

    /// At the player's cursor, a phrase takes in the spaces after it, and may be empty.
    fn up_to_cursor(&self, phrase: Option<Token>, at: usize) -> Option<Token> {
        let whole = Token::plain(at, self.line.len());
        match phrase {
            Some(phrase) if phrase.end == whole.end => Some(phrase),
            _ if self.is_being_typed(whole) => Some(whole),
            _ => phrase,
        }
    }
}
