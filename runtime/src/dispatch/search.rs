//! Tries a line's candidates in turn, until one ends the search.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use super::call::{Call, admit};
use super::{Origin, unresolved};
use crate::args::Misfit;
use crate::failure::contain;
use crate::resolve::{Offer, Offers, Pick};
use crate::table::Held;
use crate::task::Running;
use crate::text::Line;
use crate::{Failure, Game, Reason};

/// One line's search, and what its candidates leave behind.
pub(super) struct Search<'a, G: Game> {
    pub origin: &'a Origin<'a, G>,
    pub line: Line<'a>,
    /// The last `notify_fail`. It is inline because a later candidate may still succeed.
    pub notice: RefCell<Option<SmallVec<[u8; 128]>>>,
    /// The argument error that got furthest.
    misfit: RefCell<Option<(Misfit, Held<G>)>>,
    /// The task that the current candidate began.
    pub started: Cell<Option<Box<Running<G>>>>,
}

impl<'a, G: Game> Search<'a, G> {
    #[inline]
    pub fn new(origin: &'a Origin<'a, G>, line: Line<'a>) -> Self {
        Self {
            origin,
            line,
            notice: RefCell::new(None),
            misfit: RefCell::new(None),
            started: Cell::new(None),
        }
    }

    #[inline]
    pub fn run(&self, game: &mut G) -> Result<(), Failure> {
        let mut offers = Offers::new();
        let pick = self.origin.viewer(game).resolve(self.line, &mut offers);

        // Once a candidate has run, the world may be another, so the later ones are checked again.
        let mut tried = false;
        for offer in &offers {
            if (!tried || self.still_stands(game, offer))
                && self.attempt(game, offer, &mut tried)?
            {
                return Ok(());
            }
        }
        if let Pick::Verb(picked) = &pick {
            let first = Offer::global(picked, picked.command);
            if (!tried || self.still_stands(game, &first))
                && self.attempt(game, &first, &mut tried)?
            {
                return Ok(());
            }
            for offer in picked.later_overloads().map(|command| Offer::global(picked, command)) {
                if self.still_stands(game, &offer) && self.attempt(game, &offer, &mut tried)? {
                    return Ok(());
                }
            }
        }
        Err(self.failure(game, pick, tried))
    }

    fn still_stands(&self, game: &G, offer: &Offer<G>) -> bool {
        offer.source.is_present(game, self.origin.chain.who)
            && self.origin.viewer(game).may_use(&offer.command)
    }

    #[inline]
    fn attempt(&self, game: &mut G, offer: &Offer<G>, tried: &mut bool) -> Result<bool, Failure> {
        let (actor, command) = (self.origin.chain.who, &*offer.command);
        if command.info.nomask && self.origin.chain.forcer.is_some() {
            return Ok(false);
        }
        *tried = true;
        let result = contain(|| {
            admit(game, actor, command)?;
            Call::new(self, offer).run(game, offer)
        });
        // A task's result comes when it ends, and so does its `after`.
        if !self
            .origin
            .dock
            .is_some_and(|dock| dock.receive(self.started.take(), &result, offer, self.line))
        {
            game.after(actor, &command.info, &result);
        }
        result
    }

    #[cold]
    pub fn note_misfit(&self, misfit: Misfit, command: &Held<G>) {
        let mut furthest = self.misfit.borrow_mut();
        if furthest.as_ref().is_none_or(|(other, _)| misfit.is_further_than(other)) {
            *furthest = Some((misfit, command.clone()));
        }
    }

    pub fn take_notice(&self) -> Option<String> {
        Some(String::from_utf8_lossy(&self.notice.take()?).into_owned())
    }

    #[cold]
    fn failure(&self, game: &G, pick: Pick<'_, G>, tried: bool) -> Failure {
        if let message @ Some(_) = self.take_notice() {
            return Reason::Declined { message }.into();
        }
        if let Some((misfit, command)) = self.misfit.take() {
            let bad = misfit.explain(self.line.text, command.params(), command.info.usage());
            return Reason::BadArgument(bad).into();
        }
        unresolved::failure(self.origin.viewer(game), self.line, pick, tried)
    }
}
