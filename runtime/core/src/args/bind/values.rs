//! The ways in which one parameter can take words, best first.

use super::ask::Ask;
use super::attempt::Misread;
use super::draft::{Retry, Taken, ValueState};
use super::search::{Progress, Searched, Unfit};
use super::words::{Ahead, Stops};
use super::{Binder, Goal};
use crate::args::signature::{Extent, Step, ValueStep};
use crate::args::{ArgFailure, Count, Probe};
use crate::text::{Quote, Token, skip_space};

impl Binder<'_, '_, '_> {
    /// A parameter before a literal word goes up to its first occurrence, then up to each later one.
    pub(super) fn slot(&mut self, step: &ValueStep, later: &[Step], here: Progress) -> Searched {
        let (len, param) = (self.draft.values.len(), self.input.param(step.param));
        let reads = param.kind().reads;
        let mut stops = Stops {
            literal: step.stop.as_ref(),
            literal_from: here.at,
            separator: param.separator,
            ignores_open_quote: reads.has_cursor(),
        };
        loop {
            let unfit = match self.values(step, later, here, stops) {
                Err(unfit @ Unfit::Here) if matches!(later, [Step::Literal(_), ..]) => unfit,
                searched => return searched,
            };
            self.rewind(len);
            let Some(word) = self.next_literal(stops.literal_from, stops) else {
                return Err(if stops.literal_from == here.at { Unfit::NoLiteral } else { unfit });
            };
            stops.literal_from = word.end;
            // In `give to bob to ann`, the item is missing: free text does not get `to bob`.
            let is_empty = word.start == here.at && reads.is_free_text();
            let may_end_early = matches!(self.goal, Goal::Beginning | Goal::Offers(Probe::End));
            if is_empty
                || self.work.is_used_up()
                || !may_end_early && self.next_literal(word.end, stops).is_none()
            {
                return Err(unfit);
            }
        }
    }

    /// A parameter takes as many values as it can, then gives words back until the rest fits.
    fn values(
        &mut self,
        step: &ValueStep,
        later: &[Step],
        mut here: Progress,
        stops: Stops<'_>,
    ) -> Searched {
        let kind = self.input.param(step.param).kind();
        let (mut count, mut span_end) = (0, 0);
        while (count == 0 || kind.count == Count::Many)
            && self.next_value(step, later, stops, count, &mut span_end, &mut here)?
        {
            count += 1;
        }

        // In `page bob, zeus hi`, a list that has a comma keeps all its names. A value before a literal
        // word gives nothing back either, since only that word could follow.
        let is_fixed =
            stops.separator.is_some() && count > 1 || matches!(later, [Step::Literal(_), ..]);
        let (is_list_of_text, mut missing) = (kind.reads.is_free_text() && count > 1, None);
        let searched = loop {
            if count == 0 && step.is_required {
                self.miss_value(step.param, here.at);
                break Err(Unfit::Here);
            }
            let searched = self.step(later, here);
            let (Err(_), Some(last)) = (&searched, self.draft.last(step.param)) else {
                break searched;
            };
            let taken = self.draft.values[last];
            let can_shrink = count > usize::from(step.is_required) || taken.retry != Retry::Nothing;
            if is_fixed || !can_shrink || self.work.is_used_up() {
                break searched;
            }
            // This parameter took words that it had not checked, so a later one lacked them. Any failure
            // after they are given back says more than that.
            let is_guess = kind.reads.has_cursor() && taken.claim < taken.token.end;
            if (is_list_of_text || is_guess) && missing.is_none() {
                missing = self.failure.take_if(|failure| failure.is_missing());
            }
            count -= usize::from(!self.give_back(step, later, last, &mut here));
        };
        if missing.is_some() && self.failure.is_none() {
            self.failure = missing;
        }
        searched
    }

    /// Takes one more value, and says whether the line had one.
    ///
    /// `span_end` keeps how far a type with a cursor may read, so that a list looks for that only once.
    fn next_value(
        &mut self,
        step: &ValueStep,
        later: &[Step],
        stops: Stops<'_>,
        count: usize,
        span_end: &mut usize,
        here: &mut Progress,
    ) -> Result<bool, Unfit> {
        let kind = self.input.param(step.param).kind();
        let is_promised = count > 0 && stops.separator.is_some();
        if is_promised {
            let Ahead::Separator(separator) = self.next(skip_space(self.line, here.at), stops)
            else {
                return Ok(false);
            };
            here.at = separator.end;
        }
        if count > 0 {
            here.at = self.read_options(here.at).ok_or(Unfit::Here)?;
        }

        let (at, has_cursor) = (here.at, kind.reads.has_cursor());
        let token = match step.extent {
            Extent::Rest => Token::plain(at, self.line.len()),
            _ if has_cursor => {
                if *span_end <= at {
                    *span_end = self.span_end(at, stops);
                }
                Token::plain(at, *span_end)
            }
            Extent::Phrase => self.phrase(at, stops),
            Extent::Word => match self.next(at, stops) {
                Ahead::Word(word) => word,
                _ => Token::plain(at, at),
            },
        };
        // A required type with a cursor may know what to do without words.
        let is_asked = !token.is_empty()
            || self.is_being_typed(token)
            || has_cursor && kind.count == Count::One;
        let is_taken = is_asked && self.take(step, later, token, here);

        if is_taken && here.at == at && kind.count != Count::One {
            self.rewind(self.draft.values.len() - 1);
            return Ok(false);
        } else if !is_taken
            && is_promised
            && !(self.goal == Goal::Beginning && at == self.line.len())
        {
            self.miss_value(step.param, at);
            return Err(Unfit::Here);
        } else if !is_taken
            && !token.is_empty()
            && step.extent == Extent::Phrase
            && kind.count != Count::Many
        {
            return Err(Unfit::Here);
        }
        Ok(is_taken)
    }

    /// Gives the step `token`, or the start of it, and moves past that. If its type passes the
    /// words on, this notes why, and what claim it has on them.
    fn take(
        &mut self,
        step: &ValueStep,
        later: &[Step],
        token: Token,
        here: &mut Progress,
    ) -> bool {
        let reads = self.input.param(step.param).kind().reads;
        if reads.is_free_text() && self.is_near_miss(step, token, here.claims) {
            return false;
        }
        let Misread { error, blamed, checked_to } =
            match self.read(Ask::of(step, later, token, reads)) {
                Ok(Some(text)) if self.is_near_miss(step, text, here.claims) => {
                    self.rewind(self.draft.values.len() - 1);
                    return false;
                }
                Ok(_) => {
                    here.at = self.draft.values.last().map_or(here.at, |last| last.token.end);
                    return true;
                }
                Err(misread) => misread,
            };

        // A type that stumbled at its third word has a claim on the first two.
        if blamed.start > token.start {
            here.claims.accepted = here.claims.accepted.max(checked_to.min(blamed.start));
        } else if error.is_almost_number() {
            here.claims.almost_number = Some(token.start);
        }
        let is_one_word =
            self.input.word_at(token.start).end >= token.end || token.quote == Quote::Open;
        match later.first().and_then(Step::literal) {
            // Several words may be two values with the literal word left out, but one is just wrong.
            Some(literal)
                if token.end == self.line.len()
                    && step.extent == Extent::Phrase
                    && !is_one_word
                    && self.goal != Goal::Beginning =>
            {
                self.miss_literal(literal, token.end, token.start, false);
            }
            _ => self.reject(step.param, error, blamed),
        }
        false
    }

    /// Takes back the value at `position`, and says whether another has taken its place.
    fn give_back(
        &mut self,
        step: &ValueStep,
        later: &[Step],
        position: usize,
        here: &mut Progress,
    ) -> bool {
        let taken = self.draft.values[position];
        let (token, reads) = (taken.token, self.input.param(step.param).kind().reads);
        here.claims.accepted = here.claims.accepted.max(taken.claim);
        here.at = token.start;
        self.rewind(position);

        let (end, rank) = match taken.retry {
            Retry::Nothing => return false,
            Retry::Match { rank, end } => (end, rank),
            Retry::Shorter => (self.end_without_last_word(token), 0),
            Retry::Longer { end } => {
                let next =
                    self.input.word_at(if token.end == end { token.start } else { token.end });
                self.work.read(next.end - token.start);
                if next.is_empty() || next.end >= end {
                    return false;
                }
                here.at = next.end;
                let token = Token::plain(token.start, next.end);
                self.draft.push(Taken { token, state: ValueState::Waiting, ..taken });
                return true;
            }
        };
        let ask = Ask { rank, ..Ask::of(step, later, Token::plain(token.start, end), reads) };
        let is_taken = end > token.start && self.read(ask).is_ok();
        if is_taken {
            here.at = self.draft.values[position].token.end;
        }
        is_taken
    }

    /// Reads the values that have waited for the whole line. `None` if one is not even of its kind,
    /// and else the first of them that is invalid, or failing that the first question.
    pub(super) fn read_waiting(&mut self, steps_left: usize) -> Option<Option<Box<ArgFailure>>> {
        let mut flaw = None::<Box<ArgFailure>>;
        for position in 0..self.draft.values.len() {
            let Taken { param, token, state: ValueState::Waiting, .. } =
                self.draft.values[position]
            else {
                continue;
            };
            // The sibling that it needs may be still to come. But a value that ends the line was
            // completed without that, and must do as it is.
            let is_open = self.goal == Goal::Beginning && token.end < self.line.len();
            let (error, blamed, has_words_left) = match self.read_again(position, is_open) {
                Ok(true) => continue,
                Ok(false) => {
                    self.draft.values[position].state = ValueState::Unfinished;
                    continue;
                }
                Err(misread) => misread,
            };
            let mut failure = ArgFailure::new(error, Some(param), blamed);
            if self.may_stay_unclear(&failure) {
                continue;
            }
            // The rest of the line made sense, unless the value was given too many words.
            if !has_words_left && steps_left == 0 {
                failure = failure.reaching(self.line.len() + 1);
            }
            if failure.error.is_mismatch() {
                self.record(failure);
                return None;
            }
            if flaw.as_ref().is_none_or(|first| first.is_question() && !failure.is_question()) {
                flaw = Some(Box::new(failure));
            }
        }
        Some(flaw)
    }
}
