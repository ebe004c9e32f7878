//! Asks a parameter's type about some words, and adds its value to the draft.

use std::cell::RefCell;

use super::ask::Ask;
use super::draft::{Retry, Taken, ValueState};
use super::{Binder, Goal, Source};
use crate::args::cursor::Later;
use crate::args::notes::Notes;
use crate::args::reading::ValueSpan;
use crate::args::{ArgError, ArgFailure, Count, Fault, Follows, Probe, Reads};
use crate::failure::Problem;
use crate::text::{Quote, Token};

/// Why a type has passed its words on.
pub(super) struct Misread {
    pub error: ArgError,
    pub blamed: Token,
    /// The type had accepted the words up to here, and not as free text.
    pub checked_to: usize,
}

/// What a type with a cursor has said.
struct CursorResult {
    /// An error comes with the words that it is about.
    result: Result<(), (ArgError, Token)>,
    end: usize,
    /// Whether it failed only by leaving words that it had to use up.
    has_words_left: bool,
    rank: usize,
}

impl Binder<'_, '_, '_> {
    /// Adds a value, unless it is a mismatch. Gives the free text inside it, if it has any.
    pub(super) fn read(&mut self, ask: Ask<'_>) -> Result<Option<Token>, Misread> {
        let reads = self.input.param(ask.param).kind().reads;
        if reads.has_cursor() {
            return self.read_words(ask);
        }
        let mut taken = Taken::new(ask.param, ask.span, self.mentions());
        match self.ask_word(ask, self.draft.count(ask.param)) {
            Err(error) if error.is_mismatch() => {
                return Err(Misread { error, blamed: ask.span, checked_to: 0 });
            }
            Err(error) => self.add_flaw(ArgFailure::new(error, Some(ask.param), ask.span)),
            Ok(()) => {}
        }
        taken.claim = if reads.is_free_text() { 0 } else { ask.span.end };
        self.draft.push(taken);
        Ok(None)
    }

    fn read_words(&mut self, ask: Ask<'_>) -> Result<Option<Token>, Misread> {
        let Ask { param, span, .. } = ask;
        let (kind, mentions) = (self.input.param(param).kind(), self.mentions());
        let notes = &mut RefCell::default();
        let CursorResult { result, end, has_words_left, rank } =
            self.ask_words(ask, self.draft.count(param), self.draft.values.len(), notes);
        let notes = notes.get_mut();
        let is_free = !ask.is_exact && ask.follows != Follows::Nothing;
        let mut taken = Taken { name: notes.name, ..Taken::new(param, span, mentions) };

        if notes.lacks_sibling || notes.sibling_question.is_some() {
            self.forget_mentions(mentions);
            taken.state = ValueState::Waiting;
            // A single value takes all the words for now. Each value of a list takes one.
            match kind.count {
                Count::Many if !ask.is_exact => {
                    taken.token.end = self.input.word_at(span.start).end.min(span.end)
                }
                _ if is_free => taken.retry = Retry::Longer { end: span.end },
                _ => {}
            }
            self.draft.push(taken);
            return Ok(None);
        }

        let knows_end = match result {
            Ok(()) => true,
            Err((ArgError { fault: Fault::Missing, .. }, blamed))
                if self.goal == Goal::Beginning
                    && blamed.start == self.line.len()
                    && !span.is_empty() =>
            {
                self.draft.push(Taken { state: ValueState::Unfinished, ..taken });
                return Ok(None);
            }
            Err((error, blamed)) if error.is_mismatch() => {
                self.forget_mentions(mentions);
                if has_words_left && end > span.start {
                    self.fail(Fault::Line(&Problem::LeftOver), None, self.input.word_at(end));
                }
                return Err(Misread { error, blamed, checked_to: notes.checked_to });
            }
            Err((error, blamed)) => {
                // Nothing says how many more words another type would have read, so it starts with all.
                let is_phrase = kind.reads != Reads::Words && error.is_question();
                self.add_flaw(ArgFailure::new(error, Some(param), blamed));
                taken.claim = blamed.end;
                is_phrase
            }
        };
        if knows_end {
            taken.token.end = if ask.is_exact { span.end } else { end };
            taken.claim = taken.token.end;
            // A list's values must reach their slot in order.
            let last = self.draft.last(param).map(|last| self.draft.values[last].state);
            if notes.wants_whole_line || last == Some(ValueState::Waiting) {
                self.forget_mentions(mentions);
                taken.state = ValueState::Waiting;
            }
        }
        taken.retry = match knows_end {
            _ if !is_free => Retry::Nothing,
            true if notes.has_next_match => Retry::Match { rank: rank + 1, end: span.end },
            true if notes.phrase_end == Some(end) => Retry::Nothing,
            _ => Retry::Shorter,
        };
        self.draft.push(taken);
        Ok(notes.text)
    }

    /// Reads the draft's value at `position` from the words that it has. `Ok(false)` if the line
    /// `is_open` and lacks a sibling. An error says last whether only words were left.
    pub(super) fn read_again(
        &mut self,
        position: usize,
        is_open: bool,
    ) -> Result<bool, (ArgError, Token, bool)> {
        let Taken { param, token, nth: keep, .. } = self.draft.values[position];
        let later = if is_open { Later::Any } else { Later::Nothing };
        let ask = Ask { later, ..Ask::exact(param, token) };
        if !self.input.param(param).kind().reads.has_cursor() {
            return self.ask_word(ask, keep).map(|()| true).map_err(|error| (error, token, false));
        }
        let notes = &mut RefCell::default();
        let CursorResult { result, has_words_left, .. } =
            self.ask_words(ask, keep, position, notes);
        let notes = notes.get_mut();
        match (notes.sibling_question.take(), result) {
            _ if notes.lacks_sibling => Ok(false),
            (Some(question), _) => {
                let blamed = question.inner.map_or(token, |(words, _)| words);
                Err((question, blamed, false))
            }
            (None, Err((error, blamed))) => Err((error, blamed, has_words_left)),
            (None, Ok(())) => Ok(true),
        }
    }

    /// Reads each of a finished reading's values again, and gives the positions of those refused.
    pub fn refused_among(&mut self, values: &[ValueSpan]) -> Vec<usize> {
        for value in values {
            self.draft.push(Taken::new(value.param(), value.token(), 0));
        }
        let mut refused = Vec::new();
        for position in 0..values.len() {
            if self.read_again(position, false).is_err() {
                refused.push(position);
            }
        }
        refused
    }

    #[inline]
    fn ask_word(&mut self, ask: Ask<'_>, keep: usize) -> Result<(), ArgError> {
        let (param, span, subject) = (self.input.param(ask.param), ask.span, self.subject);
        self.work.read(if param.kind().is_rest { 0 } else { span.end - span.start });
        let is_being_typed = self.is_being_typed(span);
        let is_probed =
            self.goal == Goal::Offers(Probe::At(span.start)) && param.kind().reads == Reads::Word;
        if is_being_typed || is_probed {
            let token = if is_being_typed { span } else { Token::plain(span.start, span.start) };
            let notes = &RefCell::default();
            let cursor = self.cursor(&ask, self.draft.values.len(), notes);
            cursor.add_offer(token, param.kind().reads, param.kind().completions);
        }
        if is_being_typed {
            return Err(Fault::Missing.into());
        } else if span.quote == Quote::Open {
            return Err(Fault::UnclosedQuote.into());
        }
        let mut slot = self.slots.get_mut(ask.param);
        param.read_word(self.input.scan.value(span), &mut |word| match &mut slot {
            Some(slot) => slot.read(keep, Source::Word(word, subject), param),
            None => (param.kind().accepts)(Source::Word(word, subject), param),
        })
    }

    /// A type that holds a phrase is asked with each of the phrase's matches, until it agrees.
    fn ask_words(
        &mut self,
        mut ask: Ask<'_>,
        keep: usize,
        position: usize,
        notes: &mut RefCell<Notes>,
    ) -> CursorResult {
        let (mentions, mut first) = (self.mentions(), None);
        loop {
            let answer = self.ask_for_match(&ask, keep, position, notes);
            if !answer.result.as_ref().is_err_and(|(error, _)| error.is_mismatch()) {
                return answer;
            }
            let has_next = notes.get_mut().has_next_match;
            let earliest = first.take().unwrap_or((answer, notes.take()));
            if !has_next {
                *notes.get_mut() = earliest.1;
                return earliest.0;
            }
            first = Some(earliest);
            self.forget_mentions(mentions);
            ask.rank += 1;
        }
    }

    #[inline]
    fn ask_for_match(
        &mut self,
        ask: &Ask<'_>,
        keep: usize,
        position: usize,
        notes: &mut RefCell<Notes>,
    ) -> CursorResult {
        notes.get_mut().rank = Some(ask.rank);
        // The cursor borrows the rest of the binder.
        let (param, slots) = (self.input.param(ask.param), std::mem::take(&mut self.slots));
        let cursor = &self.cursor(ask, position, notes);
        cursor.offer(param.kind().reads, param.kind().completions);
        let verdict = match slots.get_mut(ask.param) {
            _ if self.work.is_used_up() => Err(ArgError::mismatch()),
            Some(slot) => slot.read(keep, Source::Words(cursor), param),
            None => (param.kind().accepts)(Source::Words(cursor), param),
        };
        let has_words_left = verdict.is_ok() && ask.is_exact && !cursor.rest().is_empty();
        let result = match verdict {
            _ if has_words_left => Err((ArgError::mismatch(), ask.span)),
            Err(error) => Err((error.clone(), cursor.blamed(&error, ask.span.start))),
            Ok(()) => Ok(()),
        };
        let end = cursor.at.get();
        self.slots = slots;
        self.work.read(end - ask.span.start);
        CursorResult { result, end, has_words_left, rank: ask.rank }
    }

    fn add_flaw(&mut self, flaw: ArgFailure) {
        if self.may_stay_unclear(&flaw) {
            return;
        }
        // A question is worth asking only if the line otherwise fits.
        if !flaw.is_question() {
            self.record(flaw.clone());
        }
        self.draft.add_flaw(flaw);
    }

    /// A question about an earlier word does not stand in the way of completing the last.
    pub(super) fn may_stay_unclear(&self, flaw: &ArgFailure) -> bool {
        self.goal == Goal::Beginning && flaw.is_question() && flaw.token.end < self.line.len()
    }

    /// Whether the player is typing this token, and wants it completed.
    #[inline]
    pub(super) fn is_being_typed(&self, token: Token) -> bool {
        self.goal == Goal::Offers(Probe::End) && token.end == self.input.scan.line.len()
    }

    /// How many phrases have named things so far.
    #[inline]
    pub(super) fn mentions(&self) -> usize {
        self.named.borrow().as_ref().map_or(0, |named| named.mentions.len())
    }

    pub(super) fn forget_mentions(&mut self, len: usize) {
        if let Some(named) = self.named.get_mut() {
            named.truncate(len);
        }
    }
}
