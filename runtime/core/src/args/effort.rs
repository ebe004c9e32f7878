//! Bounds the work of looking up phrases, which a line can ask for again and again.
//!
//! One unit is about a microsecond in a scope of twenty things. It is counted and not timed, so a
//! line has the same result on every machine.

use std::cell::Cell;

use super::bind::Binder;
use crate::Game;

/// For all the readings of one line.
pub(super) const PER_LINE: u32 = 1200;

/// What is left for a series of trials, each of which binds a line.
pub(crate) struct Effort(Cell<u32>);

impl Effort {
    pub fn for_completion() -> Self {
        Self(Cell::new(2 * PER_LINE))
    }

    /// For the suggestions or the forms of one message.
    pub fn for_message() -> Self {
        Self(Cell::new(PER_LINE / 2))
    }

    pub fn is_left(&self) -> bool {
        self.0.get() > 0
    }

    /// Lets `binder` use no more than is left.
    pub(super) fn lend<'b, 'v, 'a, G: Game, T>(
        &self,
        binder: &mut Binder<'b, 'v, 'a, G>,
        bind: impl FnOnce(&mut Binder<'b, 'v, 'a, G>) -> T,
    ) -> T {
        binder.allowance = self.0.get().min(PER_LINE);
        let result = bind(binder);
        // Trials that name no things have limits of their own.
        if binder.effort > 0 {
            self.0.set(self.0.get().saturating_sub(binder.effort + binder.effort_of_reading()));
        }
        result
    }
}
