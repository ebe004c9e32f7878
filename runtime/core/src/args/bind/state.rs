//! The reading that is being tried, and how one value joins it or leaves it.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use super::siblings::Siblings;
use super::{ArgFailure, Cause, Input, Slots};
use crate::args::context::{InnerText, Offered};
use crate::args::error::Fault;
use crate::args::signature::{Binding, BindingState, Count, Details};
use crate::args::{Param, Reads, effort};
use crate::text::{Quote, Token};
use crate::{ArgError, Game};

/// What a line must do to fit.
#[derive(Clone, Copy)]
pub(in crate::args) enum Goal<'b> {
    Whole,
    /// As `Whole`, but a value may be invalid or unclear.
    Shape,
    /// Fit as far as it goes.
    Beginning,
    /// Nothing fits. The line ends at the player's cursor, and each type there says what it offers.
    Cursor(&'b RefCell<Vec<Offered>>),
    /// As `Whole`, and each type that is given the word at this offset says what it offers instead.
    Suggest(&'b RefCell<Vec<Offered>>, usize),
}

pub(in crate::args) struct Binder<'b, 'v, 'a, G: Game> {
    pub(super) input: Input<'a, G>,
    /// The line without its comment.
    pub(super) line: &'a str,
    pub(super) params: &'static [Param<G>],
    pub(super) details: &'a Details,
    pub(super) game: &'b G,
    pub(super) actor: G::Id,
    pub(super) goal: Goal<'b>,
    /// Empty where nobody wants the values.
    pub(super) slots: Slots<'b, 'v, 'a, G>,
    /// The form that is being tried.
    pub(super) form: usize,
    /// Where the forms with more literal words have those, once free text has needed to know.
    pub(super) longer_literals: Option<SmallVec<[Token; 4]>>,
    /// The reading so far, in the order of the line.
    pub bound: SmallVec<[Binding; 12]>,
    pub(super) siblings: Siblings,
    /// The start of the last word that turned out not to be written as an option.
    pub(super) plain_word: Cell<Option<usize>>,
    /// The first invalid value in `bound`, and its position there. The reading goes on past it, to
    /// learn whether the line otherwise has this shape.
    pub(super) invalid: Option<(usize, ArgFailure)>,
    /// The invalid value of the first reading that would otherwise fit.
    pub(super) first_invalid_fit: Option<ArgFailure>,
    /// Why this form has not fitted so far.
    pub(super) failure: Option<ArgFailure>,
    /// Where the last type that had to wait for a sibling stopped reading.
    pub(super) stopped_at: Option<usize>,
    /// What the last type with a cursor read as free text.
    pub(super) inner_text: InnerText,
    /// Whether phrases that touch may have their words in any order. That is the second try.
    pub(super) allows_any_order: bool,
    /// Whether a second try could differ.
    pub(super) was_cut: bool,
    /// Whether this form's first reading has failed. That one is linear, and costs no budget.
    pub(super) is_retrying: bool,
    /// How much more work may go into giving words back, roughly in bytes read.
    pub(super) budget: isize,
    /// The [`effort`] of looking up phrases in a scope. Each costs far more than its bytes.
    pub effort: u32,
    /// How much of that there may be.
    pub allowance: u32,
    /// Whether a reading was left untried for want of budget.
    pub(super) has_given_up: bool,
}

/// The work that any line may cost, and the work that each of its bytes adds.
const BUDGET: (usize, usize) = (12_000, 2);

/// What one word or one step costs beyond its bytes.
const STEP_COST: usize = 8;

/// How reading one value went.
pub(super) enum Read {
    /// It is in `bound`, and ends here.
    Bound(usize),
    Mismatch(ArgError, Token),
}

impl<'b, 'v, 'a, G: Game> Binder<'b, 'v, 'a, G> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(
        input: Input<'a, G>,
        game: &'b G,
        actor: G::Id,
        goal: Goal<'b>,
        slots: Slots<'b, 'v, 'a, G>,
    ) -> Self {
        Self {
            input,
            line: input.text(),
            params: input.signature.params,
            details: &input.signature.details,
            game,
            actor,
            goal,
            slots,
            form: 0,
            longer_literals: None,
            bound: SmallVec::new(),
            siblings: Siblings::default(),
            plain_word: Cell::new(None),
            invalid: None,
            first_invalid_fit: None,
            failure: None,
            stopped_at: None,
            inner_text: InnerText::default(),
            allows_any_order: false,
            was_cut: false,
            is_retrying: false,
            budget: (BUDGET.0 + BUDGET.1 * input.line.len()) as isize,
            effort: 0,
            allowance: effort::PER_LINE,
            has_given_up: false,
        }
    }

    pub(super) fn spend(&mut self, bytes: usize) {
        if self.is_retrying {
            self.budget -= (bytes + STEP_COST) as isize;
        }
    }

    pub(super) fn is_out_of_effort(&self) -> bool {
        self.effort > self.allowance
    }

    /// The [`effort`] of dividing the line, apart from its phrases.
    pub fn effort_of_reading(&self) -> u32 {
        let len = self.input.line.len();
        let retried = ((BUDGET.0 + BUDGET.1 * len) as isize - self.budget) as usize;
        ((len + retried) / 32) as u32
    }

    /// Whether the token ends at the player's cursor.
    pub(super) fn is_being_typed(&self, token: Token) -> bool {
        matches!(self.goal, Goal::Cursor(_)) && token.end == self.input.line.len()
    }

    /// Binds a value that must use up `token`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_exactly(&mut self, param: usize, token: Token) -> Read {
        self.read(param, token, true)
    }

    pub(super) fn read_switch(&mut self, index: usize, token: Token) {
        if let Some(slot) = self.slots.get_mut(index) {
            drop(slot.read_word("", &self.params[index], self.game, self.actor));
        }
        self.bound.push(Binding { param: index, token, state: BindingState::Accepted });
    }

    /// Binds a value whose type takes what it wants from the start of `span`.
    pub(super) fn read_from(&mut self, param: usize, span: Token) -> Read {
        self.read(param, span, false)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, param: usize, span: Token, is_exact: bool) -> Read {
        let attempt = match self.needs_cursor(param, span) {
            true => self.attempt_with_cursor(param, span, is_exact),
            false => match self.ask_word(param, span) {
                Ok(()) => {
                    self.bound.push(Binding { param, token: span, state: BindingState::Accepted });
                    return Read::Bound(span.end);
                }
                refusal => Attempt::of_word(refusal, span),
            },
        };
        self.settle(param, span, is_exact, attempt)
    }

    fn settle(&mut self, param: usize, span: Token, is_exact: bool, attempt: Attempt) -> Read {
        // A list's values must reach their slot in order.
        let is_waiting = |it: &Binding| it.param == param && it.state == BindingState::Waiting;
        // At the cursor, the sibling that would put a thing in scope may be the one to complete.
        let is_miss = matches!(attempt.result, Err((ArgError { fault: Fault::Miss(_), .. }, _)));
        let must_wait = (is_miss || !matches!(self.goal, Goal::Cursor(_)))
            && (attempt.asked_ahead || self.bound.last().is_some_and(is_waiting));
        let (token, state) = match attempt.result {
            result if must_wait => {
                if result.is_ok() {
                    self.forget_value(param);
                }
                // One value takes all, and gives back what the rest needs. A list's take a word each.
                let is_in_list = self.params[param].kind.count == Count::Many && !is_exact;
                let word = is_in_list
                    .then(|| Token::at(&self.line[..span.end], span.start, &G::SYNTAX, None));
                (word.unwrap_or(span), BindingState::Waiting)
            }
            Err((ArgError { fault: Fault::Missing, .. }, blamed))
                if matches!(self.goal, Goal::Beginning)
                    && blamed.start == self.line.len()
                    && !span.is_empty() =>
            {
                (span, BindingState::Accepted)
            }
            Ok(()) if is_exact => (span, BindingState::Accepted),
            Ok(()) => (Token::plain(span.start, attempt.end), BindingState::Accepted),
            Err((error, blamed)) if error.is_mismatch() => {
                if attempt.has_words_left && attempt.end > span.start {
                    self.fail(Cause::LeftOver, None, self.word_at(attempt.end));
                }
                return Read::Mismatch(error, blamed);
            }
            Err((error, blamed)) if error.is_question() => {
                let knows_end = self.params[param].kind.names_things
                    && (span.start..span.end).contains(&blamed.start);
                let (token, state) = match knows_end {
                    true if is_exact => (span, BindingState::Unclear),
                    true => (Token::plain(span.start, attempt.end), BindingState::Unclear),
                    false => (span, BindingState::Invalid(blamed.end)),
                };
                // It is not recorded, because it is worth asking only if the line otherwise fits.
                if !self.may_stay_unclear(&error, blamed) {
                    let failure = ArgFailure::new(Cause::Value(error), Some(param), blamed);
                    self.invalid.get_or_insert((self.bound.len(), failure));
                }
                (token, state)
            }
            Err((error, blamed)) => {
                let failure = ArgFailure::new(Cause::Value(error), Some(param), blamed);
                self.record(failure.clone());
                self.invalid.get_or_insert((self.bound.len(), failure));
                // Nothing says how many more words the type would have read, so it starts with all.
                (span, BindingState::Invalid(blamed.end))
            }
        };
        self.bound.push(Binding { param, token, state });
        Read::Bound(token.end)
    }

    /// A question about an earlier word does not stand in the way of completing the last.
    pub(super) fn may_stay_unclear(&self, error: &ArgError, blamed: Token) -> bool {
        matches!(self.goal, Goal::Beginning) && error.is_question() && blamed.end < self.line.len()
    }

    /// Asks the parameter's type. If it agrees, the value is in the slot.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn attempt(&mut self, index: usize, span: Token, is_exact: bool) -> Attempt {
        match self.needs_cursor(index, span) {
            true => self.attempt_with_cursor(index, span, is_exact),
            false => Attempt::of_word(self.ask_word(index, span), span),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn needs_cursor(&self, index: usize, span: Token) -> bool {
        self.params[index].kind.reads == Reads::Words || self.is_being_typed(span)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ask_word(&mut self, index: usize, span: Token) -> Result<(), ArgError> {
        let (param, game, actor) = (&self.params[index], self.game, self.actor);
        if let Goal::Suggest(..) = self.goal {
            self.note_offer(index, span);
        }
        self.spend(if param.kind.is_rest { 0 } else { span.end - span.start });
        if span.quote == Quote::Open {
            return Err(ArgError::new(Fault::UnclosedQuote));
        }
        let (word, mut slot) =
            (self.input.unquoter.text(self.input.line, span), self.slots.get_mut(index));
        param.read_word(
            word,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |word| match &mut slot {
                Some(slot) => slot.read_word(word, param, game, actor),
                None => (param.kind.accepts_word)(word, param, game, actor),
            },
        )
    }

    pub(super) fn forget_value(&mut self, param: usize) {
        if let Some(slot) = self.slots.get_mut(param) {
            slot.forget_last();
        }
    }

    /// Gives back all but the first `len` bindings.
    pub(super) fn rewind(&mut self, len: usize) {
        while self.bound.len() > len {
            if let Some(Binding { param, state: BindingState::Accepted, .. }) = self.bound.pop() {
                self.forget_value(param);
            }
        }
        self.siblings.rewind(len);
        self.invalid.take_if(|(position, _)| *position >= len);
    }

    pub(super) fn fail(&mut self, cause: Cause, param: Option<usize>, token: Token) {
        self.record(ArgFailure::new(cause, param, token));
    }

    /// Keeps the failure if it got further than those before it. What follows an invalid value is
    /// no news, unless that is only a question.
    pub(super) fn record(&mut self, failure: ArgFailure) {
        let is_further = self.failure.as_ref().is_none_or(|other| failure.is_further_than(other));
        if is_further && self.invalid.as_ref().is_none_or(|(_, it)| it.is_question()) {
            self.failure = Some(failure);
        }
    }
}

pub(super) struct Attempt {
    /// An error comes with the words that it is about.
    pub result: Result<(), (ArgError, Token)>,
    /// How far the type read.
    pub end: usize,
    /// Whether it failed only by leaving words that it had to use up.
    pub has_words_left: bool,
    /// Whether it asked for a sibling that had no words.
    pub asked_ahead: bool,
}

impl Attempt {
    #[inline]
    fn of_word(result: Result<(), ArgError>, word: Token) -> Self {
        let result = result.map_err(|error| (error, word));
        Self { result, end: word.end, has_words_left: false, asked_ahead: false }
    }
}
