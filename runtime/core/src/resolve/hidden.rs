//! Beside anything that players know of, a hidden command counts only if the line is meant for it.
//! Otherwise the line is resolved as in a game without it.

use smallvec::SmallVec;

use super::{Candidate, Candidates, Pick, Viewer};
use crate::table::Command;
use crate::text::{Word, same_key};

/// The hidden commands that a viewer passes over.
pub(super) enum PassedOver<'a> {
    None,
    /// By address.
    These(&'a [usize]),
    All,
}

impl PassedOver<'_> {
    pub fn holds(&self, command: &Command) -> bool {
        command.info.hidden
            && match self {
                Self::None => false,
                Self::These(addresses) => addresses.contains(&command.address()),
                Self::All => true,
            }
    }
}

impl Candidate {
    pub(super) fn is_hidden(&self) -> bool {
        self.command.info.hidden && !self.command.info.guard
    }
}

impl Viewer<'_> {
    /// Gathers `candidates` again, until each hidden one among them is meant.
    pub(super) fn pass_over_hidden<'l>(
        &self,
        word: Word<'l>,
        pick: &mut Pick<'l>,
        candidates: &mut Candidates,
    ) {
        let gather = |viewer: Viewer<'_>, candidates: &mut Candidates| {
            let mut pick = viewer.pick(self.table.global, &word);
            viewer.gather(word, &mut pick, candidates);
            pick
        };
        let mut known = Candidates::new();
        let stalled = match gather(self.without_hidden(), &mut known) {
            Pick::Ambiguous(picked) => Some(picked.command.info.priority),
            Pick::Namespace(..) => Some(0),
            Pick::Nothing | Pick::Verb(_) => None,
        };
        known.retain(|it| it.command.is_listed());
        let mut best = stalled;
        for it in &known {
            best = best.max(Some(it.command.info.priority));
        }
        let Some(best) = best else { return };

        let is_meant = |hidden: &Candidate| {
            let info = &hidden.command.info;
            let is_namesake = |it: &Candidate| same_key(it.command.info.path(), info.path());
            (!hidden.is_abbreviated || info.priority > best || known.iter().any(is_namesake))
                && self.may_parse()
                && self.fits(hidden, word.line).is_ok()
        };
        let mut passed_over = SmallVec::<[usize; 16]>::new();
        loop {
            let before = passed_over.len();
            for it in &*candidates {
                if it.is_hidden() && !is_meant(it) {
                    passed_over.push(it.command.address());
                }
            }
            if passed_over.len() == before {
                return;
            }
            candidates.clear();
            *pick = gather(self.passing_over(&PassedOver::These(&passed_over)), candidates);
        }
    }
}
