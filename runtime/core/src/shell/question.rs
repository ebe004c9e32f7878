//! "Which sword?": the question that a command has left open, and its next try.

use super::queue::Pending;
use super::run::{Finished, OfferedTo};
use super::stack::LineSource;
use super::{Connection, Player};
use crate::dispatch::Asked;
use crate::failure::{Failure, Reason, catch_panic_or, ignore_panic};
use crate::find::Completion;
use crate::resolve::{Viewer, World};
use crate::text::CleanLine;
use crate::things::{Answered, Reply};

pub(super) struct OpenQuestion {
    asked: Box<Asked>,
    is_told: bool,
}

/// A command whose question has been answered. It has been expanded and cut already.
pub(super) struct AnsweredCommand {
    asked: Box<Asked>,
    answered: Answered,
}

impl Connection {
    /// Keeps a command's question, unless something else has failed the line since.
    #[cold]
    pub(super) fn open_question(&mut self, asked: Box<Asked>, result: &Result<(), Failure>) {
        if result.as_ref().is_err_and(|failure| matches!(failure.reason(), Reason::Which { .. })) {
            self.question = Some(Box::new(OpenQuestion { asked, is_told: false }));
        }
    }

    /// Whether the command that has just failed did so by asking.
    pub(super) fn has_new_question(&self) -> bool {
        self.question.as_ref().is_some_and(|open| !open.is_told)
    }

    pub fn choices(&self) -> Vec<String> {
        self.question.as_ref().map(|open| open.asked.question.names()).unwrap_or_default()
    }

    /// Says whether the line was for the open question. Any other line drops that.
    pub(super) fn take_as_answer(&mut self, player: &mut dyn Player, line: CleanLine<'_>) -> bool {
        let Some(mut open) = self.question.take() else { return false };
        match open.asked.question.reply(line.words(), &self.settings.syntax) {
            Reply::Chosen(answered) => {
                self.queue.pending.push_front(Pending::Answered(Box::new(AnsweredCommand {
                    asked: open.asked,
                    answered,
                })));
            }
            Reply::Narrowed(left) => {
                let current = self.current_choices(player, &open.asked);
                if open.asked.question.narrow(left, &current) {
                    open.is_told = false;
                    self.question = Some(open);
                } else {
                    self.report(player, Reason::Interrupted.into());
                }
            }
            Reply::Refused => self.report(player, Reason::Cancelled.into()),
            Reply::Other => return false,
        }
        true
    }

    /// The choices that may be named again: the command is still the player's, and they are still in
    /// its scope.
    fn current_choices(&self, world: &dyn World, asked: &Asked) -> Vec<usize> {
        let (viewer, line) =
            (self.viewer_of_questions(world), CleanLine::trusted(&asked.question.line));
        let current = || {
            let (candidates, _) = viewer.candidates(line);
            let asker = asked.asker_among(&viewer, &candidates)?;
            Some(viewer.with_input(asker, line.text, |input| {
                asked.question.current(input, world.subject())
            }))
        };
        catch_panic_or(|_| None, current).unwrap_or_default()
    }

    /// The shell's own verbs ask nothing.
    fn viewer_of_questions<'a>(&self, world: &'a dyn World) -> Viewer<'a> {
        Viewer::new(world, self.table.base()).noting_ids()
    }

    /// Tries a command again from the start.
    #[cold]
    pub(super) fn run_answered(
        &mut self,
        player: &mut dyn Player,
        AnsweredCommand { asked, answered }: AnsweredCommand,
    ) {
        let viewer = self.viewer_of_questions(player);
        // If nothing at all takes the line now, dispatch says why.
        let is_replaced = || {
            let (candidates, _) = viewer.candidates(CleanLine::trusted(&answered.line));
            asked.asker_among(&viewer, &candidates).is_none()
                && candidates.iter().any(|it| !it.command.info.guard)
        };
        if catch_panic_or(|_| false, is_replaced) {
            return self.report(player, Reason::Interrupted.into());
        }
        self.pronouns = answered.pronouns;
        let (offer, source) = (OfferedTo::Again(&answered.pins), &LineSource::Typed);
        let command = Finished::new(&answered.line, &self.settings.syntax);
        let result = self.run_command(player, command, offer, source);
        self.conclude(player, result, source);
    }

    /// Says whether there was a new question to put.
    #[cold]
    pub(super) fn put_which(&mut self, player: &mut dyn Player) -> bool {
        // The player can answer only one, and a task cannot go on without its own.
        if self.task_question().is_some() {
            self.question = None;
        }
        let Some(open) = self.question.as_mut().filter(|open| !open.is_told) else { return false };
        open.is_told = true;
        let question = open.asked.question.reason().into();
        ignore_panic(|| player.tell_failure(&question));
        self.failure.get_or_insert(question);
        true
    }

    pub(super) fn complete_answer(
        &self,
        world: &dyn World,
        line: &str,
        end: usize,
    ) -> Vec<Completion> {
        let Some(OpenQuestion { asked, .. }) = self.question.as_deref() else { return Vec::new() };
        let (typed, current) = (line.trim_start(), self.current_choices(world, asked));
        let answers =
            asked.question.complete(typed, &current, &world.settings().syntax).into_iter();
        answers.map(|text| Completion { text, range: line.len() - typed.len()..end }).collect()
    }
}
