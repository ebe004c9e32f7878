//! What a shell does with a line.

use super::aliases::REPEAT;
use super::expansion::Expansion;
use super::verbs::own_verb;
use super::{Shell, ShellState};
use crate::dispatch::Origin;
use crate::failure::contain;
use crate::resolve::{Chain, Viewer};
use crate::task::Dock;
use crate::text::{Line, Word, same};
use crate::{Failure, Game, Reason};

impl<G: Game> Shell<G> {
    /// Runs a line, or gives it to the task that asked for one.
    ///
    /// # Errors
    ///
    /// The line's first failure, for the host's log. The player has been told of each through
    /// [`Game::tell_failure`], except that a blank line passes in silence.
    pub fn input(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        let result = match Line::clean(line, G::MAX_LINE) {
            Ok(line) => self.accept(game, line.words()),
            Err(failure) => {
                if let Some(question) = self.task.as_mut().and_then(|task| task.question_mut()) {
                    question.told = false;
                }
                self.report(game, Err(failure))
            }
        };
        self.put_question(game);
        result
    }

    fn accept(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        if self.task.is_some() && same(line, Self::CANCEL) {
            self.cancel(game);
            return self.report(game, Err(Reason::Cancelled.into()));
        }
        match &mut self.task {
            Some(task) if task.question().is_some() => {
                task.answer(line);
                self.drive(game)
            }
            _ if self.logged_in => self.run_line(game, line),
            Some(_) => self.report(game, Err(Reason::Busy.into())),
            None => self.report(game, Err(Reason::NotLoggedIn.into())),
        }
    }

    fn run_line(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        let verb = Word::of(line).text();
        if line == REPEAT || own_verb(verb).is_some() || self.expands(line) {
            // An editor must get its text as typed.
            let caught =
                self.docked(game, |origin, game| origin.dispatch_to_catch_alls(game, line));
            if caught? {
                return Ok(());
            }
        }
        if line.is_empty() {
            return self.run_command(game, line);
        }
        // The buffer is kept, so that remembering a line allocates nothing.
        let mut last = std::mem::take(&mut self.last_line);
        if line != REPEAT || self.game_has(game, REPEAT) {
            last.clear();
            last.push_str(line);
        }
        let result = if last.is_empty() {
            self.report(game, Err(Reason::NothingToRepeat.into()))
        } else if self.expands(&last) {
            self.run_stack(game, &last)
        } else {
            self.run_command(game, &last)
        };
        self.last_line = last;
        result
    }

    fn expands(&self, line: &str) -> bool {
        line.contains(';') || self.aliases.get(Word::of(line).text()).is_some()
    }

    fn run_stack(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        // A pass that runs nothing, so that a line past the limits is refused whole.
        let mut rehearsal = Expansion::new(line);
        while self.next_command(game, &mut rehearsal)?.is_some() {}

        let mut expansion = Expansion::new(line);
        let mut result = Ok(());
        loop {
            match self.next_command(game, &mut expansion) {
                Ok(Some(_))
                    if matches!(self.state(), ShellState::Asking | ShellState::AskingSecret) =>
                {
                    return result.and(self.report(game, Err(Reason::StackDropped.into())));
                }
                Ok(Some(command)) => result = result.and(self.run_command(game, &command)),
                end => return result.and(end.map(drop)),
            }
        }
    }

    fn next_command(
        &self,
        game: &mut G,
        expansion: &mut Expansion,
    ) -> Result<Option<String>, Failure> {
        let next = contain(|| expansion.next(&self.viewer(game), &self.aliases));
        self.report(game, next)
    }

    fn run_command(&mut self, game: &mut G, command: &str) -> Result<(), Failure> {
        if let Some(result) = self.run_own_verb(game, command) {
            return self.report(game, result);
        }
        self.docked(game, |origin, game| origin.dispatch(game, command))
    }

    /// Dispatches with room for a task, and runs the task if one began.
    fn docked<T>(
        &mut self,
        game: &mut G,
        dispatch: impl FnOnce(Origin<'_, G>, &mut G) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let dock = Dock::new(self.task.is_some());
        let result = dispatch(Origin::new(self.commands, self.actor, Some(&dock)), game);
        let result = self.report(game, result);
        let adopted = dock.into_task().map_or(Ok(()), |task| self.adopt(game, task));
        result.and_then(|value| adopted.map(|()| value))
    }

    pub(super) fn viewer<'v>(&self, game: &'v G) -> Viewer<'v, G> {
        Viewer::new(self.commands, game, Chain::of(self.actor))
    }

    /// Tells the player of a failure, and passes the result on.
    pub(super) fn report<T>(&self, game: &mut G, result: Result<T, Failure>) -> Result<T, Failure> {
        result.inspect_err(|failure| {
            if *failure.reason() != Reason::Empty {
                quietly(|| game.tell_failure(self.actor, failure));
            }
        })
    }
}

/// Calls a hook whose panic there is nobody left to tell.
pub(super) fn quietly(hook: impl FnOnce()) {
    drop(contain(|| {
        hook();
        Ok(())
    }));
}
