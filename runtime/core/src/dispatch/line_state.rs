//! What the candidates of one line share.

use std::cell::{Cell, RefCell, RefMut};

use smallvec::SmallVec;

use super::Origin;
use crate::Game;
use crate::args::{ArgFailure, Input};
use crate::resolve::{Candidate, RolePanic, Viewer};
use crate::text::{CleanLine, Unquoter};

pub(super) struct LineState<'a, G: Game> {
    pub origin: &'a Origin<'a, G>,
    pub line: CleanLine<'a>,
    pub typed: &'a str,
    pub unquoter: Unquoter,
    pub role_panic: RolePanic,
    /// If the line counts as handled, whether that was a shadow's doing and not the handler's.
    pub is_overruled: Cell<bool>,
    /// `None` for most lines, which then have nothing to set up or drop.
    notes: RefCell<Option<Notes<G>>>,
}

/// What candidates leave behind. It stays off the heap, because a later one may still succeed.
pub(super) struct Notes<G: Game> {
    /// The last `notify_fail`.
    pub notice: Option<SmallVec<[u8; 256]>>,
    /// The argument error that says most.
    pub bad_argument: Option<(ArgFailure, Candidate<G>)>,
    /// Whether the last candidate's arguments rule out its verb's other overloads.
    pub ends_overloads: bool,
    /// Whether the last candidate is an `async` command that has paused.
    pub has_paused: bool,
    /// What shadows replied while they were only asked for their consent.
    pub held_replies: Vec<String>,
    /// How much of the line a log may show, once the handler has run a nested one.
    pub shown: Option<usize>,
}

impl<'a, G: Game> LineState<'a, G> {
    #[inline]
    pub fn new(origin: &'a Origin<'a, G>, typed: &'a str, line: CleanLine<'a>) -> Self {
        Self {
            origin,
            line,
            typed,
            unquoter: Unquoter::default(),
            role_panic: RolePanic::default(),
            is_overruled: Cell::new(false),
            notes: RefCell::new(None),
        }
    }

    /// For a line that has been accepted before.
    pub fn trusted(origin: &'a Origin<'a, G>, typed: &'a str) -> Self {
        Self::new(origin, typed, CleanLine::trusted(typed))
    }

    #[inline]
    pub fn actor(&self) -> G::Id {
        self.origin.chain.actor
    }

    #[inline]
    pub fn viewer<'v>(&'v self, game: &'v G) -> Viewer<'v, G> {
        Viewer::new(self.origin.commands, game, self.origin.chain, &self.role_panic)
    }

    /// Whether it has nothing to drop. Then it can be forgotten, which spares most lines a call.
    #[inline]
    pub fn is_unused(&mut self) -> bool {
        self.notes.get_mut().is_none()
            && self.unquoter.is_unused()
            && self.role_panic.message().is_none()
    }

    pub fn notes(&self) -> RefMut<'_, Notes<G>> {
        let empty = || Notes {
            notice: None,
            bad_argument: None,
            ends_overloads: false,
            has_paused: false,
            held_replies: Vec::new(),
            shown: None,
        };
        RefMut::map(self.notes.borrow_mut(), |notes| notes.get_or_insert_with(empty))
    }

    pub fn has_paused(&self) -> bool {
        self.notes.borrow().as_ref().is_some_and(|notes| notes.has_paused)
    }

    pub fn notice(&self) -> Option<String> {
        Some(String::from_utf8_lossy(self.notes().notice.as_ref()?).into_owned())
    }

    /// The line, for the binder.
    #[inline]
    pub fn input<'i>(&'i self, candidate: &'i Candidate<G>) -> Input<'i, G> {
        candidate.input(self.line.text, &self.unquoter).with(self.origin.chain.memory)
    }

    /// Whether a candidate has raised a question, which no later one may settle by taking the line.
    pub fn has_question(&self) -> bool {
        let notes = self.notes.borrow();
        let bad_argument = notes.as_ref().and_then(|notes| notes.bad_argument.as_ref());
        bad_argument.is_some_and(|(failure, owner)| failure.is_question() && !owner.is_catch_all())
    }

    /// Whether the candidate's arguments fit the line, without running anything.
    pub fn fits(&self, game: &G, candidate: &Candidate<G>) -> Result<(), ArgFailure> {
        candidate.fits(self.line.text, &self.unquoter, game, self.origin.chain)
    }

    #[cold]
    pub fn note_bad_argument(&self, failure: ArgFailure, candidate: &Candidate<G>) {
        let mut notes = self.notes();
        notes.ends_overloads = failure.is_final && candidate.command.info.overload;
        // A catch-all is offered every line, so its complaint says least.
        let says_more = |(other, owner): &(ArgFailure, Candidate<G>)| match (
            candidate.command.is_catch_all(),
            owner.command.is_catch_all(),
        ) {
            (own, others) if own != others => others,
            _ => failure.is_question() || failure.says_more_than(other),
        };
        if notes.bad_argument.as_ref().is_none_or(says_more) {
            notes.bad_argument = Some((failure, candidate.clone()));
        }
    }
}
