//! Lag and cooldowns, on the game's own clock.

mod clock;
mod timers;

use std::time::Duration;

pub(crate) use clock::Clock;
pub use clock::ClockFn;
pub use clock::{ClockOf, NoClock, on_clock};
pub use timers::Timers;

use crate::Game;

/// Gives a game lag and cooldowns: its clock, and where it keeps each actor's [`Timers`].
///
/// ```
/// # use std::time::Duration;
/// # use mudverb::prelude::*;
/// #[derive(Default)]
/// struct Realm { ticks: u32, timers: [Timers; 2] }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
///
/// impl Pacing for Realm {
///     fn now(&self) -> Duration { Duration::from_millis(100) * self.ticks }
///     fn timers(&self, who: usize) -> Option<&Timers> { self.timers.get(who) }
///     fn timers_mut(&mut self, who: usize) -> Option<&mut Timers> { self.timers.get_mut(who) }
/// }
///
/// #[command(role = anyone, lag = "2s", cooldown = "30s")]
/// fn bash(cx: &mut Cx<Realm>) {}
///
/// let mut realm = Realm::default();
/// Commands::load()?.dispatch(&mut realm, 0, "bash")?;
/// realm.ticks += 5;
/// assert_eq!(realm.lag_left(0), Duration::from_millis(1500));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The library reads and changes the timers only through the provided methods, so a game can
/// override [`add_lag`](Self::add_lag) for a haste spell.
#[diagnostic::on_unimplemented(
    message = "`lag` and `cooldown` need a clock, and the game `{Self}` has none",
    label = "this needs `{Self}: Pacing`",
    note = "write `impl Pacing for {Self}`, with `now`, `timers` and `timers_mut`; a generic command needs the bound `G: Pacing`"
)]
pub trait Pacing: Game {
    /// The time since any fixed moment, in ticks, frames or by the wall. It must not go back.
    fn now(&self) -> Duration;

    /// The actor's timers, or `None` for one who never has to wait.
    fn timers(&self, who: Self::Id) -> Option<&Timers>;

    /// The same, to change.
    fn timers_mut(&mut self, who: Self::Id) -> Option<&mut Timers>;

    /// How long until `who` may run another command. It is zero if they may now.
    fn lag_left(&self, who: Self::Id) -> Duration {
        self.timers(who).map_or(Duration::ZERO, |timers| timers.lag_left(self.now()))
    }

    /// Makes `who` wait this much longer.
    fn add_lag(&mut self, who: Self::Id, lag: Duration) {
        let now = self.now();
        self.timers_mut(who).into_iter().for_each(|timers| timers.add_lag(now, lag));
    }

    /// Ends their lag.
    fn clear_lag(&mut self, who: Self::Id) {
        self.timers_mut(who).into_iter().for_each(Timers::clear_lag);
    }

    /// How long until the cooldown called `name` ends. It is zero if it has.
    ///
    /// A command's cooldown is called by its [path](crate::CommandInfo::path), and that of a set's
    /// command as in `"wave on Wand"`. Any other name is the game's own to use.
    fn cooldown_left(&self, who: Self::Id, name: &str) -> Duration {
        self.timers(who).map_or(Duration::ZERO, |timers| timers.cooldown_left(self.now(), name))
    }

    /// Starts a cooldown, or starts it afresh.
    fn start_cooldown(&mut self, who: Self::Id, name: &str, length: Duration) {
        let now = self.now();
        self.timers_mut(who).into_iter().for_each(|it| it.start_cooldown(now, name, length));
    }

    /// Ends a cooldown.
    fn clear_cooldown(&mut self, who: Self::Id, name: &str) {
        self.timers_mut(who).into_iter().for_each(|timers| timers.clear_cooldown(name));
    }
}
