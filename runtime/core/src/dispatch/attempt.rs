//! One candidate's way from `Game::before` to `Game::after`.

use super::gates::{Closed, pass};
use super::{Call, CommandLine, CxHolder, HandlerResult, WorldMut};
use crate::args::Args;
use crate::failure::{Failure, Reason, catch_panic_or, ignore_panic};
use crate::resolve::Candidate;
use crate::text::Scan;

/// Offers the line to the call's `candidate`. `all` are the line's candidates, if it has several.
#[inline]
pub(super) fn attempt<W: WorldMut + ?Sized>(
    world: &mut W,
    call: &mut Call<'_>,
    candidate: &Candidate,
    all: &[Candidate],
) -> HandlerResult {
    let (info, had_task) = (&candidate.command.info, call.has_task());
    if let Some(caller) = &mut call.caller {
        caller.has_met_nomask |= info.nomask;
    }
    let run = || {
        if let Err(closed) = pass(world, candidate, |gate| !gate.is_resolved()) {
            refuse_or_give_way(world.as_dyn(), call.line, candidate, all, closed)
        // No shadow hooks a guard, since by declining it the shadow would let the player past.
        } else if world.is_shadowed() && !info.nomask && !info.guard {
            world.run_shadowed(call.held_by(CxHolder::Shadow)).into()
        } else {
            run_handler(world, call, candidate)
        }
    };
    let result = catch_panic_or(HandlerResult::Failed, run).into_result();
    if call.has_task() == had_task
        || !is_paused(world.as_dyn(), call.held_by(CxHolder::Handler), &result)
    {
        world.after(info, &result);
    }
    result.into()
}

/// Binds the arguments, and calls the handler if they fit.
#[inline]
pub(crate) fn run_handler<W: WorldMut + ?Sized>(
    world: &mut W,
    call: &mut Call<'_>,
    candidate: &Candidate,
) -> HandlerResult {
    // `before` or a shadow may have just destroyed the object.
    if !candidate.source.is_present(world) {
        return HandlerResult::Declined;
    }
    let (command, syntax) = (&*candidate.command, &world.settings().syntax);
    let scan = Scan::around(call.line.text_for(candidate), candidate.split.verb_range(), syntax);
    let mut args =
        Args::new(candidate.input(&scan, syntax, call.line.origin.memory, world.is_order()));
    let own = Call { args: Some(&args), ..call.held_by(CxHolder::Handler) };
    let result = world.call(command, own, &args).unwrap_or(HandlerResult::Declined);
    args.finish(matches!(result, HandlerResult::Handled), &mut call.remarks.bad_argument);
    // A command that has paused pays when its task says so.
    if matches!(result, HandlerResult::Handled) && !call.remarks.has_paused {
        world.charge(&command.info);
    }
    result
}

/// A failed check or cooldown refuses the line, unless the line fits only another candidate. So a cooldown on
/// `tp <x> <y>` does not refuse `tp bob`.
#[cold]
fn refuse_or_give_way(
    world: &dyn WorldMut,
    line: &CommandLine<'_>,
    candidate: &Candidate,
    all: &[Candidate],
    closed: Closed,
) -> HandlerResult {
    let (refusal, is_rival): (_, fn(&Candidate, &Candidate) -> bool) = match closed {
        Closed::Presence | Closed::Role => return HandlerResult::Declined,
        Closed::Before(refusal) => return HandlerResult::Failed(refusal),
        Closed::Check(refusal) => (refusal, Candidate::is_overload_of),
        Closed::Cooldown(refusal) => (refusal, |other, _| !other.command.info.guard),
    };
    let viewer = line.origin.viewer(world);
    let has_shape = |it: &Candidate| match viewer.fits(it, line.text_for(it)) {
        Ok(()) => true,
        Err(failure) => failure.is_final && !it.command.info.hidden,
    };
    let is_rival =
        |it: &Candidate| !std::ptr::eq(it, candidate) && !it.is_denied && is_rival(it, candidate);
    match refusal.is_fault()
        || !all.iter().any(is_rival)
        || has_shape(candidate)
        || !all.iter().any(|it| is_rival(it) && has_shape(it))
    {
        true => HandlerResult::Failed(refusal),
        false => HandlerResult::Declined,
    }
}

/// For a candidate that has begun a task. If that is the command itself, its result comes when the task
/// ends. If the candidate has failed since, or a shadow has overruled it, the task is dropped.
#[cold]
fn is_paused(world: &mut dyn WorldMut, call: Call<'_>, result: &Result<bool, Failure>) -> bool {
    let has_paused = std::mem::take(&mut call.remarks.has_paused);
    if matches!(result, Ok(true)) {
        return has_paused;
    }
    let task = call.caller.and_then(|caller| caller.task.take());
    if let Some(nested) = task.and_then(|task| task.end()).filter(|_| !has_paused) {
        ignore_panic(|| world.after(&nested.info, &Err(Reason::Cancelled.into())));
    }
    false
}
