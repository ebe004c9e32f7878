//! How code that knows only `G: Game` reaches the game's [`Pacing`].

use std::marker::PhantomData;
use std::time::Duration;

use super::Pacing;
use crate::Game;

/// A game's [`Pacing`], as data.
pub struct Clock<G: Game> {
    pub(crate) lag_left: fn(&G, G::Id) -> Duration,
    pub(crate) add_lag: fn(&mut G, G::Id, Duration),
    pub(crate) cooldown_left: fn(&G, G::Id, &str) -> Duration,
    pub(crate) start_cooldown: fn(&mut G, G::Id, &str, Duration),
}

/// `clock` finds the inherent method for a game that has [`Pacing`], and that of [`NoClock`] for any
/// other. So a game whose only lag is what it adds itself needs no declaration.
pub struct ClockOf<G>(pub(crate) PhantomData<G>);

/// Gives the game's clock, if it has one.
pub type ClockFn<G> = fn(ClockOf<G>) -> Option<&'static Clock<G>>;

impl<G: Pacing> ClockOf<G> {
    /// The game's clock.
    pub fn clock(self) -> Option<&'static Clock<G>> {
        Some(&Clock {
            lag_left: G::lag_left,
            add_lag: G::add_lag,
            cooldown_left: G::cooldown_left,
            start_cooldown: G::start_cooldown,
        })
    }
}

/// What `ClockOf::clock` is for a game without [`Pacing`].
pub trait NoClock<G: Game>: Sized {
    /// No clock.
    fn clock(self) -> Option<&'static Clock<G>> {
        None
    }
}

impl<G: Game> NoClock<G> for ClockOf<G> {}

/// Changes nothing, but compiles only for a game that has a clock.
pub const fn on_clock<G: Pacing>(length: Duration) -> Duration {
    length
}
