//! The command that asked a question. Its answer must reach no other in its place.

use super::{Candidate, Source};
use crate::Game;

pub(crate) struct Asker<Id> {
    identity: Identity<Id>,
    /// The candidates that had let the line pass.
    earlier: Vec<Identity<Id>>,
}

/// A candidate's source, and its command's address.
type Identity<Id> = (Source<Id>, usize);

fn identity<G: Game>(candidate: &Candidate<G>) -> Identity<G::Id> {
    (candidate.source, std::ptr::from_ref(&*candidate.command).addr())
}

impl<Id: Copy + Eq> Asker<Id> {
    pub fn new<G: Game<Id = Id>>(asker: &Candidate<G>, all: &[Candidate<G>]) -> Self {
        let own = identity(asker);
        Self {
            identity: own,
            earlier: all.iter().map(identity).take_while(|&it| it != own).collect(),
        }
    }

    /// The asker, if the line still gets to it.
    pub fn among<'c, G: Game<Id = Id>>(&self, all: &'c [Candidate<G>]) -> Option<&'c Candidate<G>> {
        let at = all.iter().position(|it| identity(it) == self.identity)?;
        // A newcomer may stop any line, or catch a global command's, but not stand in for an object.
        let is_rival = |it: &Candidate<G>| it.is_named() && !self.earlier.contains(&identity(it));
        (all[at].is_global() || !all[..at].iter().any(is_rival)).then_some(&all[at])
    }
}
