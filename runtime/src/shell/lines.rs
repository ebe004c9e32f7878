//! What a shell does with a line.

use super::aliases::REPEAT;
use super::expansion::{Expansion, holds_nomask};
use super::verbs::own_verb;
use super::{Shell, ShellState};
use crate::dispatch::{Origin, TaskSlot};
use crate::failure::{catch_panic, ignore_panic};
use crate::resolve::{Chain, RolePanic, Viewer};
use crate::task::Answer;
use crate::text::{CleanLine, same};
use crate::{Failure, Game, Reason};

impl<G: Game> Shell<G> {
    /// Runs a line, or gives it to the task that asked for one.
    ///
    /// # Errors
    ///
    /// The line's first failure, for the host's log. The player has been told of each through
    /// [`Game::tell_failure`], except that a blank line passes in silence.
    pub fn input(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        let result = match CleanLine::new(line, G::MAX_LINE) {
            Ok(clean) => self.accept(game, clean, clean.raw(line)),
            Err(failure) => {
                if let Some(question) = self.task.as_mut().and_then(|it| it.running.question_mut())
                {
                    question.told = false;
                }
                self.report(game, Err(failure))
            }
        };
        self.put_question(game);
        result
    }

    fn accept(&mut self, game: &mut G, line: CleanLine<'_>, raw: &str) -> Result<(), Failure> {
        let wants = self.task.as_ref().map(|task| task.running.question().map(|it| it.wants));
        // A text or a password that is only like it must arrive.
        let is_cancel = || match wants {
            Some(Some(Answer::Text | Answer::Secret)) => raw == Self::CANCEL,
            _ => same(line.words(), Self::CANCEL),
        };
        if wants.is_some() && is_cancel() {
            self.cancel(game);
            return self.report(game, Err(Reason::Cancelled.into()));
        }
        match wants {
            Some(Some(Answer::Trimmed)) => self.resume(game, Some(line.words())),
            Some(Some(Answer::Text | Answer::Secret)) => self.resume(game, Some(raw)),
            _ if self.logged_in => self.run_line(game, line, raw),
            Some(None) => self.report(game, Err(Reason::Busy.into())),
            None => self.report(game, Err(Reason::NotLoggedIn.into())),
        }
    }

    fn run_line(&mut self, game: &mut G, line: CleanLine<'_>, raw: &str) -> Result<(), Failure> {
        let first = line.first_word(&G::SYNTAX);
        let is_repeat = same(line.words(), REPEAT) || same(&line.text[first.start..], REPEAT);
        let (is_own_verb, mut expands) = (own_verb(first.text()).is_some(), self.expands(line));
        // An editor must get its text as typed.
        if (is_repeat || is_own_verb || expands) && self.offer_to_catch_alls(game, line, raw)? {
            return Ok(());
        }
        if line.words().is_empty() {
            return self.run_command(game, raw);
        }
        // The buffer is kept, so that remembering a line allocates nothing.
        let mut last = std::mem::take(&mut self.last_line);
        if is_repeat && !self.game_has(game, REPEAT) {
            expands = self.expands(CleanLine::trusted(&last));
        } else {
            last.clear();
            last.push_str(raw);
        }
        let result = if last.is_empty() {
            self.report(game, Err(Reason::NothingToRepeat.into()))
        } else if expands {
            self.run_stack(game, &last)
        } else {
            self.run_command(game, &last)
        };
        self.last_line = last;
        result
    }

    /// Says whether one took the line. None may see a line that holds a `nomask` command.
    fn offer_to_catch_alls(
        &mut self,
        game: &mut G,
        line: CleanLine<'_>,
        raw: &str,
    ) -> Result<bool, Failure> {
        let may_offer = self.look(game, |viewer| {
            let has_catch_all = viewer.candidates(line).0.iter().any(|it| it.is_object_catch_all());
            Ok(has_catch_all && !holds_nomask(viewer, &self.aliases, line))
        })?;
        match may_offer {
            true => self.with_task_slot(game, |origin, game| {
                origin.dispatch_to_catch_alls(game, raw, true)
            }),
            false => Ok(false),
        }
    }

    fn expands(&self, line: CleanLine<'_>) -> bool {
        G::SYNTAX.separator.is_some_and(|separator| line.words().contains(separator))
            || self.aliases.get(line.first_word(&G::SYNTAX).text()).is_some()
    }

    fn run_stack(&mut self, game: &mut G, line: &str) -> Result<(), Failure> {
        // A pass that runs nothing, so that a line past the limits is refused whole.
        let mut rehearsal = Expansion::new(line);
        while self.next_command(game, &mut rehearsal)?.is_some() {
            rehearsal.take_offer();
        }

        let mut expansion = Expansion::new(line);
        let mut result = Ok(());
        loop {
            match self.next_command(game, &mut expansion) {
                Ok(Some(_))
                    if matches!(self.state(), ShellState::Asking | ShellState::AskingSecret) =>
                {
                    return result.and(self.report(game, Err(Reason::StackDropped.into())));
                }
                Ok(Some(command)) => {
                    result = result.and(self.run_stacked(game, &command, &mut expansion));
                }
                end => return result.and(end.map(drop)),
            }
        }
    }

    fn run_stacked(
        &mut self,
        game: &mut G,
        command: &str,
        expansion: &mut Expansion,
    ) -> Result<(), Failure> {
        let offered = expansion.offer().map(|text| {
            self.with_task_slot(game, |origin, game| {
                origin.dispatch_to_catch_alls(game, text, false)
            })
        });
        match offered {
            None | Some(Ok(false)) => self.run_command(game, command),
            Some(result) => {
                expansion.take_offer();
                result.map(drop)
            }
        }
    }

    fn next_command(
        &self,
        game: &mut G,
        expansion: &mut Expansion,
    ) -> Result<Option<String>, Failure> {
        self.look(game, |viewer| expansion.next(viewer, &self.aliases))
    }

    fn run_command(&mut self, game: &mut G, command: &str) -> Result<(), Failure> {
        if let Some(result) = self.run_own_verb(game, command) {
            return self.report(game, result);
        }
        self.with_task_slot(game, |origin, game| origin.dispatch(game, command))
    }

    /// Dispatches with room for a task, and takes the task over if one paused.
    fn with_task_slot<T>(
        &mut self,
        game: &mut G,
        dispatch: impl FnOnce(Origin<'_, G>, &mut G) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let slot = TaskSlot::new(self.task.is_some());
        let result = dispatch(Origin::new(self.commands, self.actor, Some(&slot)), game);
        if let Some(task) = slot.take() {
            self.adopt(task);
            match result {
                Ok(_) => self
                    .task
                    .iter_mut()
                    .for_each(|it| it.note_pause(self.commands, game, self.actor)),
                // A panic in `Game::after` has failed the line.
                Err(_) => drop(self.cancel(game)),
            }
        }
        self.report(game, result)
    }

    /// Asks a question of the world as the actor sees it.
    fn look<T>(
        &self,
        game: &mut G,
        question: impl FnOnce(&Viewer<'_, G>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let role_panic = RolePanic::default();
        let answer = catch_panic(|| {
            question(&Viewer::new(self.commands, game, Chain::of(self.actor), &role_panic))
        });
        self.report(game, answer)
    }

    /// Tells the player of a failure, and passes the result on.
    pub(super) fn report<T>(&self, game: &mut G, result: Result<T, Failure>) -> Result<T, Failure> {
        result.inspect_err(|failure| {
            if *failure.reason() != Reason::Empty {
                ignore_panic(|| game.tell_failure(self.actor, failure));
            }
        })
    }
}
