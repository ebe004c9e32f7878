//! A shell's task, from its start to its end.

use std::task::Waker;

use super::{Shell, ShellState};
use crate::dispatch::Paused;
use crate::failure::{catch_panic, panic_of};
use crate::task::{Running, TaskOutput, Turn};
use crate::{Failure, Game, Reason, Task};

impl<G: Game> Shell<G> {
    /// Starts a task of the host's own, such as a survey. No role or hook applies to it.
    ///
    /// # Errors
    ///
    /// When the shell has a task already, or this one fails at once. The player has seen the error.
    pub fn start<F>(&mut self, game: &mut G, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<(), Failure>> + Send + 'static,
    {
        self.launch(game, || {
            Running::new(body, |result| result.map(|()| TaskOutput::Handled(true)))
        })
    }

    /// Starts a task that decides whom the shell acts for, cancelling any other.
    ///
    /// No line runs as a command until it returns an actor. If that is another actor, the aliases
    /// from before the login are gone. If it fails, panics or is cancelled, the shell is
    /// [`LoggedOut`](crate::ShellState::LoggedOut).
    ///
    /// # Errors
    ///
    /// When the task fails at once. The player has seen the error.
    pub fn login<F>(&mut self, game: &mut G, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<G::Id, Failure>> + Send + 'static,
    {
        self.leave_actor(game);
        self.logged_in = false;
        self.aliases.begin_login();
        self.launch(game, || Running::new(body, |result| result.map(TaskOutput::LoggedIn)))
    }

    /// Drops the task, any question and the commands that wait, without telling the player. Says
    /// whether there were any.
    pub fn cancel(&mut self, game: &mut G) -> bool {
        let had_any =
            self.question.take().is_some() || self.task.is_some() || !self.queue.is_empty();
        self.awaits_late_secret |= self.state() == ShellState::AskingSecret;
        self.queue.clear();
        self.end_task(game, &Err(Reason::Cancelled.into()));
        had_any
    }

    fn launch(&mut self, game: &mut G, make: impl FnOnce() -> Running<G>) -> Result<(), Failure> {
        self.failure = None;
        let made =
            if self.task.is_some() { Err(Reason::Busy.into()) } else { catch_panic(|| Ok(make())) };
        match made {
            Ok(running) => {
                self.adopt(Box::new(Paused::of_host(running)));
                self.resume(game, None);
            }
            Err(failure) => self.report(game, failure),
        }
        let result = self.failure.clone().map_or(Ok(()), Err);
        self.run_due(game);
        self.put_question(game);
        self.fault().and(result)
    }

    pub(super) fn adopt(&mut self, task: Box<Paused<G>>) {
        if let Some(host) = &self.waker {
            task.running.wake_with(host);
            if task.running.is_woken() {
                host.wake_by_ref();
            }
        }
        self.task = Some(task);
    }

    /// Gives the task a turn for [`poll`](Self::poll), and says whether the host should hear of it.
    pub(super) fn poll_task(&mut self, game: &mut G, host: &Waker) -> bool {
        let Some(Paused { running, .. }) = self.task.as_deref() else { return false };
        running.wake_with(host);
        // Some executors wake a task that yields only once they have their turn back. Until then,
        // a task that moves although it waits to be woken is still yielding.
        let is_early = !running.is_woken() && running.expects_waking();
        let (had_news, before) = (std::mem::take(&mut self.has_news), self.task_state());
        // Polled even if not woken, for futures that count on a frame loop to do so.
        self.take_turn(game, None);
        self.awaits_late_secret |=
            before == ShellState::AskingSecret && self.task_state() != before;
        let is_woken = self.task.as_ref().is_some_and(|task| task.running.is_woken());
        let is_yielding = is_woken || is_early && self.has_news;
        self.has_news |= had_news;
        if self.task_state() != before || self.has_news && !is_yielding {
            self.has_news = false;
            return true;
        }
        if is_yielding && !is_woken {
            host.wake_by_ref();
        }
        false
    }

    /// Gives the task a turn, for a caller who needs no `poll` to hear of it.
    pub(super) fn resume(&mut self, game: &mut G, answer: Option<&str>) {
        self.take_turn(game, answer);
        self.has_news = false;
    }

    fn take_turn(&mut self, game: &mut G, answer: Option<&str>) {
        let mut link = self.lend();
        let turn =
            self.task.as_mut().map(|it| it.resume(self.commands, game, self.actor, &link, answer));
        self.aliases = link.aliases.take();
        let result = match turn {
            Some(Turn::Ended(output)) => {
                // A question may have stood between a `nomask` command and what waited for it.
                *link.has_met_nomask.get_mut() |=
                    self.task.as_ref().is_some_and(|it| it.is_nomask());
                self.finish_task(game, output)
            }
            turn => {
                self.has_news |= matches!(turn, Some(Turn::Paused { has_moved: true }));
                Ok(())
            }
        };
        self.conclude(game, &mut link, result, false, None);
    }

    fn finish_task(
        &mut self,
        game: &mut G,
        output: Result<TaskOutput<G::Id>, Failure>,
    ) -> Result<(), Failure> {
        let notice = self.task.as_mut().and_then(|task| task.notice.take());
        let result = output.map(|output| match output {
            TaskOutput::Handled(handled) => handled,
            TaskOutput::LoggedIn(actor) => {
                self.become_actor(actor);
                true
            }
        });
        self.end_task(game, &result);
        // The search is long over, so a task that declines has nobody to pass the line to.
        result?.then_some(()).ok_or_else(|| Reason::Declined { message: notice }.into())
    }

    pub(super) fn end_task(&mut self, game: &mut G, result: &Result<bool, Failure>) {
        self.has_news = false;
        let Some(mut task) = self.task.take() else { return };
        if let Ok(true) = result {
            task.spend(self.commands, game, self.actor);
        }
        if let Some(candidate) = task.end() {
            let panic = panic_of(|| game.after(self.actor, &candidate.command.info, result));
            panic.into_iter().for_each(|panic| self.note(panic));
        }
    }

    /// Comes last in each call, so that the question is the last thing that the player reads. Says
    /// whether there was a new one.
    #[inline]
    pub(super) fn put_question(&mut self, game: &mut G) -> bool {
        if self.question.is_some() && self.put_which(game) {
            return true;
        }
        let question = self.task.as_mut().and_then(|task| task.running.question_mut());
        let Some(question) = question.filter(|question| !question.told) else { return false };
        question.told = true;
        let tell = || game.tell(self.actor, &question.text);
        panic_of(tell).into_iter().for_each(|panic| self.note(panic));
        true
    }
}
