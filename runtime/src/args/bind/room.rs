//! A phrase that names things has no end of its own, so it needs to know what comes after it.

use super::Binder;
use crate::Game;
use crate::args::signature::{Count, Step};
use crate::args::{Follower, Room};

impl<G: Game> Binder<'_, '_, '_, G> {
    pub(super) fn room(&self, param: usize, is_exact: bool) -> Room {
        // A type that only holds a phrase may read more after it.
        let follower = match self.params[param].kind.names_things {
            true if is_exact => Follower::Nothing,
            true => self.follower(param),
            false => Follower::Other,
        };
        Room { follower, allows_any_order: self.allows_any_order || follower == Follower::Nothing }
    }

    pub(super) fn follower(&self, param: usize) -> Follower {
        let is_own = |step: &Step| matches!(step, Step::Value(step) if step.param == param);
        let steps = &self.details.forms[self.form].steps;
        match steps.iter().skip_while(|step| !is_own(step)).nth(1) {
            _ if self.params[param].kind.count == Count::Many => Follower::Things,
            None | Some(Step::Literal(_)) => Follower::Nothing,
            Some(Step::Value(next)) => match self.params[next.param].kind {
                kind if kind.names_things => Follower::Things,
                kind if kind.reads.is_free_text() && !next.is_required => Follower::OptionalText,
                _ => Follower::Other,
            },
        }
    }
}
