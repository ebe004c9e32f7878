//! The commands that wait for their turn.

use std::collections::VecDeque;
use std::sync::Arc;

use super::question::AnsweredCommand;
use super::script::Spare;
use super::stack::{LineSource, Stack};
use crate::failure::{Failure, FileLine, Reason};
use crate::settings::Settings;
use crate::text::CleanLine;
use crate::text::syntax::Syntax;

/// It keeps its buffers, so that a shell that is in use allocates nothing.
#[derive(Default)]
pub(super) struct Queue {
    pub pending: VecDeque<Pending>,
    pub spare_scripts: Spare,
    spare_lines: Vec<String>,
    #[allow(clippy::vec_box, reason = "they go back into `Pending`, which must stay small")]
    spare_stacks: Vec<Box<Stack>>,
}

pub(super) enum Pending {
    /// A line that has not begun. `commands` is how many of the player's own it made when it came.
    Line { text: String, source: LineSource, commands: usize },
    /// A line of a file that is bad input.
    Refused(Failure),
    /// What is left of a line that has begun.
    Begun(Box<Stack>),
    /// A command whose question has been answered.
    Answered(Box<AnsweredCommand>),
}

/// The lines that a command has queued. They come next if it succeeds.
#[derive(Default)]
pub(super) struct Queued {
    pub lines: Vec<Pending>,
    /// How many more there have been since the last typed line had its turn.
    pub earlier: usize,
}

impl Queue {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn push_typed(&mut self, typed: &str, source: LineSource, commands: usize) {
        let mut text = self.spare_lines.pop().unwrap_or_default();
        typed.clone_into(&mut text);
        self.pending.push_back(Pending::Line { text, source, commands });
    }

    /// Puts what is left of a line first, if anything is.
    #[inline]
    pub fn push_rest(&mut self, stack: Box<Stack>) {
        match stack.is_done() {
            true => self.recycle_stack(stack),
            false => self.pending.push_front(Pending::Begun(stack)),
        }
    }

    /// Puts the queued lines first.
    #[inline]
    pub fn push_queued(&mut self, queued: &mut Queued) {
        queued.earlier += queued.lines.len();
        while let Some(line) = queued.lines.pop() {
            self.pending.push_front(line);
        }
    }

    pub fn stack_of(&mut self, line: &str, source: LineSource, syntax: &Syntax) -> Box<Stack> {
        let mut stack = self.spare_stacks.pop().unwrap_or_default();
        stack.begin(line, source, syntax, &mut self.spare_scripts);
        stack
    }

    pub fn recycle_stack(&mut self, stack: Box<Stack>) {
        self.spare_stacks.push(stack);
    }

    pub fn recycle_line(&mut self, line: String) {
        self.spare_lines.push(line);
    }
}

impl Queued {
    /// Adds the lines of a file, without blank ones and comments. If they are too many, it adds none.
    pub fn add(&mut self, name: &str, text: &str, settings: &Settings) -> Result<(), Failure> {
        // One line with no name is no file, and its failure needs no place.
        let file =
            (!name.is_empty() || text.contains(['\n', '\r'])).then(|| Arc::<str>::from(name));
        let before = self.lines.len();
        for (number, typed) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let place = file.clone().map(|file| FileLine { file, number });
            let line = match CleanLine::new(typed, settings.max_line) {
                Ok(line)
                    if line.words().is_empty() || settings.syntax.starts_comment(line.words()) =>
                {
                    continue;
                }
                Ok(line) => {
                    let text = line.raw(typed).to_owned();
                    Pending::Line { text, source: LineSource::Queued(place), commands: 0 }
                }
                Err(failure) => Pending::Refused(failure.at(place.as_ref())),
            };
            if self.earlier + self.lines.len() >= settings.max_queued_lines {
                self.lines.truncate(before);
                return Err(Reason::QueueFull { limit: settings.max_queued_lines }.into());
            }
            self.lines.push(line);
        }
        Ok(())
    }
}
