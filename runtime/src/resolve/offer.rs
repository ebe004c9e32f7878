use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::pick::Picked;
use crate::matching::Split;
use crate::table::{Command, Held};
use crate::{ActionId, Game};

/// Where a candidate comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Source<Id> {
    Global,
    Object(Id, ActionId),
    Fallback(ActionId),
}

impl<Id: Copy + Eq> Source<Id> {
    #[inline]
    pub fn object(self) -> Option<Id> {
        match self {
            Self::Object(this, _) => Some(this),
            Self::Global | Self::Fallback(_) => None,
        }
    }

    /// Whether the candidate is still on offer to `actor`.
    #[inline]
    pub fn is_present<G: Game<Id = Id>>(self, game: &G, actor: Id) -> bool {
        match self {
            Self::Global => true,
            Self::Object(this, id) => {
                game.vicinity(actor).any(|(object, actions)| object == this && actions.contains(id))
            }
            Self::Fallback(id) => game.fallback(actor).is_some_and(|actions| actions.contains(id)),
        }
    }

    pub(super) fn action(self) -> Option<ActionId> {
        match self {
            Self::Object(_, id) | Self::Fallback(id) => Some(id),
            Self::Global => None,
        }
    }
}

/// One candidate for a line.
pub(crate) struct Offer<G: Game> {
    pub command: Held<G>,
    pub source: Source<G::Id>,
    pub split: Split,
}

impl<G: Game> Offer<G> {
    pub fn is_object_catch_all(&self) -> bool {
        self.source.object().is_some() && self.command.is_catch_all()
    }

    #[inline]
    pub fn global(picked: &Picked<'_, G>, command: &'static Command<G>) -> Self {
        Self {
            command: Held::Static(command),
            source: Source::Global,
            split: picked.split(command),
        }
    }
}

/// Candidates are noted before any runs, because a handler may change what is nearby.
pub(crate) type Offers<G> = SmallVec<[Offer<G>; 32]>;

/// A command can match twice, and a vicinity can list an object twice.
pub(super) fn drop_repeats<G: Game>(offers: &mut Offers<G>) {
    let identity = |offer: &Offer<G>| (offer.source, std::ptr::from_ref(&*offer.command));
    if offers.spilled() {
        let mut seen = FxHashSet::default();
        return offers.retain(|offer| seen.insert(identity(offer)));
    }
    // A set would allocate.
    for at in (1..offers.len()).rev() {
        if offers[..at].iter().any(|earlier| identity(earlier) == identity(&offers[at])) {
            offers.remove(at);
        }
    }
}
