//! What a connection may cost.

use std::time::Duration;

/// What callers may cost, on any transport. Start from the default, and change what you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// How many may be connected at once, logged in or not.
    pub connections: usize,
    /// How many of those may come from one address, or one IPv6 network. `None` allows half of them
    /// from this machine, and at most 50 from any other.
    pub per_address: Option<usize>,
    /// How long one has to answer each question of the login.
    pub login: Duration,
    /// How long a player may go without a line. One who has stopped reading counts as idle.
    pub idle: Duration,
    /// How many lines one may send at full speed.
    pub burst: u32,
    /// The time between lines after that.
    pub pace: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 2000,
            per_address: None,
            login: Duration::from_secs(60),
            idle: Duration::from_secs(60 * 60),
            burst: 200,
            pace: Duration::from_millis(50),
        }
    }
}

impl Limits {
    /// For the console, and for others whom the game itself lets in.
    pub(crate) const NONE: Self = Self {
        connections: usize::MAX,
        per_address: None,
        login: Duration::MAX,
        idle: Duration::MAX,
        burst: u32::MAX,
        pace: Duration::ZERO,
    };
}

/// Slows a flood to the steady pace. Its times are counted from the session's start.
pub(crate) struct Throttle {
    pace: Duration,
    /// How far a burst may run ahead of the pace.
    lead: Duration,
    /// When all the inputs so far would have had their turn, at the steady pace.
    paced_until: Duration,
    charges: u64,
}

impl Throttle {
    pub fn new(Limits { burst, pace, .. }: Limits) -> Self {
        let lead = pace.saturating_mul(burst.saturating_sub(1));
        Self { pace, lead, paced_until: Duration::ZERO, charges: 0 }
    }

    #[inline]
    pub fn charge(&mut self, now: Duration) {
        self.paced_until = self.paced_until.max(now).saturating_add(self.pace);
        self.charges += 1;
    }

    #[inline]
    pub fn charges(&self) -> u64 {
        self.charges
    }

    /// When the next input may have its turn.
    #[inline]
    pub fn next_turn(&self) -> Duration {
        self.paced_until.saturating_sub(self.lead)
    }
}
