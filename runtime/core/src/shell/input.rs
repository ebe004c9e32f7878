//! What a host calls, and what a line is for: an answer, a command now, or a command later.

use std::task::{Context, Poll};
use std::time::Duration;

use super::queue::Pending;
use super::run::is_repeat;
use super::{Shell, ShellState};
use crate::failure::panic_of;
use crate::resolve::Shortcut;
use crate::task::Answer;
use crate::text::{CleanLine, same};
use crate::{Failure, FailureKind, Game, Reason};

impl<G: Game> Shell<G> {
    /// Runs a line, queues it if the actor lags, or gives it to the task that asked for one.
    ///
    /// The player is told of each failure through [`Game::tell_failure`], except that a blank line
    /// passes in silence.
    ///
    /// # Errors
    ///
    /// Only when the game is at fault: its code panicked, or returned [`Failure::fault`]. The shell
    /// still works. A typo or a refusal is no error; [`last_failure`](Self::last_failure) has it.
    pub fn input(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        self.failure = None;
        // First, so that the processor checks the line while it waits for the table.
        let shortcut = Shortcut::find(self.commands, line);
        match CleanLine::tidy_without(line, G::MAX_LINE, G::SYNTAX.separator) {
            Some(clean) if self.is_free(game) => self.begin_single(game, clean, line, shortcut),
            _ => self.take_any(game, line),
        }
        self.run_due(game);
        self.put_question(game);
        self.fault()
    }

    /// Runs the commands whose turn has come, and lets a task go on that awaits something other
    /// than the shell, such as a timer.
    ///
    /// It is `Ready` when a command has run, or the task has reached the world, asked something or
    /// ended. The error is as for [`input`](Self::input). Otherwise it is `Pending`, and `context` is
    /// woken when the task has work. A task that yields is `Pending` too, so that it starves no
    /// executor. Lag ends on the game's clock, which wakes nobody: see [`next_due`](Self::next_due).
    ///
    /// A frame loop can pass `Context::from_waker(Waker::noop())`.
    pub fn poll(&mut self, game: &mut G, context: &mut Context<'_>) -> Poll<Result<(), Failure>> {
        self.waker.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        self.failure = None;
        let has_news = self.poll_task(game, context.waker());
        match has_news | self.run_due(game) | self.put_question(game) {
            true => Poll::Ready(self.fault()),
            false => Poll::Pending,
        }
    }

    /// How long from now, on the game's clock, until [`poll`](Self::poll) has a command to run.
    ///
    /// It is `None` if no command waits, or if they wait for an answer or a login.
    pub fn next_due(&self, game: &G) -> Option<Duration> {
        let may_run = !self.queue.is_empty() && self.logged_in && !self.is_asking();
        // If the clock panics, `poll` is the one to report it.
        may_run.then(|| self.lag_left(game).unwrap_or_default())
    }

    #[inline]
    pub(super) fn lag_left(&self, game: &G) -> Result<Duration, Failure> {
        self.commands.clock.map_or(Ok(Duration::ZERO), |clock| clock.lag_left(game, self.actor))
    }

    /// Whether nothing stands before a line.
    #[inline]
    fn is_free(&self, game: &G) -> bool {
        self.task.is_none()
            && self.question.is_none()
            && self.logged_in
            && !self.awaits_late_secret
            && self.queue.is_empty()
            && matches!(self.lag_left(game), Ok(Duration::ZERO))
    }

    #[inline(never)]
    fn take_any(&mut self, game: &mut G, line: &str) {
        match CleanLine::new(line, G::MAX_LINE) {
            Ok(clean) if self.is_free(game) => self.begin_typed(game, clean, clean.raw(line)),
            Ok(clean) => self.accept(game, clean, clean.raw(line)),
            Err(failure) => self.refuse(game, failure),
        }
    }

    fn accept(&mut self, game: &mut G, line: CleanLine<'_>, raw: &str) {
        let wants = self.task.as_ref().and_then(|task| task.running.question()).map(|it| it.wants);
        // Players press Enter at a prompt that has stalled, and then type their secret.
        let is_said = !line.words().is_empty() || wants == Some(Answer::Secret);
        let is_late = is_said
            && std::mem::take(&mut self.awaits_late_secret)
            && wants != Some(Answer::Secret);
        let is_cancel = match wants {
            // A text or a password that is only like it must arrive.
            Some(Answer::Text | Answer::Secret) => raw == Self::CANCEL,
            _ => same(line.words(), Self::CANCEL),
        };
        match wants {
            // It is meant for the question, and not for a task that waits beside that.
            None if is_cancel && self.question.take().is_some() => {
                self.report(game, Reason::Cancelled.into());
            }
            _ if is_cancel && (self.logged_in || self.task.is_some()) => {
                self.cancel(game);
                self.awaits_late_secret = false;
                self.report(game, Reason::Cancelled.into());
            }
            None if self.state() == ShellState::LoggedOut => {
                self.report(game, Reason::NotLoggedIn.into());
            }
            _ if is_late => self.refuse(game, Reason::TooLate.into()),
            Some(Answer::Trimmed) => self.resume(game, Some(line.words())),
            Some(Answer::Text | Answer::Secret) => self.resume(game, Some(raw)),
            None if !self.logged_in => self.report(game, Reason::Busy.into()),
            None if self.question.is_some() && self.take_as_answer(game, line) => {}
            None => match self.count_commands(game, line) {
                Ok(commands) => self.queue.push_typed(raw, commands),
                Err(failure) => self.report(game, failure),
            },
        }
    }

    /// How many commands the line makes, if the queue has room for them.
    fn count_commands(&mut self, game: &G, line: CleanLine<'_>) -> Result<usize, Failure> {
        if self.queue.is_empty() && matches!(self.lag_left(game), Ok(Duration::ZERO)) {
            return Ok(0);
        }
        let (mut waiting, mut last) = (0, None);
        let mut stack = self
            .queue
            .stack_of(if is_repeat::<G>(line) { &self.last_line } else { line.text }, true);
        let own = super::run::read(self.commands, game, self.actor, &self.aliases, |reader| {
            for pending in self.queue.iter_mut() {
                waiting += match pending {
                    Pending::Typed { commands, .. } => *last.insert(*commands),
                    Pending::Queued(_) => 0,
                    Pending::Answered(_) => 1,
                    Pending::Begun(rest) => rest.count(reader).unwrap_or(1),
                };
            }
            // A line past the limits fails when its turn comes, unless an editor takes it.
            Ok(stack.count(reader).unwrap_or(1))
        });
        self.queue.recycle_stack(stack);
        let own = last.filter(|_| is_repeat::<G>(line)).unwrap_or(own?.max(1));
        match waiting + own <= G::MAX_STACKED {
            true => Ok(own),
            false => Err(Reason::QueueFull { limit: G::MAX_STACKED }.into()),
        }
    }

    /// Turns a line away. A task's question is put again, and one about things is dropped.
    #[cold]
    fn refuse(&mut self, game: &mut G, failure: Failure) {
        if let Some(question) = self.task.as_mut().and_then(|it| it.running.question_mut()) {
            question.told = false;
        }
        self.question = None;
        self.report(game, failure);
    }

    /// Tells the player of a failure, and notes it for the host.
    #[cold]
    pub(super) fn report(&mut self, game: &mut G, failure: Failure) {
        let is_told = failure.kind() != FailureKind::Empty;
        let panic = is_told.then(|| panic_of(|| game.tell_failure(self.actor, &failure))).flatten();
        std::iter::once(failure).chain(panic).for_each(|failure| self.note(failure));
    }

    /// Keeps the first fault of a call, or else its first failure.
    pub(super) fn note(&mut self, failure: Failure) {
        if self.failure.as_ref().is_none_or(|first| failure.is_fault() && !first.is_fault()) {
            self.failure = Some(failure);
        }
    }

    #[inline]
    pub(super) fn fault(&self) -> Result<(), Failure> {
        self.failure.as_ref().filter(|failure| failure.is_fault()).cloned().map_or(Ok(()), Err)
    }
}
