//! A parameter that takes its values word by word, and can give words back.

use super::ends::Found;
use super::scan::{Next, Stops};
use super::search::Position;
use super::state::Read;
use super::{Binder, Goal};
use crate::Game;
use crate::args::signature::{BindingState, Count, Extent, Step, ValueStep};
use crate::args::{Follower, Reads};
use crate::text::{Token, skip_space};

impl<G: Game> Binder<'_, '_, '_, G> {
    /// A parameter takes as many values as it can, then gives words back until the rest fits.
    pub(super) fn values(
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
            let state = self.bound[first + last].state;
            let is_guess = matches!(state, BindingState::Invalid(_) | BindingState::Waiting)
                && param.kind.reads == Reads::Words
                && !(param.kind.names_things && self.follower(step.param) == Follower::Nothing);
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
            count -= usize::from(!self.give_back(first + last, span, &mut here));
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
    #[cfg_attr(not(debug_assertions), inline(always))]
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

    /// Takes the last word from the value at `position` in `bound`, and says whether a shorter
    /// value is left. `span` is the most that it could take.
    fn give_back(&mut self, position: usize, span: Option<Token>, here: &mut Position) -> bool {
        let binding = self.bound[position];
        let (token, reads) = (binding.token, self.params[binding.param].kind.reads);
        let accepted = match binding.state {
            BindingState::Accepted if !reads.is_free_text() => token.end,
            BindingState::Unclear => token.end,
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
        let shorter = match (stopped_at, span) {
            (Some(end), _) => Token::plain(token.start, end),
            (None, Some(span)) if self.waits_for_follower(binding) => self.next_guess(token, span),
            (None, _) => self.shortened(token),
        };
        if shorter.is_empty() {
            return false;
        }
        let Read::Bound(end) = self.read_from(binding.param, shorter) else { return false };
        here.at = end;
        true
    }
}
