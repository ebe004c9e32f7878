//! What a type is asked, and the cursor that it gets.

use super::draft::Taken;
use super::{Binder, Goal};
use crate::args::cursor::{Position, Surroundings};
use crate::args::notes::Notes;
use crate::args::signature::{Extent, Step, ValueStep};
use crate::args::{Cursor, Follows, LastName, Probe, Reads};
use crate::text::Token;

/// How many different offers are kept. The search can give one word to a type again and again.
const MAX_OFFERS: usize = 32;

/// What a type is asked.
#[derive(Clone, Copy)]
pub(super) struct Ask<'s> {
    pub param: usize,
    pub span: Token,
    /// Whether the value must use up `span`.
    pub is_exact: bool,
    pub follows: Follows,
    /// Which of the type's ranked matches is wanted.
    pub rank: usize,
    pub later: Later<'s>,
}

/// Which parameters may still get words.
#[derive(Clone, Copy)]
pub(super) enum Later<'s> {
    Nothing,
    /// Those of these steps, and the options.
    Steps(&'s [Step]),
    Any,
}

impl<'s> Ask<'s> {
    pub fn exact(param: usize, span: Token) -> Self {
        Self { param, span, is_exact: true, follows: Follows::Nothing, rank: 0, later: Later::Any }
    }

    pub fn of(step: &ValueStep, later: &'s [Step], span: Token, reads: Reads) -> Self {
        let is_exact = !reads.has_cursor() || step.extent != Extent::Word;
        let follows = if is_exact { Follows::Nothing } else { step.follows };
        Self { param: step.param, span, is_exact, follows, rank: 0, later: Later::Steps(later) }
    }
}

pub(super) type ReadWith<'r> =
    dyn for<'a> FnMut(&Cursor<'_>, Option<&mut dyn super::Slot<'a>>) + 'r;

impl Binder<'_, '_, '_> {
    /// Lends a cursor for the value at `position` in the draft, and the value's slot.
    pub(super) fn with_cursor(
        &mut self,
        ask: Ask<'_>,
        position: usize,
        read: &mut ReadWith<'_>,
    ) -> Notes {
        let Self { input, subject, work, ref draft, ref named, .. } = *self;
        let params = &*input.signature.params;
        let may_come = &|index: usize| match ask.later {
            Later::Nothing => false,
            Later::Any => true,
            Later::Steps(steps) => {
                params[index].is_option()
                    || steps.iter().any(|it| matches!(it, Step::Value(it) if it.param == index))
            }
        };
        let (scan, syntax, memory) = (input.scan, input.signature.syntax, input.memory);
        let line = Surroundings { scan, syntax, subject, work, memory, params, draft, may_come };

        let is_beside = |it: &&Taken| {
            it.param != ask.param
                && params[it.param].is_positional()
                && params[ask.param].is_positional()
        };
        let before = draft.values[..position].last().filter(is_beside);
        // Ids are for the pronouns, and for `all` to leave out. `One` without a shell needs neither.
        let keeps_ids = memory.is_some()
            || params.iter().any(|it| matches!(it.kind().reads, Reads::Things | Reads::Words));
        let place = Position {
            param: ask.param,
            follows: match ask.follows {
                // A type that only holds a phrase may read more after it.
                Follows::Nothing if params[ask.param].kind().reads == Reads::Words => {
                    Follows::Value
                }
                follows => follows,
            },
            previous: before.and_then(|it| Some(LastName { end: it.token.end, ..it.name? })),
            probe: if let Goal::Offers(probe) = self.goal { probe } else { Probe::Nowhere },
            named: keeps_ids.then_some(named),
            ..Position::alone(ask.span.end)
        };
        let cursor = Cursor::new(line, place, ask.span.start);
        match self.slots.get_mut(ask.param) {
            Some(slot) => read(&cursor, Some(&mut **slot)),
            None => read(&cursor, None),
        }

        let mut notes = std::mem::take(&mut *cursor.notes());
        for offer in std::mem::take(&mut notes.offers) {
            if self.offers.len() < MAX_OFFERS && !self.offers.contains(&offer) {
                self.offers.push(offer);
            }
        }
        notes
    }
}
