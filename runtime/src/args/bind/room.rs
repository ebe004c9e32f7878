//! A phrase that names things has no end of its own, so it needs to know what comes after it.

use super::Binder;
use crate::Game;
use crate::args::signature::{Binding, BindingState, Count, Step};
use crate::args::{Follower, Room};
use crate::text::Token;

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

    /// Whether it is a phrase whose scope may depend on the phrase that touches it.
    pub(super) fn waits_for_follower(&self, binding: Binding) -> bool {
        let kind = self.params[binding.param].kind;
        binding.state == BindingState::Waiting
            && kind.names_things
            && kind.count != Count::Many
            && self.follower(binding.param) == Follower::Things
    }

    /// After all of `span`, such a phrase tries one word, then two, and so on. That leaves the
    /// follower its whole name in `get key red bag`. It is empty when none is left to try.
    pub(super) fn next_guess(&mut self, last: Token, span: Token) -> Token {
        let end = self.word_at(if last.end == span.end { last.start } else { last.end }).end;
        self.spend(end - last.start);
        Token::plain(last.start, if end < span.end && end != last.end { end } else { last.start })
    }
}
