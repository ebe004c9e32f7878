//! A task's later turns. It is cancelled when something that held as it paused no longer holds as
//! it resumes, so what it did itself never cancels it.

use std::cell::Cell;
use std::sync::PoisonError;

use super::call::{Call, Holder};
use super::line_state::LineState;
use super::paused::{Condition, Paused, Started};
use super::{Origin, ShellLink, unresolved};
use crate::args::parameter::Kept;
use crate::args::{Memory, Reading, Rereading};
use crate::failure::{catch_panic, catch_panic_or, ignore_panic};
use crate::resolve::Candidate;
use crate::shadow::{Snapshot, is_shadowed};
use crate::task::Turn;
use crate::{AnyCommand, Commands, Cx, Failure, Game, Reason};

impl<G: Game> Paused<G> {
    /// Notes what holds now. The shell calls this when the line that began the task is over, since
    /// the command that ran it may have had more to do.
    pub fn note_pause(&mut self, commands: &Commands<G>, game: &mut G, actor: G::Id) {
        // Otherwise a player could strike, and then cancel at the question.
        if self.running.has_reached_world {
            self.spend(commands, game, actor);
        }
        if let Some(started) = &mut self.command {
            drop(started.review(commands, game, actor, false));
        }
    }

    /// Gives the task a turn, and first the answer to its question if there is one.
    pub fn resume(
        &mut self,
        commands: &Commands<G>,
        game: &mut G,
        actor: G::Id,
        shell: &ShellLink<G>,
        answer: Option<&str>,
    ) -> Turn<G> {
        // A frame loop polls a task that nothing has woken. That is no resuming until it asks for
        // the world.
        let is_resuming = answer.is_some() || self.running.is_woken();
        let Self { running, command, notice } = self;
        let mut is_checked = false;
        let mut check = |game: &mut G, command: &mut Option<Started<G>>| match command {
            Some(started) if !std::mem::replace(&mut is_checked, true) => {
                started.review(commands, game, actor, true)
            }
            _ => Ok(()),
        };
        if is_resuming && let Err(failure) = check(game, command) {
            return Turn::Ended(Err(failure));
        }
        answer.into_iter().for_each(|answer| running.answer(answer));
        let turn = running.turn(&mut |job| {
            check(game, command)?;
            let memory = command.as_ref().map(|it| Memory::new(&it.referents, false));
            let mut origin = Origin::new(commands, actor, Some(shell)).with(memory.as_ref());
            origin.may_reach_nomask = command.as_ref().is_none_or(|it| it.may_reach_nomask);
            let state = LineState::trusted(&origin, command.as_ref().map_or("", |it| &it.line));
            job(&mut Call::new(&state, command.as_ref().map(|it| &it.candidate)).cx(game));
            *notice = state.notice().or(notice.take());
            Ok(())
        });
        if is_checked && matches!(turn, Turn::Paused { .. }) {
            self.note_pause(commands, game, actor);
        }
        turn
    }
}

impl<G: Game> Started<G> {
    /// Asks again all that let the command start. When resuming, what is not excused must hold.
    fn review(
        &mut self,
        commands: &Commands<G>,
        game: &mut G,
        actor: G::Id,
        is_resuming: bool,
    ) -> Result<(), Failure> {
        let memory = Memory::new(&self.referents, false);
        let origin = Origin { may_reach_nomask: false, ..Origin::new(commands, actor, None) };
        let origin = origin.with(Some(&memory));
        let state = &LineState::trusted(&origin, &self.line);
        let (candidate, command) = (&self.candidate, &*self.candidate.command);
        let was_excused = std::mem::take(&mut self.excused);
        let mut ask =
            |condition, test: &mut dyn FnMut() -> Result<(), Failure>| match catch_panic(test) {
                Err(failure) if is_resuming && !was_excused.contains(&condition) => Err(failure),
                Err(_) => {
                    self.excused.push(condition);
                    Ok(())
                }
                Ok(()) => Ok(()),
            };

        ask(Condition::Role, &mut || {
            let viewer = state.viewer(game);
            let is_held = if command.info.guard {
                viewer.is_stopped_by(command)
            } else {
                viewer.may_use(command)
            };
            require(is_held).map_err(|failure| unresolved::with_role_panic(failure.denied(), state))
        })?;
        let is_present =
            |game: &G| require(candidate.source.is_present(game, actor, candidate.position));
        ask(Condition::Presence, &mut || is_present(game))?;
        ask(Condition::Before, &mut || game.before(actor, &command.info))?;
        for (position, check) in command.checks().iter().enumerate() {
            ask(Condition::Check(position), &mut || check(game, actor))?;
        }
        if let Some(clock) = commands.clock {
            ask(Condition::Cooldown, &mut || clock.check_cooldown(game, actor, &command.info))?;
        }
        let is_masked = !command.info.nomask && !command.info.guard;
        let snapshot = catch_panic(|| {
            let shadows = commands.shadows.filter(|&it| is_masked && is_shadowed(game, actor, it));
            Ok(shadows.map(|shadows| Snapshot::take(game, actor, shadows)))
        })?;
        let mut layers = snapshot.as_ref().map(Snapshot::layers);
        while let Some((hook, shadow, below)) =
            catch_panic(|| Ok(layers.and_then(|it| it.outermost::<AnyCommand<G>>(game))))?
        {
            let mut consents =
                || consent(state, game, candidate, |next, cx| hook(shadow, next, cx));
            ask(Condition::Shadow(shadow.id()), &mut consents).inspect_err(|_| {
                // What the shadow said in refusing is the player's to read.
                let replies = std::mem::take(&mut state.notes().held_replies);
                ignore_panic(|| replies.iter().for_each(|reply| game.tell(actor, reply)));
            })?;
            layers = Some(below);
        }
        // `before` or a shadow may have just destroyed the object.
        ask(Condition::Presence, &mut || is_present(game))?;

        let Some(reading) = &self.reading else { return Ok(()) };
        let (mut now, refused) = values(state, game, candidate, reading);
        for (position, param) in reading.params().enumerate() {
            let is_accepted = refused.binary_search(&position).is_err();
            ask(Condition::Value(position), &mut || require(is_accepted))?;
            if let Some(value) = now.get_mut(param).filter(|_| !is_accepted) {
                *value = None;
            }
        }
        let kept = self.values.get_mut().unwrap_or_else(PoisonError::into_inner);
        let has_changed = catch_panic_or(
            |_| true,
            || kept.iter().zip(&now).any(|(then, now)| then.is_some() && then != now),
        );
        *kept = now;
        require(!(is_resuming && has_changed))
    }
}

fn require(condition: bool) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(Reason::Interrupted.into()) }
}

type Next<'n, G> = crate::Next<'n, AnyCommand<G>>;

/// A shadow consents by passing the command on. Here `next` runs nothing.
fn consent<G: Game>(
    state: &LineState<'_, G>,
    game: &mut G,
    candidate: &Candidate<G>,
    hook: impl FnOnce(Next<'_, G>, &mut Cx<'_, G>) -> Result<bool, Failure>,
) -> Result<(), Failure> {
    let (call, is_passed_on) = (Call::new(state, Some(candidate)), Cell::new(false));
    let next = |_: &mut Cx<'_, G>| {
        is_passed_on.set(true);
        Ok(true)
    };
    state.notes().held_replies.clear();
    state.notes().notice = None;
    match hook(&next, &mut call.held_by(Holder::ConsentingShadow).cx(game))? {
        false if state.notice().is_some() => {
            Err(Reason::Declined { message: state.notice() }.into())
        }
        is_handled => require(is_handled && is_passed_on.get()),
    }
}

/// What each parameter that can be compared means now, and where in the reading a value is refused.
fn values<G: Game>(
    state: &LineState<'_, G>,
    game: &G,
    candidate: &Candidate<G>,
    reading: &Reading,
) -> (Vec<Option<Kept>>, Vec<usize>) {
    let read = || {
        let mut again = Rereading::new(state.input(candidate), reading);
        let Some(keep) = candidate.command.keep else {
            again.bind(game, state.actor(), &mut []);
            return (Vec::new(), again.refused);
        };
        (keep(game, state.actor(), &mut again), again.refused)
    };
    catch_panic_or(|_| (Vec::new(), (0..reading.params().count()).collect()), read)
}
