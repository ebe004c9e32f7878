//! Asks a paused command's parameters again, each about the words that it got at the start.

use super::{Binder, Goal, Input, Slots};
use crate::Game;
use crate::args::signature::Binding;

/// Which words each parameter got.
pub(crate) struct Reading(Vec<Binding>);

/// A reading that is being gone over, for the code that `#[command]` generates.
pub struct Rereading<'a, G: Game> {
    input: Input<'a, G>,
    reading: &'a Reading,
    /// The values that their types no longer accept: their places in the reading.
    pub(crate) refused: Vec<usize>,
}

impl<G: Game> Input<'_, G> {
    /// How the line fits, if it does.
    pub fn reading(self, game: &G, actor: G::Id) -> Option<Reading> {
        let mut binder = Binder::new(self, game, actor, Goal::Whole, &mut []);
        binder.bind().ok().map(|()| Reading(binder.bound.to_vec()))
    }
}

impl Reading {
    /// The parameter of each value.
    pub fn params(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|binding| binding.param)
    }
}

impl<'a, G: Game> Rereading<'a, G> {
    pub(crate) fn new(input: Input<'a, G>, reading: &'a Reading) -> Self {
        Self { input, reading, refused: Vec::new() }
    }

    /// Fills the slots with the values that are still accepted.
    pub fn bind(&mut self, game: &G, actor: G::Id, slots: Slots<'_, '_, 'a, G>) {
        let mut binder = Binder::new(self.input, game, actor, Goal::Whole, slots);
        binder.allows_any_order = true;
        binder.bound.extend_from_slice(&self.reading.0);
        for (position, binding) in self.reading.0.iter().enumerate() {
            if binder.attempt(binding.param, binding.token, true).result.is_err() {
                self.refused.push(position);
            }
        }
    }
}
