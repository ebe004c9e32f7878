//! What a caller gives to dispatch, and what it gets back.

use std::any::Any;
use std::cell::RefCell;

use super::{Asked, Paused};
use crate::args::Memory;
use crate::failure::Failure;
use crate::resolve::{Shown, Viewer, World};
use crate::table::{Command, Table};
use crate::text::CleanLine;

/// How a line is to be run.
#[derive(Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub table: &'static Table,
    /// What `it` means, if the line is a player's own.
    pub memory: Option<&'a Memory<'a>>,
    /// The line as the caller has checked it already.
    pub clean: Option<CleanLine<'a>>,
    /// Where replies go while a shadow is only asked for its consent.
    pub held_replies: Option<&'a RefCell<Vec<String>>>,
    /// The caller may know of a secret in the line that its command does not reveal.
    pub shown: Shown,
    /// False once a forcer, an object, a fallback action or a shadow has had a hand in the line.
    pub may_reach_nomask: bool,
    /// Whether a handler is running the line.
    pub is_nested: bool,
    /// Offers the line only to the objects' catch-alls that come before every other candidate. If they
    /// all let it pass, the line is `Ok`, [`Nobody`](TakenBy::Nobody) claims it, and it has no record.
    pub only_catch_alls: bool,
}

impl<'a> Origin<'a> {
    /// For a line of the player's own, or of the game's.
    #[inline]
    pub fn new(table: &'static Table) -> Self {
        Self {
            table,
            memory: None,
            clean: None,
            held_replies: None,
            shown: Shown::ALL,
            may_reach_nomask: true,
            is_nested: false,
            only_catch_alls: false,
        }
    }

    /// Whether the line may be offered to this command.
    #[inline]
    pub(super) fn may_reach(&self, command: &Command) -> bool {
        self.may_reach_nomask || !command.info.nomask
    }

    #[inline]
    pub(super) fn viewer(&self, world: &'a dyn World) -> Viewer<'a> {
        Viewer::new(world, self.table).with_memory(self.memory).noting_ids()
    }
}

/// A caller that outlasts the line, and so can keep a command that pauses.
#[derive(Default)]
pub(crate) struct Caller<Own: ?Sized = dyn Any> {
    /// Whether it has a task already, or one is having its turn. It runs one at a time.
    pub is_busy: bool,
    /// The task that the command began, once that has paused.
    pub task: Option<Box<Paused>>,
    /// The "Which sword?" that the line has failed with, if the player can answer that.
    pub asked: Option<Box<Asked>>,
    /// What kind of command its last line was for.
    pub taken_by: TakenBy,
    /// Whether the line, or one nested in it, was offered to a `nomask` command.
    pub has_met_nomask: bool,
    /// What it lends to the commands that know it.
    pub own: Own,
}

/// What came of a line.
pub(crate) struct Outcome {
    pub result: Result<(), Failure>,
    /// How much of it a log may show.
    pub shown: Shown,
}

/// What kind of command the line turned out to be for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum TakenBy {
    /// Nothing took it, and it names no global command.
    #[default]
    Nobody,
    /// A command took its arguments as free text.
    FreeText,
    Other,
}
