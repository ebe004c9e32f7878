//! Divides a line among a command's parameters.
//!
//! `in_order` tries the reading that most lines have. Otherwise `search` tries each pattern, and
//! `values` each way for one parameter to take words. `attempt` puts an `ask` to a type, and `draft` holds the
//! reading so far. `words` finds where values end, `options` reads keys and switches, and
//! `near_miss` keeps free text from what was meant as something else.

mod ask;
mod attempt;
mod draft;
mod in_order;
mod near_miss;
mod options;
mod search;
mod values;
mod words;

use std::cell::{Cell, Ref, RefCell};

pub(super) use draft::DraftReading;
use smallvec::SmallVec;

use super::{
    ArgError, ArgFailure, Cursor, Input, Named, Offer, Param, Probe, Reading, Subject, Work,
};

/// What a type reads one value from.
#[derive(Clone, Copy)]
pub enum Source<'s, 'a> {
    /// One word or phrase, without its quotes.
    Word(&'a str, &'s Subject<'s>),
    /// As many words as it wants.
    Words(&'s Cursor<'s>),
}

/// Where the binder leaves one parameter's values, so that none is parsed twice.
pub trait Slot<'a> {
    /// Reads a value, and puts it in place of all but the first `keep`.
    fn read(&mut self, keep: usize, source: Source<'_, 'a>, param: &Param) -> Result<(), ArgError>;

    /// Drops all but the first `len` values.
    fn truncate(&mut self, len: usize);
}

/// One slot for each parameter, or none where nobody wants the values.
pub(super) type Slots<'s, 'v, 'a> = &'s mut [&'v mut dyn Slot<'a>];

/// The arguments of one line, for the code that `#[command]` generates.
pub struct Args<'a> {
    pub(crate) input: Input<'a>,
    bound: RefCell<Bound>,
}

/// It is `None` until the line is bound, and stays so if nothing needs its reading.
type Bound = Option<Result<Reading, ArgFailure>>;

impl<'a> Args<'a> {
    #[inline]
    pub(crate) fn new(input: Input<'a>) -> Self {
        Self { input, bound: RefCell::new(None) }
    }

    /// What follows the verb and one space, if that is plainly all of the only parameter's value: any text
    /// if it `is_rest`, and else a short word.
    #[inline]
    pub(crate) fn only_value(&self, is_rest: bool) -> Option<&'a str> {
        let Input { scan, start, signature, .. } = self.input;
        let is_text = matches!(scan.line.as_bytes().get(start..)?, [b' ', b'!'..=b'~', ..]);
        (is_text && signature.is_in_order && (is_rest || scan.is_last_word(start + 1)))
            .then(|| scan.line.get(start + 1..))?
    }

    /// Whether a command without parameters takes the line as it is.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.input.start == self.input.scan.line.len() && self.input.signature.is_in_order
    }

    /// Fills the slots, and says whether the line fits.
    pub(crate) fn bind(&self, subject: &Subject<'_>, slots: Slots<'_, '_, 'a>) -> bool {
        let bound = &mut *self.bound.borrow_mut();
        in_order::read(&self.input, subject, slots, bound)
            .unwrap_or_else(|| self.search(subject, slots, bound))
    }

    // Apart, so that most lines do not make room for the binder.
    #[inline(never)]
    fn search(&self, subject: &Subject<'_>, slots: Slots<'_, '_, 'a>, bound: &mut Bound) -> bool {
        let work = &self.input.work();
        let mut binder = Binder::new(self.input, subject, Goal::Whole, work, slots);
        bound.insert(binder.bind()).is_ok()
    }

    /// How the line's words fit, once they have been bound.
    pub(crate) fn reading(&self) -> Option<Ref<'_, Reading>> {
        Ref::filter_map(self.bound.borrow(), |bound| bound.as_ref()?.as_ref().ok()).ok()
    }

    /// Leaves the things of a line that was handled for the pronouns, or notes why it did not fit.
    #[inline]
    pub(crate) fn finish(&mut self, is_handled: bool, misfit: &mut Option<ArgFailure>) {
        match (self.bound.get_mut(), self.input.memory) {
            (Some(Err(_)), _) => *misfit = self.bound.take().and_then(Result::err),
            (Some(Ok(reading)), Some(memory)) => {
                if let Some(named) = reading.named.take() {
                    memory.put_list(named, is_handled);
                }
            }
            _ => {}
        }
    }
}

impl Input<'_> {
    /// How the line fits, without running anything.
    pub fn read(self, subject: Subject<'_>) -> Result<Reading, ArgFailure> {
        let mut reading = Binder::new(self, &subject, Goal::Whole, &self.work(), &mut []).bind()?;
        if let Some((memory, named)) = self.memory.zip(reading.named.take()) {
            memory.put_list(named, false);
        }
        Ok(reading)
    }

    pub(super) fn work(&self) -> Work {
        Work::for_line(self.scan.line.len(), self.signature.forms.len())
    }
}

/// What a line must do to fit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Whole,
    /// Fit as far as it goes.
    Beginning,
    /// Nothing fits. Each type that could have the words at the probe says what it offers.
    Offers(Probe),
}

pub(super) struct Binder<'b, 'v, 'a> {
    input: Input<'a>,
    /// The line without its comment.
    line: &'a str,
    subject: &'b Subject<'b>,
    goal: Goal,
    work: &'b Work,
    slots: Slots<'b, 'v, 'a>,
    /// The pattern that is being tried.
    form: usize,
    /// Where the patterns with more literal words have those, once free text has needed to know.
    longer_literals: Option<SmallVec<[(usize, usize); 12]>>,
    /// The start of the word that was last found to be no option.
    last_plain_word: Cell<Option<usize>>,
    draft: DraftReading,
    named: RefCell<Option<Box<Named>>>,
    /// Why this pattern has not fitted so far.
    failure: Option<ArgFailure>,
    pub offers: RefCell<Vec<Offer>>,
}

impl<'b, 'v, 'a> Binder<'b, 'v, 'a> {
    #[inline]
    pub fn new(
        input: Input<'a>,
        subject: &'b Subject<'b>,
        goal: Goal,
        work: &'b Work,
        slots: Slots<'b, 'v, 'a>,
    ) -> Self {
        Self {
            input,
            line: input.text(),
            subject,
            goal,
            work,
            slots,
            form: 0,
            longer_literals: None,
            last_plain_word: Cell::new(None),
            draft: DraftReading::new(input.signature.params.len()),
            named: RefCell::new(None),
            failure: None,
            offers: RefCell::default(),
        }
    }
}
