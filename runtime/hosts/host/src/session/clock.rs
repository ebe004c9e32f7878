//! What happens to a session with time: its limits, and the work that falls due.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use futures_timer::Delay;
use mudverb::{Game, ShellState};

use super::Session;
use crate::Limits;
use crate::limits::Throttle;

/// How long a client has to read its last text, once its session is over.
pub const LAST_WORDS: Duration = Duration::from_secs(3);

/// How long commands that wait or are paused may go on, once the input has ended.
const LAST_WORK: Duration = Duration::from_secs(30);

/// A longer wait is made of several, since a timer cannot hold every `Duration`.
const LONGEST_ALARM: Duration = Duration::from_secs(60 * 60);

/// Its times are counted from the session's start, since sums of `Duration`s saturate and are cheap.
pub struct Clock {
    login_limit: Duration,
    idle_limit: Duration,
    began: Instant,
    /// The time when it was last [read](Self::read).
    pub now: Duration,
    pub throttle: Throttle,
    /// When the last line came, or the login last moved.
    pub active_at: Duration,
    pub input_ended_at: Option<Duration>,
    pub left_at: Option<Duration>,
    alarm: Option<Alarm>,
}

struct Alarm {
    rings_at: Duration,
    timer: Delay,
    /// Whom the timer will wake.
    sleeper: Waker,
}

impl Clock {
    pub fn new(limits: Limits) -> Self {
        Self {
            login_limit: limits.login,
            idle_limit: limits.idle,
            began: Instant::now(),
            now: Duration::ZERO,
            throttle: Throttle::new(limits),
            active_at: Duration::ZERO,
            input_ended_at: None,
            left_at: None,
            alarm: None,
        }
    }

    pub fn read(&mut self) -> Duration {
        self.now = self.began.elapsed();
        self.now
    }

    pub fn instant(&self) -> Instant {
        self.began + self.now
    }

    /// Whether the next input must wait, as of the last reading.
    #[inline]
    pub fn is_throttled(&self) -> bool {
        self.now < self.throttle.next_turn()
    }

    /// An alarm that is set to ring earlier stays as it is, so a line costs no work on a timer.
    fn wake_at(&mut self, time: Duration, context: &mut Context<'_>) {
        let will_do = |alarm: &Alarm| {
            self.now < alarm.rings_at
                && alarm.rings_at <= time
                && alarm.sleeper.will_wake(context.waker())
        };
        if !self.alarm.as_ref().is_some_and(will_do) {
            let wait = time.saturating_sub(self.now).min(LONGEST_ALARM);
            let (timer, sleeper) = (Delay::new(wait), context.waker().clone());
            let alarm = self.alarm.insert(Alarm { rings_at: self.now + wait, timer, sleeper });
            if Pin::new(&mut alarm.timer).poll(context).is_ready() {
                context.waker().wake_by_ref();
            }
        }
    }
}

impl<G: Game> Session<G> {
    /// When the session's time is up, and what the player is told then.
    fn deadline(&self) -> (Duration, &'static str) {
        let Clock { login_limit, idle_limit, active_at, input_ended_at, .. } = self.clock;
        let (since, limit, farewell) = match (input_ended_at, &self.login) {
            (Some(ended_at), _) => (ended_at, LAST_WORK, "Your last commands took too long."),
            (None, Some(_)) => (active_at, login_limit, "You have taken too long to log in."),
            (None, None) => (active_at, idle_limit, "You have been idle too long."),
        };
        (since.saturating_add(limit), farewell)
    }

    /// Reads the clock, and ends the session if its time is up.
    pub(super) fn check_time(&mut self) {
        let (deadline, farewell) = self.deadline();
        if self.clock.read() >= deadline {
            self.with_connection(|it| it.close_with(farewell));
        }
    }

    /// Does the work that is due, and says whether anything has moved.
    pub(super) fn poll_work(&mut self, context: &mut Context<'_>) -> bool {
        self.check_time();
        let mut has_moved = self.apply_requests();
        if self.state() != ShellState::Ready || self.shell.has_waiting() {
            has_moved |= self.poll_shell(context) | self.run_due(context);
        }
        while !self.clock.is_throttled()
            && let Some(line) = self.held.pop()
        {
            self.run_line(&line);
            has_moved = true;
        }
        has_moved
    }

    /// Ready when there is something to send, something has moved, or the session is over. It also wakes
    /// when a flood's next input may have its turn.
    pub(super) fn poll_news(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if self.poll_work(context) || self.has_letters() || self.is_over() {
            return Poll::Ready(());
        }
        self.with_connection(|it| it.mailbox.wake_on_letters(context.waker()));
        let (mut time, _) = self.deadline();
        if self.clock.is_throttled() {
            time = time.min(self.clock.throttle.next_turn());
        }
        if let Some(lag) = self.next_due() {
            // The game's clock need not be the wall's, so each tick may end the lag.
            let tick = self.host.0.hooks.as_ref().map_or(Duration::MAX, |hooks| hooks.period);
            let wait = lag.clamp(Duration::from_millis(1), tick);
            time = time.min(self.clock.now.saturating_add(wait));
        }
        self.clock.wake_at(time, context);
        Poll::Pending
    }

    /// For a session that is stuck sending. It leaves the game as soon as it is over, and is ready when
    /// its client has had time to read the rest.
    pub(super) fn poll_hang_up(&mut self, context: &mut Context<'_>) -> Poll<()> {
        self.check_time();
        self.apply_requests();
        let (mut time, _) = self.deadline();
        if self.is_over() {
            time = self.leave() + LAST_WORDS;
            if self.clock.now >= time {
                return Poll::Ready(());
            }
        }
        self.with_connection(|it| it.mailbox.wake_on_requests(context.waker()));
        self.clock.wake_at(time, context);
        Poll::Pending
    }

    pub(super) fn has_letters(&self) -> bool {
        self.with_connection(|it| !it.mailbox.is_empty()).unwrap_or(false)
    }
}
