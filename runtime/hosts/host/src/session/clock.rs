//! What happens to a session with time: its limits, and the work that falls due.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use futures_timer::Delay;
use mudverb::Game;

use super::Session;
use crate::Limits;
use crate::limits::Throttle;

/// How long a client has to read its last text, once its session is over.
pub const LAST_WORDS: Duration = Duration::from_secs(3);

/// How long commands that wait or are paused may go on, once the input has ended.
const LAST_WORK: Duration = Duration::from_secs(30);

/// A longer wait is made of several, since a timer cannot hold every `Duration`.
const LONGEST_ALARM: Duration = Duration::from_secs(60 * 60);

pub struct Clock {
    limits: Limits,
    pub throttle: Throttle,
    /// When the last line came, or the login last moved.
    pub active_at: Instant,
    pub input_ended_at: Option<Instant>,
    pub left_at: Option<Instant>,
    alarm: Option<Alarm>,
}

struct Alarm {
    rings_at: Instant,
    timer: Delay,
    /// Whom the timer will wake.
    sleeper: Waker,
}

impl Clock {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            throttle: Throttle::new(limits),
            active_at: Instant::now(),
            input_ended_at: None,
            left_at: None,
            alarm: None,
        }
    }

    /// An alarm that is set to ring earlier stays as it is, so a line costs no work on a timer.
    fn wake_after(&mut self, wait: Duration, context: &mut Context<'_>, now: Instant) {
        let wait = wait.min(LONGEST_ALARM);
        let will_do = |alarm: &Alarm| {
            now < alarm.rings_at
                && alarm.rings_at <= now + wait
                && alarm.sleeper.will_wake(context.waker())
        };
        if !self.alarm.as_ref().is_some_and(will_do) {
            let (timer, sleeper) = (Delay::new(wait), context.waker().clone());
            let alarm = self.alarm.insert(Alarm { rings_at: now + wait, timer, sleeper });
            if Pin::new(&mut alarm.timer).poll(context).is_ready() {
                context.waker().wake_by_ref();
            }
        }
    }
}

impl<G: Game> Session<G> {
    /// Ends the session if its time is up, or else says how much it has left.
    pub(super) fn keep_time(&mut self, now: Instant) -> Duration {
        let Clock { limits, active_at, input_ended_at, .. } = self.clock;
        let (since, limit, farewell) = match (input_ended_at, &self.login) {
            (Some(ended_at), _) => (ended_at, LAST_WORK, "Your last commands took too long."),
            (None, Some(_)) => (active_at, limits.login, "You have taken too long to log in."),
            (None, None) => (active_at, limits.idle, "You have been idle too long."),
        };
        let left = limit.saturating_sub(now.duration_since(since));
        if left.is_zero() {
            self.with_connection(|it| it.close_with(farewell));
        }
        left
    }

    /// Does the work that is due, and says whether anything has moved.
    pub(super) fn poll_work(&mut self, context: &mut Context<'_>, now: Instant) -> bool {
        self.keep_time(now);
        let mut has_moved = self.obey() | self.poll_shell(context) | self.run_due(context);
        while self.clock.throttle.wait(now).is_zero()
            && let Some(line) = self.held.pop()
        {
            self.run_line(&line, now);
            has_moved = true;
        }
        has_moved
    }

    /// Ready when there is something to send, something has moved, or the session is over. It also wakes
    /// when a flood's next input may have its turn.
    pub(super) fn poll_news(&mut self, context: &mut Context<'_>, now: Instant) -> Poll<()> {
        if self.poll_work(context, now) || self.has_letters() || self.is_over() {
            return Poll::Ready(());
        }
        self.with_connection(|it| it.mailbox.watch(context.waker(), true));
        // The game's clock need not be the wall's, so each tick may end the lag.
        let tick = self.host.0.hooks.as_ref().map_or(Duration::MAX, |hooks| hooks.period);
        let lag = self.next_due().map(|lag| lag.clamp(Duration::from_millis(1), tick));
        let flood = Some(self.clock.throttle.wait(now)).filter(|wait| !wait.is_zero());
        let wait = [lag, flood].into_iter().flatten().fold(self.keep_time(now), Duration::min);
        self.clock.wake_after(wait, context, now);
        Poll::Pending
    }

    /// For a session that is stuck sending. It leaves the game as soon as it is over, and is ready when
    /// its client has had time to read the rest.
    pub(super) fn poll_hang_up(&mut self, context: &mut Context<'_>) -> Poll<()> {
        let now = Instant::now();
        let mut wait = self.keep_time(now);
        self.obey();
        if self.is_over() {
            wait = LAST_WORDS.saturating_sub(now.duration_since(self.leave()));
            if wait.is_zero() {
                return Poll::Ready(());
            }
        }
        self.with_connection(|it| it.mailbox.watch(context.waker(), false));
        self.clock.wake_after(wait, context, now);
        Poll::Pending
    }

    pub(super) fn has_letters(&self) -> bool {
        self.with_connection(|it| !it.mailbox.is_empty()).unwrap_or(false)
    }
}
