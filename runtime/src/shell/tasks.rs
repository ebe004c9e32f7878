//! A shell's task, from its start to its end.

use std::task::{Context, Poll};

use super::Shell;
use crate::dispatch::Paused;
use crate::failure::{catch_panic, ignore_panic};
use crate::task::{Running, TaskOutput, Turn};
use crate::{Failure, Game, Reason, Task};

impl<G: Game> Shell<G> {
    /// Starts a task of the host's own, such as a survey. No role or hook applies to it.
    ///
    /// # Errors
    ///
    /// When the shell has a task already, or this one fails at once. The player has been told.
    pub fn start<F>(&mut self, game: &mut G, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<(), Failure>> + Send + 'static,
    {
        if self.task.is_some() {
            return self.report(game, Err(Reason::Busy.into()));
        }
        self.launch(game, || {
            Running::new(body, |result| result.map(|()| TaskOutput::Handled(true)))
        })
    }

    /// Starts a task that decides whom the shell acts for, cancelling any other.
    ///
    /// No line runs as a command until it returns an actor. If it fails, panics or is cancelled,
    /// the shell is [`LoggedOut`](crate::ShellState::LoggedOut).
    ///
    /// # Errors
    ///
    /// When the task fails at once. The player has been told.
    pub fn login<F>(&mut self, game: &mut G, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<G::Id, Failure>> + Send + 'static,
    {
        self.cancel(game);
        self.logged_in = false;
        self.launch(game, || Running::new(body, |result| result.map(TaskOutput::LoggedIn)))
    }

    /// Lets a task go on that awaits something other than the shell, such as a timer.
    ///
    /// It is `Ready` when the task has reached the world, asked something or ended, with the failure
    /// if it ended in one, which the player has been told. Otherwise it is `Pending`, also without a
    /// task, and `context` is woken when there is work. A task that yields is `Pending` too, so that
    /// it starves no executor. A frame loop can pass `Context::from_waker(Waker::noop())`.
    pub fn poll(&mut self, game: &mut G, context: &mut Context<'_>) -> Poll<Result<(), Failure>> {
        self.host.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        let Some(Paused { running, .. }) = self.task.as_deref() else { return Poll::Pending };
        running.wake_with(context.waker());
        // Some executors wake a task that yields only once they have their turn back. Until then,
        // a task that moves although it waits to be woken is still yielding.
        let is_early = !running.is_woken() && running.expects_waking();
        let (had_news, before) = (std::mem::take(&mut self.has_news), self.state());
        // Polled even if not woken, for futures that count on a frame loop to do so.
        let result = self.take_turn(game, None);
        let has_question = self.put_question(game);
        let is_woken = self.task.as_ref().is_some_and(|task| task.running.is_woken());
        let is_yielding = is_woken || is_early && self.has_news;
        self.has_news |= had_news;
        if self.state() != before || has_question || self.has_news && !is_yielding {
            self.has_news = false;
            return Poll::Ready(result);
        }
        if is_yielding && !is_woken {
            context.waker().wake_by_ref();
        }
        Poll::Pending
    }

    /// Drops the task without telling the player, and says whether there was one.
    pub fn cancel(&mut self, game: &mut G) -> bool {
        let had_task = self.task.is_some();
        self.end_task(game, &Err(Reason::Cancelled.into()));
        had_task
    }

    fn launch(&mut self, game: &mut G, make: impl FnOnce() -> Running<G>) -> Result<(), Failure> {
        let running = self.report(game, catch_panic(|| Ok(make())))?;
        self.adopt(Box::new(Paused::of_host(running)));
        let result = self.resume(game, None);
        self.put_question(game);
        result
    }

    pub(super) fn adopt(&mut self, task: Box<Paused<G>>) {
        if let Some(host) = &self.host {
            task.running.wake_with(host);
            if task.running.is_woken() {
                host.wake_by_ref();
            }
        }
        self.task = Some(task);
    }

    /// Gives the task a turn, for a caller who needs no `poll` to hear of it.
    pub(super) fn resume(&mut self, game: &mut G, answer: Option<&str>) -> Result<(), Failure> {
        let result = self.take_turn(game, answer);
        self.has_news = false;
        result
    }

    fn take_turn(&mut self, game: &mut G, answer: Option<&str>) -> Result<(), Failure> {
        let Some(task) = &mut self.task else { return Ok(()) };
        let output = match task.resume(self.commands, game, self.actor, answer) {
            Turn::Ended(output) => output,
            Turn::Paused { has_moved } => {
                self.has_news |= has_moved;
                return Ok(());
            }
        };
        let notice = task.notice.take();
        let result = output.map(|output| match output {
            TaskOutput::Handled(handled) => handled,
            TaskOutput::LoggedIn(actor) => {
                self.become_actor(actor);
                true
            }
        });
        self.end_task(game, &result);
        // The search is long over, so a task that declines has nobody to pass the line to.
        let declined = || Reason::Declined { message: notice }.into();
        self.report(game, result.and_then(|handled| handled.then_some(()).ok_or_else(declined)))
    }

    fn end_task(&mut self, game: &mut G, result: &Result<bool, Failure>) {
        self.has_news = false;
        if let Some(candidate) = self.task.take().and_then(|task| task.end()) {
            ignore_panic(|| game.after(self.actor, &candidate.command.info, result));
        }
    }

    /// Comes last in each call, so that the question is the last thing that the player reads. Says
    /// whether there was a new one.
    pub(super) fn put_question(&mut self, game: &mut G) -> bool {
        let question = self.task.as_mut().and_then(|task| task.running.question_mut());
        let Some(question) = question.filter(|question| !question.told) else { return false };
        question.told = true;
        ignore_panic(|| game.tell(self.actor, &question.text));
        true
    }
}
