//! Tries a line's candidates in turn, until one ends the search.

use std::cell::{RefCell, RefMut};

use smallvec::SmallVec;

use super::call::Call;
use super::{Origin, unresolved};
use crate::args::Misfit;
use crate::failure::contain_or;
use crate::resolve::{Offer, Offers, Pick, Shortcut};
use crate::table::Held;
use crate::table::spec::Verdict;
use crate::task::Running;
use crate::text::Line;
use crate::{Failure, Game, Reason};

/// One line's search.
pub(super) struct Search<'a, G: Game> {
    pub origin: &'a Origin<'a, G>,
    pub line: Line<'a>,
    /// `None` for most lines, which then have nothing to set up or drop.
    notes: RefCell<Option<Notes<G>>>,
}

/// What candidates leave behind. It stays off the heap, because a later one may still succeed.
pub(super) struct Notes<G: Game> {
    /// The last `notify_fail`.
    pub notice: Option<SmallVec<[u8; 256]>>,
    /// The argument error that got furthest.
    misfit: Option<(Misfit, Held<G>)>,
    /// The task that the current candidate began.
    pub started: Option<Box<Running<G>>>,
}

impl<'a, G: Game> Search<'a, G> {
    #[inline]
    pub fn new(origin: &'a Origin<'a, G>, line: Line<'a>) -> Self {
        Self { origin, line, notes: RefCell::new(None) }
    }

    pub fn notes(&self) -> RefMut<'_, Notes<G>> {
        let empty = || Notes { notice: None, misfit: None, started: None };
        RefMut::map(self.notes.borrow_mut(), |notes| notes.get_or_insert_with(empty))
    }

    #[inline(always)]
    pub fn run(&self, game: &mut G, shortcut: Option<Shortcut<'_, G>>) -> Result<(), Failure> {
        let Some(shortcut) = shortcut else { return self.run_each(game) };
        let Some(offer) = shortcut.confirm(&self.origin.viewer(game)) else {
            return self.run_each(game);
        };
        let (actor, command) = (self.origin.chain.who, &*offer.command);
        let verdict = contain_or(
            Verdict::Failed,
            #[inline(always)]
            || Call::run(self, game, &offer),
        );
        if matches!(verdict, Verdict::Handled) && self.origin.dock.is_none() {
            game.after(actor, &command.info, &Ok(true));
        } else if !self.conclude(game, &offer, verdict)? {
            return Err(self.failure(game, &Pick::Nothing, true));
        }
        Ok(())
    }

    #[inline(never)]
    fn run_each(&self, game: &mut G) -> Result<(), Failure> {
        let mut offers = Offers::new();
        let pick = &self.origin.viewer(game).resolve(self.line, &mut offers);
        let mut tried = false;
        for offer in offers.iter() {
            if self.offer_to(game, offer, &mut tried)? {
                return Ok(());
            }
        }
        if let Pick::Verb(picked) = pick {
            if self.offer_to(game, &Offer::global(picked, picked.command), &mut tried)? {
                return Ok(());
            }
            for offer in picked.later_overloads().map(|command| Offer::global(picked, command)) {
                // Resolving stopped at the first overload, so this one's role is still to be checked.
                if (tried || self.still_stands(game, &offer))
                    && self.offer_to(game, &offer, &mut tried)?
                {
                    return Ok(());
                }
            }
        }
        Err(self.failure(game, pick, tried))
    }

    /// Offers the line only to the objects' catch-alls that come before every other candidate.
    pub fn run_catch_alls(&self, game: &mut G) -> Result<bool, Failure> {
        let (offers, _) = self.origin.viewer(game).candidates(self.line);
        let mut tried = false;
        for offer in offers.iter().take_while(|offer| offer.is_object_catch_all()) {
            if self.offer_to(game, offer, &mut tried)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Once a candidate has been `tried`, the world may be another, so later ones are checked again.
    #[inline(never)]
    fn offer_to(&self, game: &mut G, offer: &Offer<G>, tried: &mut bool) -> Result<bool, Failure> {
        let unforceable = offer.command.is_nomask() && self.origin.chain.forcer.is_some();
        if unforceable || *tried && !self.still_stands(game, offer) {
            return Ok(false);
        }
        *tried = true;
        let verdict = contain_or(Verdict::Failed, || Call::run(self, game, offer));
        self.conclude(game, offer, verdict)
    }

    fn still_stands(&self, game: &G, offer: &Offer<G>) -> bool {
        offer.source.is_present(game, self.origin.chain.who)
            && self.origin.viewer(game).may_use(&offer.command)
    }

    /// Calls `after`, unless the candidate began a task, whose result comes when it ends.
    #[inline(never)]
    fn conclude(&self, game: &mut G, offer: &Offer<G>, verdict: Verdict) -> Result<bool, Failure> {
        let result = verdict.into_result();
        let started = self.notes.borrow_mut().as_mut().and_then(|notes| notes.started.take());
        // A shadow may have overruled the start.
        let started = started.filter(|_| matches!(result, Ok(true))).zip(self.origin.dock);
        if !started.is_some_and(|(task, dock)| dock.receive(task, offer, self.line)) {
            game.after(self.origin.chain.who, &offer.command.info, &result);
        }
        result
    }

    pub fn note_misfit(&self, misfit: Misfit, command: &Held<G>) {
        let furthest = &mut self.notes().misfit;
        if furthest.as_ref().is_none_or(|(other, _)| misfit.is_further_than(other)) {
            *furthest = Some((misfit, command.clone()));
        }
    }

    pub fn take_notice(&self) -> Option<String> {
        Some(String::from_utf8_lossy(&self.notes().notice.take()?).into_owned())
    }

    #[cold]
    fn failure(&self, game: &G, pick: &Pick<'_, G>, tried: bool) -> Failure {
        if let message @ Some(_) = self.take_notice() {
            return Reason::Declined { message }.into();
        }
        if let Some((misfit, command)) = self.notes().misfit.take() {
            let bad = misfit.explain(self.line.text, command.params(), command.info.usage());
            return Reason::BadArgument(bad).into();
        }
        unresolved::failure(self.origin.viewer(game), self.line, pick, tried)
    }
}
