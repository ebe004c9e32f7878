//! Says what the player has typed, to a log or back to them, without what may be a password.

use super::aliases::CANCEL;
use super::cut::Cutter;
use super::queue::Pending;
use super::run::is_repeat;
use super::script::Script;
use super::stack::{LineSource, Stack};
use super::{Connection, Player};
use crate::failure::{Failure, Reason, catch_panic_or};
use crate::resolve::World;
use crate::text::{CleanLine, echo, same};

/// How many dropped commands a message names.
const NAMED: usize = 10;

impl Connection {
    /// As much of a typed line as a log may show.
    pub fn shown<'l>(&self, world: &dyn World, typed: &'l str) -> &'l str {
        let line = match CleanLine::new(typed, world.settings().max_line) {
            Ok(line) if self.takes_commands() && !self.expects_secret() => line,
            _ => return "",
        };
        let (words, mut script, mut end) = (line.words(), Script::default(), 0);
        if is_repeat(line, &world.settings().syntax) || same(words, CANCEL) {
            return words;
        }
        script.set_typed(words, &self.settings.syntax);
        let show = || {
            self.cutter(world, &mut Vec::new())
                .show_each(&script, 0, &mut |at, it| end = at + it.len())
        };
        if catch_panic_or(|_| false, show) { words } else { &words[..end] }
    }

    pub fn is_private(&self, world: &dyn World, typed: &str) -> bool {
        let may_be_secret =
            self.expects_secret() || !self.logged_in && self.task_question().is_none();
        let is_too_long = typed.trim_end_matches(['\r', '\n']).len() > world.settings().max_line;
        let holds_secret = || {
            let mut script = Script::default();
            script.set_typed(typed, &self.settings.syntax);
            self.cutter(world, &mut Vec::new()).holds_secret(&script)
        };
        may_be_secret || is_too_long || catch_panic_or(|_| true, holds_secret)
    }

    /// Drops what is left of one line, and says what that was.
    #[cold]
    pub(super) fn drop_rest(&mut self, player: &mut dyn Player, stack: Box<Stack>) {
        let source = stack.source.clone();
        self.report_dropped(player, Reason::StackDropped, &[Pending::Begun(stack)], &source);
    }

    /// The same for every command that waits. `source` is that of the command that drops them.
    #[cold]
    pub(super) fn drop_queue(&mut self, player: &mut dyn Player, source: &LineSource) {
        let mut dropped = Vec::new();
        while let Some(pending) = self.queue.pending.pop_front() {
            dropped.push(pending);
        }
        self.report_dropped(player, Reason::QueueDropped, &dropped, source);
    }

    fn report_dropped(
        &mut self,
        player: &mut dyn Player,
        reason: Reason,
        dropped: &[Pending],
        source: &LineSource,
    ) {
        self.put_question(player);
        let names = self.look(player, |cutter| Ok(names(cutter, dropped))).unwrap_or_default();
        self.report(player, Failure::from(reason).dropping(names).at(source.place()));
    }
}

fn names(cutter: &mut Cutter<'_>, dropped: &[Pending]) -> Vec<String> {
    let (mut names, mut is_whole) = (Vec::new(), dropped.len() <= NAMED);
    for pending in dropped.iter().take(NAMED) {
        let mut name = |_, command: &str| names.push(echo(command.trim_start()));
        is_whole &= match pending {
            Pending::Begun(stack) => stack.show_each(cutter, &mut name),
            Pending::Line { text, source, .. } => {
                let mut stack = Stack::default();
                stack.begin(text, source.clone(), cutter.viewer.syntax(), &mut Vec::new());
                stack.show_each(cutter, &mut name)
            }
            Pending::Refused(_) | Pending::Answered(_) => false,
        };
    }
    if names.len() > NAMED || !is_whole && !names.is_empty() {
        names.truncate(NAMED);
        names.push("…".to_owned());
    }
    names
}
