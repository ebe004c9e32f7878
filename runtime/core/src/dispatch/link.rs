//! What a shell lends to one command, and what the command leaves for it.

use std::cell::{Cell, RefCell};

use super::Paused;
use crate::aliases::Aliases;
use crate::resolve::Candidate;
use crate::text::CleanLine;
use crate::{Cx, Failure, Game, Reason};

pub(crate) struct ShellLink<G: Game> {
    pub aliases: RefCell<Aliases>,
    /// Whether a task is running, or the shell has one already. It runs one at a time.
    pub(super) is_busy: Cell<bool>,
    /// The task that the command began, once it has paused.
    task: RefCell<Option<Box<Paused<G>>>>,
    /// The lines of [`Cx::queue_input`].
    pub input: RefCell<Vec<String>>,
    /// How many of those the shell has room for.
    room: usize,
    /// Whether the line, or one nested in it, was offered to a `nomask` command.
    pub has_met_nomask: Cell<bool>,
}

impl<G: Game> ShellLink<G> {
    #[inline]
    pub fn new(aliases: Aliases, is_busy: bool, room: usize) -> Self {
        Self {
            aliases: RefCell::new(aliases),
            is_busy: Cell::new(is_busy),
            task: RefCell::new(None),
            input: RefCell::default(),
            room,
            has_met_nomask: Cell::new(false),
        }
    }

    #[inline]
    pub(super) fn has_task(&self) -> bool {
        self.task.borrow().is_some()
    }

    /// Whether the task is this command itself.
    pub(super) fn has_task_of(&self, candidate: &Candidate<G>) -> bool {
        let task = self.task.borrow();
        let started = task.as_ref().and_then(|task| task.command.as_ref());
        started.is_some_and(|it| {
            it.is_async && std::ptr::eq(&*it.candidate.command, &*candidate.command)
        })
    }

    /// Whether the command has left nothing for the shell.
    #[inline]
    pub fn is_unused(&mut self) -> bool {
        self.task.get_mut().is_none()
            && self.input.get_mut().capacity() == 0
            && !self.has_met_nomask.get()
    }

    pub(super) fn put_task(&self, task: Paused<G>) {
        self.task.replace(Some(Box::new(task)));
    }

    #[inline]
    pub fn take_task(&self) -> Option<Box<Paused<G>>> {
        self.task.take()
    }
}

impl<'a, G: Game> Cx<'a, G> {
    /// Has the actor's shell run each line of `text` as if they had typed it, with their aliases
    /// and their lag. The lines come right after this command, unless it fails.
    ///
    /// ```
    /// # use mudverb::prelude::*;
    /// # struct Realm { scripts: std::collections::HashMap<String, String> }
    /// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
    /// #[command(role = anyone)]
    /// fn exec(cx: &mut Cx<Realm>, name: &str) -> Result<(), Failure> {
    ///     let script = cx.game.scripts.get(name).ok_or("There is no such script.")?.clone();
    ///     cx.queue_input(&script)
    /// }
    /// ```
    ///
    /// Blank lines and the [dialect](crate::Syntax)'s comments are left out.
    ///
    /// # Errors
    ///
    /// When this is not a global command of a line that the player typed into a shell, a line is
    /// bad input, or there are more than [`Game::MAX_QUEUED_LINES`]. Then nothing is queued.
    pub fn queue_input(&mut self, text: &str) -> Result<(), Failure> {
        let shell = self.own_shell()?;
        let mut input = shell.input.borrow_mut();
        let mut lines = Vec::new();
        for typed in text.split(['\n', '\r']) {
            let line = CleanLine::new(typed, G::MAX_LINE)?;
            if line.words().is_empty() || G::SYNTAX.starts_comment(line.words()) {
                continue;
            }
            if input.len() + lines.len() >= shell.room {
                return Err(Reason::QueueFull { limit: G::MAX_QUEUED_LINES }.into());
            }
            lines.push(line.raw(typed).to_owned());
        }
        // Each will have a record of its own, which knows what may be shown of it.
        let state = self.call.state;
        if let Some(first) = lines.iter().find(|line| state.typed.contains(line.trim_end())) {
            state.note_nested(first, CleanLine::trusted(first).first_word(&G::SYNTAX).end);
        }
        input.append(&mut lines);
        Ok(())
    }

    /// What goes into a shell later runs as the player's own. So only code that could reach a
    /// `nomask` command gets it.
    pub(crate) fn own_shell(&self) -> Result<&'a ShellLink<G>, Failure> {
        let shell = self.call.state.origin.shell.filter(|_| self.call.may_reach_nomask());
        shell.ok_or_else(|| Reason::NeedsShell.into())
    }
}
