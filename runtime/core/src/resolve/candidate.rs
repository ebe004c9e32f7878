use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Chain;
use crate::args::{ArgFailure, Input};
use crate::matching::Split;
use crate::table::{Command, CommandRef};
use crate::text::Unquoter;
use crate::{ActionId, Actions, Game};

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

    /// Whether the candidate is still offered to `actor`. Most objects are still at their `position`
    /// in the vicinity, so that many that decline do not each cost a scan.
    #[inline]
    pub fn is_present<G: Game<Id = Id>>(self, game: &G, actor: Id, position: u32) -> bool {
        match self {
            Self::Global => true,
            Self::Object(this, id) => {
                let is_it =
                    |(object, actions): (Id, &Actions<G>)| object == this && actions.contains(id);
                game.vicinity(actor).nth(position as usize).is_some_and(is_it)
                    || game.vicinity(actor).any(is_it)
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

/// A command that a line is offered to.
pub(crate) struct Candidate<G: Game> {
    pub command: CommandRef<G>,
    pub source: Source<G::Id>,
    pub split: Split,
    /// Where in the vicinity its object was found.
    pub position: u32,
    /// Whether the line only abbreviates its verb.
    pub(super) is_abbreviated: bool,
    /// Whether it is an object's command that the actor may use but the chain may not. It must not
    /// run, and a forced line must not get past it.
    pub is_denied: bool,
}

impl<G: Game> Candidate<G> {
    #[inline]
    pub(super) fn new(command: CommandRef<G>, source: Source<G::Id>, split: Split) -> Self {
        Self { command, source, split, position: 0, is_abbreviated: false, is_denied: false }
    }

    /// The line, for the binder.
    #[inline]
    pub fn input<'a>(&'a self, line: &'a str, unquoter: &'a Unquoter) -> Input<'a, G> {
        self.split.input(line, unquoter, &self.command)
    }

    /// Whether its arguments fit the line, without running anything.
    pub fn fits(
        &self,
        line: &str,
        unquoter: &Unquoter,
        game: &G,
        chain: Chain<'_, G::Id>,
    ) -> Result<(), ArgFailure> {
        match self.command.signature.takes_any_text || self.command.info.guard {
            true => Ok(()),
            false => self.input(line, unquoter).with(chain.memory).fits(game, chain.actor),
        }
    }

    /// Whether the viewer may be told of it.
    pub fn is_listed(&self) -> bool {
        self.command.is_listed() && !self.is_denied
    }

    pub fn is_catch_all(&self) -> bool {
        self.command.is_catch_all() && !self.command.info.guard
    }

    /// Whether it may run, and the line names it. No line names a guard or a catch-all.
    pub fn is_named(&self) -> bool {
        !self.command.is_catch_all() && !self.command.info.guard && !self.is_denied
    }

    pub fn is_global(&self) -> bool {
        self.source == Source::Global
    }

    pub fn is_object_catch_all(&self) -> bool {
        self.source.object().is_some() && self.is_catch_all()
    }

    /// Whether it is a catch-all that gets only what nothing else matches.
    pub fn is_last_resort(&self) -> bool {
        self.source.object().is_none() && self.is_catch_all()
    }

    /// Whether both come from one table, and so are forms of one verb.
    pub fn is_overload_of(&self, other: &Self) -> bool {
        self.source == other.source && !self.command.info.guard && !other.command.info.guard
    }

    pub(super) fn identity(&self) -> (Source<G::Id>, *const Command<G>) {
        (self.source, std::ptr::from_ref(&*self.command))
    }
}

impl<G: Game> Clone for Candidate<G> {
    fn clone(&self) -> Self {
        Self { command: self.command.clone(), ..*self }
    }
}

impl Split {
    #[inline]
    pub(crate) fn input<'a, G: Game>(
        self,
        line: &'a str,
        unquoter: &'a Unquoter,
        command: &'a Command<G>,
    ) -> Input<'a, G> {
        let (start, signature) = (self.after_verb, &command.signature);
        let takes_slash = G::SYNTAX.verb_switches && self.verb_ends_word();
        Input { line, start, takes_slash, unquoter, signature, memory: None }
    }
}

/// Candidates are noted before any runs, because a handler may change what is nearby.
pub(crate) type Candidates<G> = SmallVec<[Candidate<G>; 32]>;

/// A command can match twice, and a vicinity can list an object twice.
pub(super) fn drop_repeats<G: Game>(candidates: &mut Candidates<G>) {
    if candidates.spilled() {
        let mut seen = FxHashSet::default();
        return candidates.retain(|candidate| seen.insert(candidate.identity()));
    }
    // A set would allocate.
    for at in (1..candidates.len()).rev() {
        if candidates[..at].iter().any(|earlier| earlier.identity() == candidates[at].identity()) {
            candidates.remove(at);
        }
    }
}
