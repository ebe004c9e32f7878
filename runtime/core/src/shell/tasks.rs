//! A shell's task, from its start to its end.

use std::any::Any;
use std::task::Waker;

use super::draft::Stage;
use super::stack::LineSource;
use super::{Connection, Player, ShellState};
use crate::dispatch::Paused;
use crate::failure::{Failure, Reason, panic_of};
use crate::notice::Notice;
use crate::task::{AnswerKind, Running, TaskOutput, Turn};
use crate::text::CleanLine;

impl Connection {
    pub fn has_task(&self) -> bool {
        self.task.is_some()
    }

    /// Starts a task of the host's own, or reports why there is none.
    pub fn launch(
        &mut self,
        player: &mut dyn Player,
        task: Result<Running, Failure>,
    ) -> Result<(), Failure> {
        self.begin_call();
        match task {
            Ok(running) => {
                self.adopt(Box::new(Paused::of_host(running)));
                self.take_turn(player, None);
                self.has_news = false;
            }
            Err(failure) => self.report(player, failure),
        }
        let result = self.failure.clone().map_or(Ok(()), Err);
        self.end_call(player, false);
        self.fault().and(result)
    }

    pub fn begin_login(&mut self, player: &mut dyn Player) {
        self.leave_actor(player);
        (self.logged_in, self.is_stopped) = (false, false);
        self.caller.own.aliases.begin_login();
    }

    pub fn set_actor(&mut self, player: &mut dyn Player, actor: &dyn Any) {
        self.leave_actor(player);
        self.become_actor(player, actor);
    }

    fn leave_actor(&mut self, player: &mut dyn Player) {
        if !self.queue.is_empty() {
            self.drop_queue(player, &LineSource::Typed);
        }
        self.cancel(player);
        self.pronouns.forget();
    }

    fn become_actor(&mut self, player: &mut dyn Player, actor: &dyn Any) {
        self.caller.own.aliases.end_login(player.become_actor(actor));
        self.logged_in = true;
        self.last_line.clear();
    }

    /// Drops the task, any question and the commands that wait. Says whether there were any.
    pub fn cancel(&mut self, player: &mut dyn Player) -> bool {
        let had_any =
            self.question.take().is_some() || self.task.is_some() || !self.queue.is_empty();
        self.awaits_late_secret |= self.state() == ShellState::AskingSecret;
        self.queue.pending.clear();
        self.end_task(player, &Err(Reason::Cancelled.into()));
        self.rescue_draft(player);
        self.held.clear();
        had_any
    }

    /// Takes over the task that a command has begun, and says whether there was one.
    pub(super) fn adopt_task(&mut self, player: &mut dyn Player, has_succeeded: bool) -> bool {
        let Some(mut task) = self.caller.task.take() else { return false };
        if has_succeeded {
            task.note_pause(player, self.table);
            self.adopt(task);
        } else {
            // A panic in `Game::after` has failed the line.
            self.task = Some(task);
            self.end_task(player, &Err(Reason::Cancelled.into()));
        }
        true
    }

    fn adopt(&mut self, task: Box<Paused>) {
        if let Some(host) = &self.waker {
            task.running.wake_with(host);
            if task.running.is_woken() {
                host.wake_by_ref();
            }
        }
        task.running.question().inspect(|question| self.draft.note_question(question.wants));
        self.task = Some(task);
    }

    /// Gives the task a turn for `poll`, and says whether the host should hear of it.
    pub(super) fn poll_task(&mut self, player: &mut dyn Player, host: &Waker) -> bool {
        let Some(Paused { running, .. }) = self.task.as_deref() else { return false };
        running.wake_with(host);
        // Some executors wake a task that yields only once they have their turn back. Until then,
        // a task that moves although it waits to be woken is still yielding.
        let is_early = !running.is_woken() && running.expects_waking();
        let (had_news, before) = (std::mem::take(&mut self.has_news), self.task_state());
        // Polled even if not woken, for futures that count on a frame loop to do so.
        self.take_turn(player, None);
        self.awaits_late_secret |=
            before == ShellState::AskingSecret && self.task_state() != before;
        let has_used_held = self.release_held(player);

        let is_woken = self.task.as_ref().is_some_and(|task| task.running.is_woken());
        let is_yielding = is_woken || is_early && self.has_news;
        self.has_news |= had_news;
        if self.task_state() != before || has_used_held || self.has_news && !is_yielding {
            self.has_news = false;
            return true;
        }
        if is_yielding && !is_woken {
            host.wake_by_ref();
        }
        false
    }

    /// Gives the task the answer to its question. The caller needs no `poll` to hear what comes of it.
    pub(super) fn answer(&mut self, player: &mut dyn Player, line: &str) {
        let is_text =
            self.task_question().is_some_and(|question| question.wants == AnswerKind::Text);
        if is_text {
            self.draft.add(line, self.settings.max_draft);
            self.draft.stage = Stage::Answered;
        }
        self.take_turn(player, Some(line));
        self.has_news = false;
    }

    /// Hands on the lines that came while the task awaited something else, as far as it is ready for them.
    /// Says whether there were any.
    fn release_held(&mut self, player: &mut dyn Player) -> bool {
        let held = self.held.len();
        while self.task_state() != ShellState::Waiting
            && let Some(text) = self.held.pop_front()
        {
            let line = CleanLine::trusted(&text);
            match self.task_question().map(|question| question.wants) {
                // It was typed as text, before "Save?" was asked, and so does not answer that.
                Some(wants) if wants != AnswerKind::Text && self.logged_in => {
                    self.tell(player, &Notice::Unsaved { text: &text, is_cut: false });
                }
                Some(_) => self.accept(player, line, &text),
                None if !self.logged_in => {
                    self.held.clear();
                    self.report(player, Reason::QueueDropped.into());
                }
                None if std::mem::take(&mut self.awaits_late_secret) => {
                    self.report(player, Reason::TooLate.into())
                }
                None => self.enqueue(player, line, &text, LineSource::Held),
            }
        }
        self.held.len() < held
    }

    fn take_turn(&mut self, player: &mut dyn Player, answer: Option<&str>) {
        let Some(task) = &mut self.task else { return };
        self.caller.is_busy = true;
        let (output, was_stopped) = match task.resume(player, self.table, &mut self.caller, answer)
        {
            Turn::Paused { has_moved } => {
                self.has_news |= has_moved;
                task.running
                    .question()
                    .inspect(|question| self.draft.note_question(question.wants));
                return self.conclude(player, Ok(()), &LineSource::Typed);
            }
            Turn::Ended(output) => (output, false),
            Turn::Stopped(failure) => (Err(failure), true),
        };

        // A question may have stood between a `nomask` command and what waited for it.
        self.caller.has_met_nomask |= task.command().is_some_and(|command| command.info.nomask);
        let notice = task.notice.take();
        let result = output.map(|output| match output {
            TaskOutput::Handled(handled) => handled,
            TaskOutput::LoggedIn(actor) => {
                self.become_actor(player, &*actor);
                true
            }
        });
        self.end_task(player, &result);
        let is_fault = result.as_ref().is_err_and(Failure::is_fault);
        // The search is long over, so a task that declines has nobody to pass the line to.
        let declined = || Reason::Declined { message: notice }.into();
        let result = result.and_then(|is_handled| is_handled.then_some(()).ok_or_else(declined));
        if result.is_err() {
            self.pronouns.forget();
        }
        self.conclude(player, result, &LineSource::Typed);
        match was_stopped || is_fault || self.draft.stage == Stage::Asked {
            true => self.rescue_draft(player),
            false => self.draft = Default::default(),
        }
    }

    /// The task is gone. It shows the player what they had written, and if they may still be writing, stops
    /// their lines from running.
    fn rescue_draft(&mut self, player: &mut dyn Player) {
        let mut draft = std::mem::take(&mut self.draft);
        // What a login asks is never shown, and after one that failed no line runs anyway.
        if !self.logged_in {
            return;
        }
        let is_writing = draft.stage != Stage::Idle;
        if is_writing {
            while let Some(line) = self.held.pop_front() {
                draft.add(&line, self.settings.max_draft);
            }
        }
        if let Some(text) = draft.text.strip_suffix('\n') {
            self.tell(player, &Notice::Unsaved { text, is_cut: draft.is_cut });
        }
        if is_writing {
            self.is_stopped = true;
            self.report(player, Reason::Stopped.into());
        }
    }

    fn end_task(&mut self, player: &mut dyn Player, result: &Result<bool, Failure>) {
        self.has_news = false;
        let Some(mut task) = self.task.take() else { return };
        if let Ok(true) = result {
            task.charge(player);
        }
        if let Some(command) = task.end()
            && let Some(panic) = panic_of(|| player.after(&command.info, result))
        {
            self.note(panic);
        }
    }

    /// Asks the player any question that is new, and says whether there was one.
    #[inline(never)]
    pub(super) fn put_question(&mut self, player: &mut dyn Player) -> bool {
        if self.question.is_some() && self.put_which(player) {
            return true;
        }
        let question = self.task.as_mut().and_then(|task| task.running.question_mut());
        let Some(question) = question.filter(|question| !question.told) else { return false };
        question.told = true;
        if let Some(panic) = panic_of(|| player.tell(&question.text)) {
            self.note(panic);
        }
        true
    }
}
