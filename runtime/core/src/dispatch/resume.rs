//! A task's later turns. It is stopped by a gate that was open as it paused and is closed as it resumes,
//! so what it did itself never stops it.

use std::cell::RefCell;

use super::attempt::attempt;
use super::gates::{Closed, Gate, pass};
use super::paused::{Paused, Started};
use super::unresolved::with_role_panic;
use super::{Call, Caller, CommandLine, CxHolder, Origin, Remarks, WorldMut};
use crate::args::Memory;
use crate::failure::{Failure, Reason, catch_panic, catch_panic_or, ignore_panic};
use crate::resolve::{Candidate, Offerer};
use crate::table::Table;
use crate::task::Turn;

impl Paused {
    /// Notes which gates are open now. The caller does this when the line that began the task is over,
    /// since the command that ran it may have had more to do.
    pub fn note_pause(&mut self, world: &mut dyn WorldMut, table: &'static Table) {
        // Otherwise a player could strike, and then cancel at the question.
        if self.running.may_have_changed_world {
            self.charge(world);
        }
        if let Some(started) = &mut self.started {
            drop(started.review(world, table, false));
        }
    }

    /// Gives the task a turn, and first the answer to its question if there is one.
    pub fn resume(
        &mut self,
        world: &mut dyn WorldMut,
        table: &'static Table,
        caller: &mut Caller,
        answer: Option<&str>,
    ) -> Turn {
        let Self { running, started, notice } = self;
        let mut is_reviewed = false;
        let mut review = |world: &mut dyn WorldMut, started: &mut Option<Started>| match started {
            Some(started) if !std::mem::replace(&mut is_reviewed, true) => {
                started.review(world, table, true)
            }
            _ => Ok(()),
        };
        // A frame loop polls a task that nothing has woken. That is no resuming until it asks for the world.
        if (answer.is_some() || running.is_woken())
            && let Err(failure) = review(world, started)
        {
            return Turn::Stopped(failure);
        }
        if let Some(answer) = answer {
            running.answer(answer);
        }

        let turn = running.turn(world.settings().max_task_steps, &mut |job| {
            review(world, started)?;
            let memory = started.as_ref().map(|it| Memory::new(&it.pronouns, None));
            let (origin, text) = match &started {
                Some(started) => (started.origin(table, memory.as_ref()), &*started.line),
                None => (Origin::new(table), ""),
            };
            let line = CommandLine::trusted(&origin, text);
            let (candidate, mut remarks) =
                (started.as_ref().map(|it| &it.candidate), Remarks::default());
            let value = world.serve(job, Call::new(&line, candidate, &mut remarks, Some(caller)));
            *notice = remarks.notice().or(notice.take());
            Ok(value)
        });
        if is_reviewed && matches!(turn, Turn::Paused { .. }) {
            self.note_pause(world, table);
        }
        turn
    }
}

/// One walk through a paused command's gates.
struct Review {
    is_resuming: bool,
    /// The gates that were closed as it paused.
    excused: Vec<Gate>,
    /// Those that are closed now.
    closed: Vec<Gate>,
}

impl Started {
    fn origin<'a>(&self, table: &'static Table, memory: Option<&'a Memory<'a>>) -> Origin<'a> {
        let (shown, may_reach_nomask) = (self.shown, self.may_reach_nomask);
        Origin { memory, shown, may_reach_nomask, ..Origin::new(table) }
    }

    /// Walks the gates that the command walked to start.
    fn review(
        &mut self,
        world: &mut dyn WorldMut,
        table: &'static Table,
        is_resuming: bool,
    ) -> Result<(), Failure> {
        if let (Offerer::Object(object, _), Some(this)) = (&mut self.candidate.source, &self.this) {
            object.noted = Some(world.note(&**this));
        }
        let mut review =
            Review { is_resuming, excused: std::mem::take(&mut self.excused), closed: Vec::new() };
        let mut held = self.held.take();
        let memory = Memory::new(&self.pronouns, None);
        let origin = &self.origin(table, Some(&memory));
        let (line, candidate) = (&CommandLine::trusted(origin, &self.line), &self.candidate);

        review.questions(world, candidate, Gate::is_resolved)?;
        review.guards(world, line, candidate)?;
        review.questions(world, candidate, |gate| !gate.is_resolved())?;
        review.shadows(world, line, candidate)?;
        // A guard, `before` or a shadow may have just destroyed the object.
        review.questions(world, candidate, |gate| gate == Gate::Presence)?;
        if let Some(held) = &mut held {
            let viewer = line.origin.viewer(world);
            let (subject, keep) = (world.subject(), candidate.command.keep);
            let is_same = viewer
                .with_input(candidate, line.clean.text, |input| held.review(input, subject, keep));
            if is_resuming && !is_same {
                return Err(Reason::Interrupted.into());
            }
        }
        (self.excused, self.held) = (review.closed, held);
        Ok(())
    }
}

impl Review {
    fn must_be_open(&self, gate: Gate) -> bool {
        self.is_resuming && !self.excused.contains(&gate)
    }

    fn judge(&mut self, gate: Gate, verdict: Result<(), Failure>) -> Result<(), Failure> {
        match verdict {
            Err(failure) if self.must_be_open(gate) => return Err(failure),
            Err(_) => self.closed.push(gate),
            Ok(()) => {}
        }
        Ok(())
    }

    /// Asks these of the gates that [`pass`] asks. Unlike that, it goes on after one that is excused.
    fn questions(
        &mut self,
        world: &mut dyn WorldMut,
        candidate: &Candidate,
        these: fn(Gate) -> bool,
    ) -> Result<(), Failure> {
        let mut last = None;
        loop {
            let asks = |gate| these(gate) && last < Some(gate) && last.insert(gate) == &gate;
            let passed = catch_panic(|| {
                pass(world, candidate, asks).map_err(|closed| match closed {
                    Closed::Presence => Reason::Interrupted.into(),
                    Closed::Role => {
                        with_role_panic(Failure::from(Reason::Interrupted).denied(), world)
                    }
                    Closed::Before(refusal)
                    | Closed::Check(refusal)
                    | Closed::Cooldown(refusal) => refusal,
                })
            });
            match last.filter(|_| passed.is_err()) {
                Some(gate) => self.judge(gate, passed)?,
                None => return Ok(()),
            }
        }
    }

    /// Runs each guard that has come to stand before the command since it paused.
    fn guards(
        &mut self,
        world: &mut dyn WorldMut,
        line: &CommandLine<'_>,
        candidate: &Candidate,
    ) -> Result<(), Failure> {
        let guards =
            catch_panic(|| Ok(line.origin.viewer(world).guards_before(candidate, line.clean)));
        // If the vicinity panics as the task pauses, it meets that again as it resumes.
        if guards.is_err() && !self.is_resuming {
            return Ok(());
        }
        for guard in &guards? {
            let gate = Gate::Guard(line.origin.viewer(world).identity(guard));
            if !self.must_be_open(gate) {
                self.closed.push(gate);
            } else if catch_panic(|| {
                let remarks = &mut Remarks::default();
                attempt(world, &mut Call::new(line, Some(guard), remarks, None), guard, &[])
                    .into_result()
            })? {
                return Err(Reason::Interrupted.into());
            }
        }
        Ok(())
    }

    /// A shadow consents by passing the command on. Here `next` runs nothing.
    fn shadows(
        &mut self,
        world: &mut dyn WorldMut,
        line: &CommandLine<'_>,
        candidate: &Candidate,
    ) -> Result<(), Failure> {
        if candidate.command.info.nomask || candidate.command.info.guard {
            return Ok(());
        }
        for shadow in catch_panic(|| Ok(world.shadows()))? {
            let (mut remarks, replies) = (Remarks::default(), RefCell::default());
            let origin = &Origin { held_replies: Some(&replies), ..*line.origin };
            let line = &CommandLine { origin, ..*line };
            let mut call = Call::new(line, Some(candidate), &mut remarks, None);
            let ask = || world.ask_shadow(shadow, call.held_by(CxHolder::ConsentingShadow));
            let verdict = match catch_panic_or(|panic| (Err(panic), false), ask) {
                (Ok(true), true) => Ok(()),
                (Ok(false), _) if remarks.notice.is_some() => {
                    Err(Reason::Declined { message: remarks.notice() }.into())
                }
                (result, _) => result.and(Err(Reason::Interrupted.into())),
            };
            // What the shadow said in refusing is the player's to read.
            self.judge(Gate::Shadow(shadow), verdict).inspect_err(|_| {
                ignore_panic(|| replies.take().iter().for_each(|reply| world.tell(reply)));
            })?;
        }
        Ok(())
    }
}
