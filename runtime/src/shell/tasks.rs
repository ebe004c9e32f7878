//! A shell's task, from its start to its end.

use std::task::{Context, Poll};

use super::Shell;
use super::lines::quietly;
use crate::failure::contain;
use crate::task::{Ending, Running};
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
        self.launch(game, || Running::new(body, |result| result.map(|()| Ending::Handled(true))))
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
        self.launch(game, || Running::new(body, |result| result.map(Ending::LoggedIn)))
    }

    /// Lets a task go on that awaits something other than the shell, such as a timer.
    ///
    /// It is `Ready` when the task has moved, with the failure if it ended in one, which the
    /// player has been told. Otherwise it is `Pending`, also without a task, and `context` is woken
    /// when there is work. A frame loop can pass `Context::from_waker(Waker::noop())`.
    pub fn poll(&mut self, game: &mut G, context: &mut Context<'_>) -> Poll<Result<(), Failure>> {
        self.host.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        let Some(task) = &self.task else { return Poll::Pending };
        let (woken, before) = (task.watch(context.waker()), self.state());
        // Polled even if not woken, for futures that count on a frame loop to do so.
        let result = self.drive(game);
        self.put_question(game);
        if woken || self.state() != before { Poll::Ready(result) } else { Poll::Pending }
    }

    /// Drops the task without telling the player, and says whether there was one.
    pub fn cancel(&mut self, game: &mut G) -> bool {
        let had_task = self.task.is_some();
        self.end_task(game, &Err(Reason::Cancelled.into()));
        had_task
    }

    fn launch(&mut self, game: &mut G, make: impl FnOnce() -> Running<G>) -> Result<(), Failure> {
        let task = self.report(game, contain(|| Ok(Box::new(make()))))?;
        let result = self.adopt(game, task);
        self.put_question(game);
        result
    }

    pub(super) fn adopt(&mut self, game: &mut G, task: Box<Running<G>>) -> Result<(), Failure> {
        if let Some(host) = &self.host {
            task.watch(host);
        }
        self.task = Some(task);
        self.drive(game)
    }

    pub(super) fn drive(&mut self, game: &mut G) -> Result<(), Failure> {
        let Some(task) = &mut self.task else { return Ok(()) };
        let Poll::Ready(ending) = task.drive(self.commands, game, self.actor) else {
            return Ok(());
        };
        let notice = task.notice.take();
        let result = ending.map(|ending| match ending {
            Ending::Handled(handled) => handled,
            Ending::LoggedIn(actor) => {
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
        let Some(mut task) = self.task.take() else { return };
        let command = task.command.take();
        quietly(|| drop(task));
        if let Some((offer, _)) = command {
            quietly(|| game.after(self.actor, &offer.command.info, result));
        }
    }

    /// Comes last in each call, so that the question is the last thing that the player reads.
    pub(super) fn put_question(&mut self, game: &mut G) {
        let question = self.task.as_mut().and_then(|task| task.question_mut());
        if let Some(question) = question.filter(|question| !question.told) {
            question.told = true;
            quietly(|| game.tell(self.actor, &question.text));
        }
    }
}
