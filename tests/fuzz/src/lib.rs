//! The games that every target plays, and what must hold whatever is typed.

mod arguments;
mod bazaar;
mod commands;
pub mod invariants;
mod objects;
mod realm;
mod shadows;
mod studio;
mod types;

use std::time::Duration;

pub use bazaar::Bazaar;
use mudverb::{Commands, Game};
pub use realm::{ACTORS, Realm};
pub use studio::Studio;

/// A game that the targets can play.
pub trait Fuzzed: Game<Id = usize> + Clone {
    /// A world of its own for each input, so that a finding can be replayed alone.
    fn fresh() -> Self;

    /// Moves the clock, if the game has one.
    fn pass(&mut self, _time: Duration) {}

    fn table() -> &'static Commands<Self> {
        Commands::load().expect("the fuzzed game loads")
    }
}
