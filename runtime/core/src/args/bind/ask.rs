//! What a type is asked, and the cursor that it gets.

use std::cell::RefCell;

use super::draft::Taken;
use super::{Binder, Goal};
use crate::args::cursor::{Later, Position, Surroundings};
use crate::args::notes::Notes;
use crate::args::signature::{Extent, Step, ValueStep};
use crate::args::{Cursor, Follows, LastName, Probe, Reads};
use crate::text::Token;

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

impl Binder<'_, '_, '_> {
    /// A cursor for the value at `position` in the draft.
    #[inline]
    pub(super) fn cursor<'c>(
        &'c self,
        ask: &Ask<'c>,
        position: usize,
        notes: &'c RefCell<Notes>,
    ) -> Cursor<'c> {
        let Self { ref input, subject, work, ref draft, ref named, .. } = *self;
        let (params, later) = (&*input.signature.params, ask.later);
        let (scan, syntax, memory) = (input.scan, input.signature.syntax, input.memory);
        let earlier_forms = &input.signature.forms[..self.form];
        let line = Surroundings {
            scan,
            syntax,
            subject,
            work,
            memory,
            params,
            earlier_forms,
            draft,
            later,
        };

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
            offers: Some(&self.offers),
            ..Position::alone(ask.span.end)
        };
        Cursor::new(line, place, ask.span.start, notes)
    }
}
