//! The game's time, for lag and cooldowns.

use std::time::{Duration, Instant};

use mudverb::prelude::*;

use crate::{Id, Realm};

pub enum Clock {
    /// It has run since then.
    Running(Instant),
    /// It stands still, so that tests need not wait.
    Stopped(Duration),
}

impl Default for Clock {
    fn default() -> Self {
        Self::Running(Instant::now())
    }
}

impl Realm {
    /// Moves the game's clock on, and stops it there.
    pub fn skip(&mut self, time: Duration) {
        self.clock = Clock::Stopped(self.now() + time);
    }
}

impl Pacing for Realm {
    fn now(&self) -> Duration {
        match self.clock {
            Clock::Running(start) => start.elapsed(),
            Clock::Stopped(time) => time,
        }
    }

    fn timers(&self, who: Id) -> Option<&Timers> {
        Some(&self.get(who)?.timers)
    }

    fn timers_mut(&mut self, who: Id) -> Option<&mut Timers> {
        Some(&mut self.things.get_mut(who)?.timers)
    }
}
