//! What the types that name things need of a cursor.

use super::Words;
use crate::Game;
use crate::args::context::{MAX_OFFERS, Offered, Offers};
use crate::args::memory::Mention;
use crate::args::{Memory, Room};
use crate::text::Token;

impl<'a, G: Game> Words<'a, G> {
    /// The line up to the cursor's end, and where the next word starts in it.
    pub(crate) fn place(&self) -> (&'a str, usize) {
        (&self.context.line[..self.end], self.start())
    }

    pub(crate) fn move_to(&mut self, at: usize) {
        self.at = at;
    }

    pub(crate) fn room(&self) -> Room {
        self.context.room
    }

    /// A phrase would have gone on, had its [`Room`] allowed any order.
    pub(crate) fn note_cut(&self) {
        self.context.was_cut.set(true);
    }

    /// Tells the binder of work that reads a whole scope, so that it can bound its search.
    pub(crate) fn note_effort(&self, effort: u32) {
        self.context.effort.set(self.context.effort.get().saturating_add(effort));
    }

    /// Whether the binder will discard the value, whatever it is.
    pub(crate) fn is_out_of_effort(&self) -> bool {
        self.context.effort.get() > self.context.allowance
    }

    pub(crate) fn memory(&self) -> Option<&'a Memory<'a, G::Id>> {
        self.context.memory
    }

    /// Reports the things of the value, for `it` and `them`.
    pub(crate) fn mention(&self, ids: &[G::Id], is_plural: bool) {
        if let (Some(memory), Some(start), Some((param, _))) =
            (self.context.memory, self.context.kept_from, self.reader)
        {
            memory.mention(start, ids.iter().map(|&id| Mention { param, start, id, is_plural }));
        }
    }

    /// Whether the words end where the player is typing.
    pub(crate) fn is_at_cursor(&self) -> bool {
        matches!(self.context.offers, Offers::AtEnd(_)) && self.end == self.context.line.len()
    }

    /// Whether the phrase at `start` is the one to suggest for.
    pub(crate) fn wants_suggestions(&self, start: usize) -> bool {
        matches!(self.context.offers, Offers::At(offered, at)
            if at == start && offered.borrow().len() < MAX_OFFERS)
    }

    /// Offers phrases in place of `token`.
    pub(crate) fn offer_names(&self, token: Token, values: Vec<String>) {
        if let (Offers::AtEnd(offered) | Offers::At(offered, _), Some((param, _))) =
            (self.context.offers, self.reader)
        {
            let offer = Offered { param, token, values, are_raw: true, are_names: true };
            offered.borrow_mut().push(offer);
        }
    }
}
