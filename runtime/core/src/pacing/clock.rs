//! How code that knows only `G: Game` reaches the game's [`Pacing`].

use std::marker::PhantomData;
use std::time::Duration;

use super::Pacing;
use crate::failure::catch_panic;
use crate::{CommandInfo, Failure, Game, Reason};

/// A game's [`Pacing`], as data.
pub struct Clock<G: Game> {
    lag_left: fn(&G, G::Id) -> Duration,
    add_lag: fn(&mut G, G::Id, Duration),
    cooldown_left: fn(&G, G::Id, &str) -> Duration,
    start_cooldown: fn(&mut G, G::Id, &str, Duration),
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

impl<G: Game> Clock<G> {
    /// Refuses an actor who lags.
    #[cold]
    pub(crate) fn check_lag(&self, game: &G, who: G::Id) -> Result<(), Failure> {
        match self.lag_left(game, who)? {
            Duration::ZERO => Ok(()),
            left => Err(Reason::Lagging { left }.into()),
        }
    }

    pub(crate) fn lag_left(&self, game: &G, who: G::Id) -> Result<Duration, Failure> {
        catch_panic(|| Ok((self.lag_left)(game, who)))
    }

    pub(crate) fn check_cooldown(
        &self,
        game: &G,
        who: G::Id,
        command: &CommandInfo,
    ) -> Result<(), Failure> {
        let left =
            command.cooldown().map(|_| (self.cooldown_left)(game, who, command.cooldown_name()));
        match left {
            None | Some(Duration::ZERO) => Ok(()),
            Some(left) => {
                Err(Reason::CoolingDown { command: command.path().to_owned(), left }.into())
            }
        }
    }

    /// Charges for a command that was handled.
    pub(crate) fn spend(&self, game: &mut G, who: G::Id, command: &CommandInfo) {
        if let Some(lag) = command.lag() {
            (self.add_lag)(game, who, lag);
        }
        if let Some(cooldown) = command.cooldown() {
            (self.start_cooldown)(game, who, command.cooldown_name(), cooldown);
        }
    }
}

/// Changes nothing, but compiles only for a game that has a clock.
pub const fn on_clock<G: Pacing>(length: Duration) -> Duration {
    length
}
