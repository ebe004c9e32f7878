//! What a host calls, and what a line is for: an answer, a command now, or a command later.

use std::task::{Context, Poll};
use std::time::Duration;

use super::aliases::CANCEL;
use super::draft::Stage;
use super::queue::Pending;
use super::run::is_repeat;
use super::stack::LineSource;
use super::{Connection, Player, ShellState};
use crate::failure::{Failure, Reason, catch_panic};
use crate::notice::Notice;
use crate::task::AnswerKind;
use crate::text::{CleanLine, same};

/// A player who must wait longer than this is told so.
const SILENT_WAIT: Duration = Duration::from_secs(5);

impl Connection {
    pub fn input(&mut self, player: &mut dyn Player, typed: &str) -> Result<(), Failure> {
        self.begin_call();
        let has_moved = match CleanLine::new(typed, self.settings.max_line) {
            Ok(line) if self.is_free(player) => {
                self.commands_left -= 1;
                self.begin_line(player, line, line.raw(typed), LineSource::Typed);
                true
            }
            Ok(line) => {
                let waiting = self.queue.pending.len();
                self.accept(player, line, line.raw(typed));
                self.queue.pending.len() > waiting && !line.words().is_empty()
            }
            Err(failure) => {
                self.refuse(player, failure);
                false
            }
        };
        self.end_call(player, has_moved);
        self.fault()
    }

    pub fn poll(
        &mut self,
        player: &mut dyn Player,
        context: &mut Context<'_>,
    ) -> Poll<Result<(), Failure>> {
        self.waker.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        self.begin_call();
        let has_news = self.poll_task(player, context.waker());
        match self.end_call(player, has_news) || has_news {
            true => Poll::Ready(self.fault()),
            false => Poll::Pending,
        }
    }

    pub fn queue_file(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        let added = self.caller.own.queued.add(name, text, self.settings);
        added.map_err(|failure| failure.at(self.last_place.as_ref()))?;
        self.queue.push_queued(&mut self.caller.own.queued);
        Ok(())
    }

    pub fn has_waiting(&self) -> bool {
        !self.queue.is_empty() || !self.held.is_empty()
    }

    pub fn next_due(&self, player: &dyn Player) -> Option<Duration> {
        // If the clock panics, `poll` is the one to report it.
        self.waits_only_for_lag().then(|| lag_left(player).unwrap_or_default())
    }

    #[inline]
    fn waits_only_for_lag(&self) -> bool {
        !self.queue.is_empty() && self.logged_in && !self.is_asking() && !self.is_stopped
    }

    pub(super) fn begin_call(&mut self) {
        (self.failure, self.commands_left) = (None, self.commands_per_call);
    }

    /// Runs the commands that are due, and then asks any question, so that the player reads it last. Says
    /// whether there was either. `has_moved` if a command has run or been queued in this call.
    #[inline]
    pub(super) fn end_call(&mut self, player: &mut dyn Player, has_moved: bool) -> bool {
        let has_run = !self.queue.is_empty() && self.run_due(player, has_moved);
        let may_ask = self.question.is_some() || self.task.is_some();
        may_ask && self.put_question(player) || has_run
    }

    #[inline(never)]
    fn run_due(&mut self, player: &mut dyn Player, has_moved: bool) -> bool {
        let mut has_run = false;
        while self.waits_only_for_lag() {
            let lag = lag_left(player);
            let left = *lag.as_ref().unwrap_or(&Duration::ZERO);
            if left > SILENT_WAIT && (has_moved || has_run) {
                self.tell(player, &Notice::Waiting { left });
            }
            if !left.is_zero() || self.commands_left == 0 {
                break;
            }
            (has_run, self.commands_left) = (true, self.commands_left - 1);
            match lag {
                Ok(_) => self.run_next(player),
                Err(fault) => {
                    self.queue.pending.clear();
                    self.report(player, fault);
                }
            }
        }
        has_run
    }

    /// Whether the next line would be read as commands, and not be a task's or be turned away.
    pub(super) fn takes_commands(&self) -> bool {
        let is_for_task = self.task_question().is_some() || self.draft.stage != Stage::Idle;
        self.logged_in && !is_for_task && !self.is_stopped
    }

    /// Whether nothing stands before a line.
    fn is_free(&self, player: &dyn Player) -> bool {
        self.task.is_none()
            && self.question.is_none()
            && self.logged_in
            && !self.is_stopped
            && !self.awaits_late_secret
            && self.has_no_wait(player)
    }

    #[inline]
    pub(super) fn has_no_wait(&self, player: &dyn Player) -> bool {
        self.queue.is_empty()
            && self.commands_left > 0
            && matches!(lag_left(player), Ok(Duration::ZERO))
    }

    /// Takes a line that something stands before.
    pub(super) fn accept(&mut self, player: &mut dyn Player, line: CleanLine<'_>, raw: &str) {
        let wants = self.task_question().map(|question| question.wants);
        let is_writing = self.draft.stage != Stage::Idle;
        let is_cancel = match wants {
            // A text or a password that is only like it must arrive.
            Some(AnswerKind::Text | AnswerKind::Secret) => raw == CANCEL,
            None if is_writing => raw == CANCEL,
            _ => same(line.words(), CANCEL),
        };
        if is_cancel && self.state() != ShellState::LoggedOut {
            return self.cancel_by_player(player);
        } else if self.is_stopped {
            if !line.words().is_empty() {
                self.tell(player, &Notice::Unsaved { text: raw, is_cut: false });
            }
            return self.report(player, Reason::Stopped.into());
        } else if wants.is_none() && self.task.is_some() && (is_writing || !self.logged_in) {
            return self.hold(player, raw);
        }

        // Players press Enter at a prompt that has stalled, and then type their secret.
        let is_said = !line.words().is_empty() || wants == Some(AnswerKind::Secret);
        let is_late = is_said
            && std::mem::take(&mut self.awaits_late_secret)
            && wants != Some(AnswerKind::Secret);
        match wants {
            None if !self.logged_in => self.report(player, Reason::NotLoggedIn.into()),
            _ if is_late => self.refuse(player, Reason::TooLate.into()),
            Some(AnswerKind::Trimmed) => self.answer(player, line.words()),
            Some(AnswerKind::Text | AnswerKind::Secret) => self.answer(player, raw),
            None if self.take_as_answer(player, line) => {}
            None => self.enqueue(player, line, raw, LineSource::Typed),
        }
    }

    fn cancel_by_player(&mut self, player: &mut dyn Player) {
        // It is meant for "Which sword?", and not for a task that waits beside that.
        if self.question.take().is_none() {
            // They mean to give up their text, so it need not be shown, and nothing is locked.
            (self.draft, self.is_stopped) = Default::default();
            self.cancel(player);
            self.awaits_late_secret = false;
        }
        self.report(player, Reason::Cancelled.into());
    }

    /// Keeps a line until the task asks for one, or ends.
    fn hold(&mut self, player: &mut dyn Player, line: &str) {
        let settings = self.settings;
        let limit = if self.logged_in { settings.max_queued_lines } else { settings.max_stacked };
        let bytes = self.held.iter().map(String::len).sum::<usize>();
        if self.held.len() < limit && bytes < settings.max_draft {
            return self.held.push_back(line.to_owned());
        }
        if self.logged_in {
            self.tell(player, &Notice::Unsaved { text: line, is_cut: false });
        }
        self.report(player, Reason::QueueFull { limit: self.held.len() }.into());
    }

    /// Queues the line, if there is room for all the commands that it makes.
    pub(super) fn enqueue(
        &mut self,
        player: &mut dyn Player,
        line: CleanLine<'_>,
        raw: &str,
        source: LineSource,
    ) {
        let counted = match self.has_no_wait(player) {
            true => Ok(1),
            false => catch_panic(|| self.count_commands(player, line)),
        };
        match counted {
            Ok(commands) => self.queue.push_typed(raw, source, commands),
            Err(failure) => self.report(player, failure),
        }
    }

    fn count_commands(
        &mut self,
        player: &dyn Player,
        line: CleanLine<'_>,
    ) -> Result<usize, Failure> {
        let (settings, is_repeat) = (self.settings, is_repeat(line, &self.settings.syntax));
        let stack = self.queue.stack_of(
            if is_repeat { &self.last_line } else { line.text },
            LineSource::Typed,
            &settings.syntax,
        );
        let mut spare = std::mem::take(&mut self.queue.spare_scripts);
        let mut cutter = self.cutter(player, &mut spare);

        let (mut waiting, mut last_typed) = (0, None);
        for pending in &self.queue.pending {
            waiting += match pending {
                Pending::Line { commands: 0, .. } | Pending::Refused(_) => 0,
                Pending::Line { commands, .. } => *last_typed.insert(*commands),
                Pending::Answered(_) => 1,
                Pending::Begun(rest) => rest.count(&mut cutter).unwrap_or(1),
            };
        }
        // A line past the limits fails when its turn comes, unless an editor takes it.
        let own = last_typed
            .filter(|_| is_repeat)
            .unwrap_or_else(|| stack.count(&mut cutter).unwrap_or(1).max(1));
        drop(cutter);
        self.queue.spare_scripts = spare;
        self.queue.recycle_stack(stack);
        match waiting + own <= settings.max_stacked {
            true => Ok(own),
            false => Err(Reason::QueueFull { limit: settings.max_stacked }.into()),
        }
    }

    /// Turns a line away. A task's question is put again, and one about things is dropped.
    #[cold]
    fn refuse(&mut self, player: &mut dyn Player, failure: Failure) {
        if let Some(question) = self.task.as_mut().and_then(|it| it.running.question_mut()) {
            question.told = false;
        }
        self.question = None;
        self.pronouns.forget();
        self.report(player, failure);
    }
}

#[inline]
fn lag_left(player: &dyn Player) -> Result<Duration, Failure> {
    catch_panic(|| Ok(player.lag_left()))
}
