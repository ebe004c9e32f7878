use std::time::Duration;

use crate::text::same_key;

/// One actor's lag and cooldowns. Keep it in the actor, and read or change it through
/// [`Pacing`](crate::Pacing).
///
/// It holds times on the game's clock, so a game that saves it saves its clock too. An unused one
/// allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Timers {
    lag_ends: Duration,
    cooldowns: Vec<Cooldown>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Cooldown {
    name: String,
    ends: Duration,
}

impl Timers {
    /// Makes each wait end this much sooner, and forgets those that then end at zero.
    ///
    /// `timers.pass(game.now())` leaves just the time that is left, for a clock that starts at zero
    /// again.
    pub fn pass(&mut self, time: Duration) {
        self.lag_ends = self.lag_ends.saturating_sub(time);
        self.cooldowns.retain_mut(|cooldown| {
            cooldown.ends = cooldown.ends.saturating_sub(time);
            !cooldown.ends.is_zero()
        });
    }

    /// As [`Pacing::lag_left`](crate::Pacing::lag_left), at the time `now`.
    pub fn lag_left(&self, now: Duration) -> Duration {
        self.lag_ends.saturating_sub(now)
    }

    /// As [`Pacing::add_lag`](crate::Pacing::add_lag), at the time `now`.
    pub fn add_lag(&mut self, now: Duration, lag: Duration) {
        self.lag_ends = self.lag_ends.max(now).saturating_add(lag);
    }

    pub(super) fn clear_lag(&mut self) {
        self.lag_ends = Duration::ZERO;
    }

    /// As [`Pacing::cooldown_left`](crate::Pacing::cooldown_left), at the time `now`.
    pub fn cooldown_left(&self, now: Duration, name: &str) -> Duration {
        let cooldown = self.cooldowns.iter().find(|it| same_key(&it.name, name));
        cooldown.map_or(Duration::ZERO, |it| it.ends.saturating_sub(now))
    }

    /// As [`Pacing::start_cooldown`](crate::Pacing::start_cooldown), at the time `now`.
    pub fn start_cooldown(&mut self, now: Duration, name: &str, length: Duration) {
        let ends = now.saturating_add(length);
        // One that has ended keeps its place, so that starting it again allocates nothing.
        if let Some(cooldown) = self.cooldowns.iter_mut().find(|it| same_key(&it.name, name)) {
            cooldown.ends = ends;
            return;
        }
        if self.cooldowns.len() == self.cooldowns.capacity() && self.cooldowns.len() >= KEPT {
            self.cooldowns.retain(|it| it.ends > now);
        }
        self.cooldowns.push(Cooldown { name: name.to_owned(), ends });
    }

    pub(super) fn clear_cooldown(&mut self, name: &str) {
        self.cooldowns.retain(|it| !same_key(&it.name, name));
    }
}

/// How many cooldowns an actor has before those that have ended are forgotten.
const KEPT: usize = 32;
