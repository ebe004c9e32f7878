//! Divides a line among a command's parameters. Dispatch, completion, overloads and a paused
//! command's recheck all ask this one binder.

mod blame;
mod ends;
mod failure;
mod near_miss;
mod options;
mod scan;
mod search;
mod state;

pub(crate) use failure::ArgFailure;
pub(super) use failure::Cause;
pub(crate) use scan::comment_start;
pub(super) use state::{Binder, Goal};

use super::signature::{Binding, InOrder};
use super::{Param, Signature};
use crate::text::{Unquoter, word_end};
use crate::{ArgError, Game, Words};

/// Where the binder leaves one parameter's values, so that none is parsed twice.
pub trait Slot<'a, G: Game> {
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
}

/// One slot for each parameter.
type Slots<'s, 'v, 'a, G> = &'s mut [&'v mut dyn Slot<'a, G>];

/// A line, as one command would read it.
pub(crate) struct Input<'a, G: Game> {
    pub line: &'a str,
    /// The end of the verb.
    pub start: usize,
    /// Whether a slash right after the verb may start a switch, which it cannot after `'`.
    pub verb_ends_word: bool,
    pub unquoter: &'a Unquoter,
    pub signature: &'a Signature<G>,
}

impl<G: Game> Clone for Input<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Input<'_, G> {}

/// Which words each parameter got.
#[derive(PartialEq)]
pub(crate) struct Reading(Vec<Binding>);

impl<G: Game> Input<'_, G> {
    /// Whether the line fits, without running anything.
    pub fn fits(self, game: &G, actor: G::Id) -> Result<(), ArgFailure> {
        Binder::new(self, game, actor, Goal::Whole, &mut []).bind()
    }

    /// How the line fits, if it does.
    pub fn reading(self, game: &G, actor: G::Id) -> Option<Reading> {
        let mut binder = Binder::new(self, game, actor, Goal::Whole, &mut []);
        binder.bind().ok().map(|()| Reading(binder.bound.to_vec()))
    }

    /// The line without its comment.
    #[inline]
    fn text(&self) -> &str {
        match G::SYNTAX.comment {
            Some(_) if !self.signature.takes_rest => {
                &self.line[..comment_start(self.line, self.start, &G::SYNTAX)]
            }
            _ => self.line,
        }
    }
}

/// The arguments of one line, for the code that `#[command]` generates.
pub struct Args<'a, G: Game> {
    input: Input<'a, G>,
    pub(crate) failure: Option<ArgFailure>,
}

impl<'a, G: Game> Args<'a, G> {
    #[inline]
    pub(crate) fn new(input: Input<'a, G>) -> Self {
        Self { input, failure: None }
    }

    /// Fills the slots, or notes why the line does not fit.
    // Not inlined, so that a game has one copy of this and not one for each command.
    #[inline(never)]
    pub fn bind(&mut self, game: &G, actor: G::Id, slots: Slots<'_, '_, 'a, G>) -> Option<()> {
        let in_order = self.input.signature.in_order;
        match in_order.and_then(|in_order| self.first_reading(in_order, game, actor, slots)) {
            Some(()) => Some(()),
            None => self.search(game, actor, slots),
        }
    }

    /// Most lines fit the first reading that the search would try, in which each parameter takes
    /// one plain word. That reading needs none of the search's bookkeeping.
    #[inline]
    fn first_reading(
        &self,
        InOrder { required, rest }: InOrder,
        game: &G,
        actor: G::Id,
        slots: Slots<'_, '_, 'a, G>,
    ) -> Option<()> {
        let Input { line, start: mut at, signature, .. } = self.input;
        let line = &line[..self.input.text().len()];
        for (index, (slot, param)) in slots.iter_mut().zip(signature.params).enumerate() {
            let start = match line.as_bytes()[at..] {
                [] => return (required >> index == 0).then_some(()),
                // No quote and no space is in this range. A slash after the verb may be a switch.
                [b' ', b'('..=b'~', ..] => at + 1,
                [b'0'..=b'~', ..] => at,
                _ => return None,
            };
            at = if rest >> index & 1 == 1 { line.len() } else { word_end(line, start) };
            slot.read_word(&line[start..at], param, game, actor).ok()?;
        }
        (at == line.len()).then_some(())
    }

    #[inline(never)]
    fn search(&mut self, game: &G, actor: G::Id, slots: Slots<'_, '_, 'a, G>) -> Option<()> {
        slots.iter_mut().for_each(|slot| slot.forget_last());
        let bound = Binder::new(self.input, game, actor, Goal::Whole, slots).bind();
        bound.map_err(|failure| self.failure = Some(failure)).ok()
    }
}
