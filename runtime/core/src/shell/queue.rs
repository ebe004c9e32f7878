//! The commands that wait for their turn.

use std::collections::VecDeque;

use super::question::Answered;
use super::stack::Stack;

/// It keeps its buffers, so that a shell that is in use allocates nothing.
pub(super) struct Queue<Id> {
    pending: VecDeque<Pending<Id>>,
    /// How many lines commands have queued since the last typed one had its turn.
    pub queued_lines: usize,
    spare_lines: Vec<String>,
    spare_stack: Option<Box<Stack>>,
}

pub(super) enum Pending<Id> {
    /// A line of the player's, and how many commands it made when it came.
    Typed { line: String, commands: usize },
    /// A line that a command queued.
    Queued(String),
    /// What is left of a line that has begun.
    Begun(Box<Stack>),
    /// A command whose question has been answered.
    Answered(Box<Answered<Id>>),
}

impl<Id> Default for Queue<Id> {
    fn default() -> Self {
        Self {
            pending: VecDeque::new(),
            queued_lines: 0,
            spare_lines: Vec::new(),
            spare_stack: None,
        }
    }
}

impl<Id> Queue<Id> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn clear(&mut self) {
        self.pending.clear();
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Pending<Id>> {
        self.pending.iter_mut()
    }

    pub fn push_typed(&mut self, typed: &str, commands: usize) {
        let mut line = self.spare_lines.pop().unwrap_or_default();
        typed.clone_into(&mut line);
        self.pending.push_back(Pending::Typed { line, commands });
    }

    /// Puts what is left of a line first, if anything is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push_rest(&mut self, stack: Box<Stack>) {
        match stack.is_done() {
            true => self.recycle_stack(stack),
            false => self.pending.push_front(Pending::Begun(stack)),
        }
    }

    pub fn push_first(&mut self, pending: Pending<Id>) {
        self.pending.push_front(pending);
    }

    /// Puts a command's lines first.
    pub fn push_queued(&mut self, lines: Vec<String>) {
        self.queued_lines += lines.len();
        lines.into_iter().rev().for_each(|line| self.pending.push_front(Pending::Queued(line)));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Pending<Id>> {
        self.pending.pop_front()
    }

    #[inline]
    pub fn stack_of(&mut self, line: &str, may_split: bool) -> Box<Stack> {
        let mut stack = self.spare_stack.take().unwrap_or_default();
        stack.begin(line, may_split);
        stack
    }

    #[inline]
    pub fn recycle_stack(&mut self, stack: Box<Stack>) {
        self.spare_stack = Some(stack);
    }

    pub fn recycle_line(&mut self, line: String) {
        self.spare_lines.push(line);
    }
}
