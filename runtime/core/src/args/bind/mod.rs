//! Divides a line among a command's parameters. Dispatch, completion, overloads and a paused
//! command's recheck all ask this one binder.

mod again;
mod blame;
mod cursor;
mod ends;
mod failure;
mod in_order;
mod near_miss;
mod options;
mod pins;
mod room;
mod scan;
mod search;
mod siblings;
mod slots;
mod state;
mod values;

pub(crate) use again::Reading;
pub use again::Rereading;
pub(crate) use failure::ArgFailure;
pub(super) use failure::Cause;
pub use in_order::Args;
pub(crate) use pins::Meaning;
pub(super) use state::{Binder, Goal};

use options::may_hold_option;
use scan::comment_start;

use super::{Memory, Param, Signature};
use crate::text::Unquoter;
use crate::{ArgError, Game, Words};

/// Where the binder leaves one parameter's values, so that none is parsed twice.
pub trait Slot<'a, G: Game> {
    /// Takes what the parameter at `index` gets in the first reading, and says whether that can go on.
    fn read_first(&mut self, args: &mut Args<'a, G>, index: usize, game: &G, actor: G::Id) -> bool;

    /// Adds the value of one word or phrase.
    fn read_word(
        &mut self,
        word: &'a str,
        param: &Param<G>,
        game: &G,
        actor: G::Id,
    ) -> Result<(), ArgError>;

    /// Adds the value of a type that reads from a cursor.
    fn read_words(&mut self, words: &mut Words<'_, G>, param: &Param<G>) -> Result<(), ArgError>;

    /// Drops the newest value, whose words have been given back.
    fn forget_last(&mut self);

    /// Drops every value.
    fn clear(&mut self);
}

/// One slot for each parameter.
type Slots<'s, 'v, 'a, G> = &'s mut [&'v mut dyn Slot<'a, G>];

/// A line, as one command would read it.
pub(crate) struct Input<'a, G: Game> {
    pub line: &'a str,
    /// The end of the verb.
    pub start: usize,
    /// Whether a slash right after the verb may start a switch, which it cannot after `'`.
    pub takes_slash: bool,
    pub unquoter: &'a Unquoter,
    pub signature: &'a Signature<G>,
    /// `None` unless the line is a shell's player's own.
    pub memory: Option<&'a Memory<'a, G::Id>>,
}

impl<G: Game> Clone for Input<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Input<'_, G> {}

impl<'a, G: Game> Input<'a, G> {
    #[inline]
    pub fn with(self, memory: Option<&'a Memory<'a, G::Id>>) -> Self {
        Self { memory, ..self }
    }

    /// Whether the line fits, without running anything.
    pub fn fits(self, game: &G, actor: G::Id) -> Result<(), ArgFailure> {
        Binder::new(self, game, actor, Goal::Whole, &mut []).bind()
    }

    /// The line without its comment.
    #[inline]
    pub fn text(&self) -> &'a str {
        match G::SYNTAX.comment {
            Some(_) if !self.signature.takes_rest => {
                &self.line[..comment_start(self.line, self.start, &G::SYNTAX)]
            }
            _ => self.line,
        }
    }
}

impl<'a, G: Game> Args<'a, G> {
    /// Fills the slots, or notes why the line does not fit.
    ///
    /// The signature knows which parameters are `options`, but the compiler can leave out what a
    /// constant rules out.
    #[inline]
    pub fn bind(
        &mut self,
        game: &G,
        actor: G::Id,
        options: &[usize],
        slots: Slots<'_, '_, 'a, G>,
    ) -> Option<()> {
        let has_dashes =
            !options.is_empty() && may_hold_option(&self.input.line[self.input.start..]);
        let mut each = slots.iter_mut().enumerate().filter(|(index, _)| !options.contains(index));
        let fits = self.input.signature.is_in_order
            && match has_dashes {
                false => each.all(|(index, slot)| slot.read_first(self, index, game, actor)),
                true => self.read_with_switches(game, actor, slots),
            };
        if fits && self.is_complete() {
            return Some(());
        }
        self.search(game, actor, slots)
    }

    // Not inlined, so that a game has one copy of this and not one for each command.
    #[inline(never)]
    fn search(&mut self, game: &G, actor: G::Id, slots: Slots<'_, '_, 'a, G>) -> Option<()> {
        if self.failure.is_some() {
            return None;
        }
        slots.iter_mut().for_each(|slot| slot.clear());
        let mut binder = Binder::new(self.input, game, actor, Goal::Whole, slots);
        let bound = binder.bind();
        if let (Ok(()), Some(memory)) = (&bound, self.input.memory) {
            memory.accept(&binder.bound);
        }
        bound.map_err(|failure| self.failure = Some(failure)).ok()
    }
}
