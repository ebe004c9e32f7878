//! Tries the readings of a line in order: each pattern, and within it the greediest first.

use std::ops::Range;

use smallvec::SmallVec;

use super::ask::Ask;
use super::draft::{Taken, ValueState};
use super::near_miss::Claims;
use super::words::Stops;
use super::{Binder, Goal};
use crate::args::reading::ValueSpan;
use crate::args::signature::{Literal, Step};
use crate::args::{ArgError, ArgFailure, Count, Fault, Probe, Reading};
use crate::failure::Problem;
use crate::text::{CleanLine, Quote, Token, skip_space};

/// Where a reading has got to.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub at: usize,
    pub claims: Claims,
}

/// Why the rest of a reading does not fit. All that it took has been given back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unfit {
    Here,
    /// The line lacks a literal word, so starting later cannot help.
    NoLiteral,
}

/// A reading that has the line's shape ends the search, even if a value is invalid or unclear. It is
/// left in the draft.
pub(super) type Searched = Result<(), Unfit>;

impl Binder<'_, '_, '_> {
    /// Finds the first reading that fits.
    pub fn bind(&mut self) -> Result<Reading, ArgFailure> {
        self.bind_forms(0..self.input.signature.forms.len())
    }

    /// The same, among some of the patterns.
    pub fn bind_forms(&mut self, forms: Range<usize>) -> Result<Reading, ArgFailure> {
        let Err(failure) = self.search(forms) else { return Ok(self.reading()) };
        if let Some((memory, named)) = self.input.memory.zip(self.named.take()) {
            memory.put_list(named, false);
        }
        Err(failure)
    }

    fn search(&mut self, forms: Range<usize>) -> Result<(), ArgFailure> {
        let mut best: Option<ArgFailure> = None;
        self.form = forms.start;
        let start = self.read_path().and_then(|()| self.read_verb_switches());
        for form in forms {
            let Some(at) = start else { break };
            (self.form, self.longer_literals) = (form, None);
            let here = Progress { at, claims: Claims::default() };
            match self.step(&self.input.signature.forms[form].steps, here) {
                Ok(()) => {
                    let Some(mut flaw) = self.draft.flaw().cloned() else {
                        return Ok(());
                    };
                    (flaw.is_final, flaw.form, flaw.named) = (true, form as u16, self.named.take());
                    return Err(flaw);
                }
                // Readings were left untried, so a later pattern might be the wrong one.
                Err(_) if self.work.is_used_up() => {
                    let whole = Token::plain(skip_space(self.line, at), self.line.len());
                    let mut failure =
                        ArgFailure::new(Fault::Line(&Problem::TooManyReadings), None, whole);
                    failure.is_final = true;
                    return Err(failure);
                }
                Err(_) => {}
            }
            let says_more =
                |it: &ArgFailure| best.as_ref().is_none_or(|best| it.says_more_than(best));
            best = self.failure.take().filter(says_more).or(best);
        }
        Err(best.or(self.failure.take()).unwrap_or_else(|| {
            ArgFailure::new(
                Fault::Line(&Problem::LeftOver),
                None,
                self.input.word_at(self.input.start),
            )
        }))
    }

    fn reading(&mut self) -> Reading {
        for (param, slot) in self.slots.iter_mut().enumerate() {
            slot.truncate(self.draft.count(param));
        }
        let mut values = SmallVec::new();
        for taken in &self.draft.values {
            let mut value = ValueSpan::new(taken.param, taken.token);
            value.is_whole = taken.state != ValueState::Unfinished;
            values.push(value);
        }
        Reading {
            form: self.form as u16,
            steps_left: self.draft.steps_left as u16,
            values,
            named: self.named.take(),
        }
    }

    /// Binds the `red` of `team red add`.
    fn read_path(&mut self) -> Option<()> {
        let signature = self.input.signature;
        if signature.path.is_empty() {
            return Some(());
        }
        let mut at = CleanLine::trusted(self.line).first_word(signature.syntax).start;
        for &param in &signature.path {
            let word = self.input.scan.word_at(at, None);
            if let Some(param) = param {
                let is_text = self.input.param(param).kind().reads.is_free_text();
                if is_text && signature.has_options && self.input.option_word_at(at).is_some() {
                    self.fail(Fault::Missing, Some(param), Token::plain(at, at));
                    return None;
                }
                let read = self.read(Ask::exact(param, word));
                read.map_err(|misread| self.reject(param, misread.error, misread.blamed)).ok()?;
            }
            at = skip_space(self.line, word.end);
        }
        Some(())
    }

    /// Binds the steps from `here` on.
    pub(super) fn step(&mut self, steps: &[Step], here: Progress) -> Searched {
        let len = self.draft.values.len();
        self.work.read(0);
        let searched = match (self.read_options(here.at), steps) {
            (None, _) => Err(Unfit::Here),
            (Some(at), []) => self.finish(at, 0),
            (Some(at), _) if self.goal == Goal::Beginning && at == self.line.len() => {
                self.finish(at, steps.len())
            }
            (Some(at), [Step::Literal(literal), later @ ..]) => {
                self.literal(literal, later, Progress { at, ..here })
            }
            (Some(at), [Step::Value(step), later @ ..]) => {
                self.slot(step, later, Progress { at, ..here })
            }
        };
        if searched.is_err() {
            self.rewind(len);
        }
        searched
    }

    fn literal(&mut self, literal: &Literal, later: &[Step], here: Progress) -> Searched {
        // The word ends at the next mark, as `to` does in `to:bob`.
        let mark = later.iter().find_map(Step::literal).filter(|next| next.is_mark);
        let end = if literal.is_mark || literal.ends_in_mark {
            literal.len_in(&self.line[here.at..]).map(|len| here.at + len)
        } else {
            let word = self.word(here.at, Stops { literal: mark, ..Stops::default() });
            let is_it = word.quote == Quote::None && literal.is(&self.line[word.start..word.end]);
            is_it.then_some(word.end)
        };
        if let Some(at) = end {
            return self.step(later, Progress { at, ..here });
        }

        // How much of the line made sense. In `give sword bob`, free text has taken both words since
        // `to` is missing, so only what precedes it counts. A value that is still to be read counts
        // for less than that, so that an error about the value itself is shown first.
        let is_positional = |it: &&Taken| self.input.param(it.param).is_positional();
        let reached = self.draft.values.iter().rfind(is_positional).map(|last| match last.state {
            ValueState::Waiting if last.claim == 0 => last.token.start.saturating_sub(1),
            _ if self.input.param(last.param).kind().reads.is_free_text() => last.token.start,
            _ => last.token.end,
        });
        self.miss_literal(literal, here.at, reached.unwrap_or(here.at), reached.is_some());
        Err(Unfit::Here)
    }

    /// Judges a reading that has got to `at`, and has no more steps to take.
    fn finish(&mut self, at: usize, steps_left: usize) -> Searched {
        if at < self.line.len() {
            let is_option = self.input.is_unknown_short(at);
            let problem = if is_option { &Problem::UnknownOption } else { &Problem::LeftOver };
            self.fail(Fault::Line(problem), None, self.input.word_at(at));
            return Err(Unfit::Here);
        } else if self.goal == Goal::Offers(Probe::End) {
            return Err(Unfit::Here);
        }

        let mentions = self.mentions();
        if let Some(flaw) = self.read_waiting(steps_left)
            && self.has_required_keys()
            && !self.work.is_used_up()
            && !matches!(self.goal, Goal::Offers(_))
        {
            if let Some(flaw) = flaw {
                self.draft.add_flaw(*flaw);
            }
            self.draft.steps_left = steps_left;
            return Ok(());
        }
        self.forget_mentions(mentions);
        Err(Unfit::Here)
    }

    fn has_required_keys(&mut self) -> bool {
        if !self.input.signature.has_keys || self.goal == Goal::Beginning {
            return true;
        }
        let missing = (0..self.input.signature.params.len()).find(|&index| {
            let param = self.input.param(index);
            param.is_key() && param.kind().count == Count::One && self.draft.count(index) == 0
        });
        if missing.is_some() {
            self.fail(Fault::Missing, missing, Token::plain(self.line.len(), self.line.len()));
        }
        missing.is_none()
    }

    /// Gives back all but the first `len` values.
    pub(super) fn rewind(&mut self, len: usize) {
        if let Some(first) = self.draft.values.get(len) {
            self.forget_mentions(first.mentions);
            self.draft.truncate(len);
        }
    }

    pub(super) fn fail(&mut self, fault: Fault, param: Option<usize>, token: Token) {
        self.record(ArgFailure::new(fault, param, token));
    }

    /// The parameter's type has turned these words down.
    pub(super) fn reject(&mut self, param: usize, error: ArgError, blamed: Token) {
        if let Fault::OneName { lacks_earlier } = error.fault {
            let earlier = self.draft.values.last().filter(|_| lacks_earlier).map(|it| it.param);
            self.fail(
                error.fault,
                earlier.or(Some(param)),
                Token::plain(self.line.len(), self.line.len()),
            );
        } else if self.input.is_unknown_short(blamed.start) {
            self.fail(Fault::Line(&Problem::UnknownOption), None, self.input.word_at(blamed.start));
        } else {
            self.record(ArgFailure::rejected(param, self.input.param(param).kind(), error, blamed));
        }
    }

    /// A required parameter got nothing at `at`.
    pub(super) fn miss_value(&mut self, param: usize, at: usize) {
        let word = self.input.word_at(at);
        // If there is a word, the failure that kept it from this parameter says more.
        if !word.is_empty() && self.failure.as_ref().is_some_and(|it| it.token.start >= at) {
            return;
        }
        let mut text_start = None;
        if self.input.signature.forms[self.form].literals.is_empty() {
            let values = &self.draft.values;
            for value in values[values.len().saturating_sub(32)..].iter().rev() {
                if !self.input.param(value.param).kind().reads.is_free_text() {
                    break;
                }
                text_start = Some(value.token.start);
            }
        }
        self.record(ArgFailure::new(Fault::Missing, Some(param), word).after_text(text_start));
    }

    pub(super) fn miss_literal(
        &mut self,
        literal: &Literal,
        at: usize,
        reached: usize,
        is_meant: bool,
    ) {
        let fault = Fault::MissingWord { words: literal.words, is_meant };
        self.record(ArgFailure::new(fault, None, self.input.word_at(at)).reaching(reached));
    }

    /// Keeps the failure if it got further than those before it. After an invalid value nothing is
    /// kept, so that the player hears of that value.
    pub(super) fn record(&mut self, mut failure: ArgFailure) {
        let is_further = self.failure.as_ref().is_none_or(|other| failure.is_further_than(other));
        if is_further && self.draft.flaw().is_none_or(ArgFailure::is_question) {
            failure.form = self.form as u16;
            self.failure = Some(failure);
        }
    }
}
