//! What a connection may cost.

use std::time::{Duration, Instant};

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

/// Slows a flood to the steady pace. Each input adds to a debt, which time pays off.
pub(crate) struct Throttle {
    pace: Duration,
    /// The debt at which input must wait.
    credit: Duration,
    debt: Duration,
    counted_at: Instant,
    charges: u64,
}

impl Throttle {
    pub fn new(Limits { burst, pace, .. }: Limits) -> Self {
        let credit = pace.saturating_mul(burst.saturating_sub(1));
        Self { pace, credit, debt: Duration::ZERO, counted_at: Instant::now(), charges: 0 }
    }

    pub fn charge(&mut self, now: Instant) {
        (self.debt, self.counted_at) = (self.debt_at(now).saturating_add(self.pace), now);
        self.charges += 1;
    }

    pub fn charges(&self) -> u64 {
        self.charges
    }

    /// How long until the next input may have its turn.
    pub fn wait(&self, now: Instant) -> Duration {
        self.debt_at(now).saturating_sub(self.credit)
    }

    fn debt_at(&self, now: Instant) -> Duration {
        self.debt.saturating_sub(now.duration_since(self.counted_at))
    }
}
