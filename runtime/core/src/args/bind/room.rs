//! A phrase that names things has no end of its own, so it needs to know what comes after it.

use smallvec::SmallVec;

use super::{Binder, Cause};
use crate::args::context::{Context, Offers};
use crate::args::signature::{Binding, BindingState, Count, Step};
use crate::args::{Follower, Room};
use crate::text::{Token, skip_space};
use crate::{Game, Words};

/// How many words of a phrase are searched for a pattern's word. No name has more.
const NEAR_WORDS: usize = 64;

impl<G: Game> Binder<'_, '_, '_, G> {
    pub(super) fn room(&self, param: usize, span: Token, is_exact: bool) -> Room {
        // A type that only holds a phrase may read more after it.
        let follower = match self.params[param].kind.names_things {
            true if is_exact => Follower::Nothing,
            true => self.follower(param),
            false => Follower::Other,
        };
        let allows_any_order =
            self.allows_any_order || follower == Follower::Nothing && !self.holds_own_literal(span);
        Room { follower, allows_any_order }
    }

    /// Out of its name's order, such a word is more likely the pattern's: `a bottle in bottle` is not
    /// "a ship in a bottle".
    fn holds_own_literal(&self, span: Token) -> bool {
        self.details.forms[self.form].literals().any(|literal| {
            let words = self.line[span.start..span.end].split_whitespace();
            words.take(NEAR_WORDS).any(|word| literal.is(word))
        })
    }

    /// Whether two phrases of the reading are one thing's name, as those of `put gold box` can be.
    /// Then the line may as well lack a value, and that is what the player is told.
    #[inline]
    pub(super) fn splits_a_name(&mut self) -> bool {
        self.details.names_things && self.has_split_name()
    }

    fn has_split_name(&mut self) -> bool {
        let is_phrase = |it: Binding| {
            self.params[it.param].kind.names_things && self.params[it.param].is_positional()
        };
        let mut seams = SmallVec::<[(Binding, Binding); 4]>::new();
        for pair in self.bound.windows(2) {
            if is_phrase(pair[0]) && is_phrase(pair[1]) && pair[0].param != pair[1].param {
                seams.push((pair[0], pair[1]));
            }
        }
        let missing = seams.into_iter().find_map(|(left, right)| self.missing_at(left, right));
        if missing.is_some() {
            self.fail(Cause::MISSING, missing, Token::plain(self.line.len(), self.line.len()));
        }
        missing.is_some()
    }

    /// If the two values are one name, the parameter that would be left without.
    #[inline(never)]
    fn missing_at(&mut self, left: Binding, right: Binding) -> Option<usize> {
        let (gap, input) = (left.token.end..right.token.start, self.input);
        let do_touch = skip_space(self.line, gap.start) == gap.end;
        let bound = self.siblings.of(&self.bound);
        let mut context =
            Context::new(input.line, input.unquoter, self.params, bound, Offers::None);
        context.memory = input.memory;
        let has_name = |param: usize| {
            let both = Token::plain(left.token.start, right.token.end);
            let words = Words::new(&context, self.game, self.actor, param, both);
            (self.params[param].kind.has_name_across)(&words, gap.clone())
        };
        let missing = match do_touch {
            true if has_name(left.param) => Some(right.param),
            true => has_name(right.param).then_some(left.param),
            false => has_name(right.param).then_some(right.param),
        };
        self.effort += context.effort.get();
        missing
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
