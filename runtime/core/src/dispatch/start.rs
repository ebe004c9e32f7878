//! A task's first turn, which it takes at once, inside the command that begins it.

use super::paused::{Paused, Started};
use super::{Call, WorldMut};
use crate::args::{Args, Held};
use crate::failure::{Failure, Reason};
use crate::task::{Running, TaskOutput, Turn};

/// Fails unless the line's caller can keep a task.
pub(crate) fn check_room(call: &Call<'_>) -> Result<(), Failure> {
    match &call.caller {
        None => Err(Reason::NeedsShell.into()),
        Some(caller) if caller.is_busy || caller.task.is_some() => Err(Reason::Busy.into()),
        Some(_) => Ok(()),
    }
}

/// Runs a task up to its first pause, and leaves it with the caller. `is_async` if it is the command itself.
pub(crate) fn take_first_turn(
    world: &mut dyn WorldMut,
    call: &mut Call<'_>,
    mut running: Running,
    is_async: bool,
) -> Result<bool, Failure> {
    let set_busy =
        |call: &mut Call<'_>, is_busy| call.caller.iter_mut().for_each(|it| it.is_busy = is_busy);
    set_busy(call, true);
    let (holder, most) = (call.holder, world.settings().max_task_steps);
    let turn = running.turn(most, &mut |job| Ok(world.serve(job, call.held_by(holder))));
    set_busy(call, false);
    match turn {
        Turn::Ended(output) => return Ok(!matches!(output?, TaskOutput::Handled(false))),
        Turn::Stopped(failure) => return Err(failure),
        Turn::Paused { .. } => {}
    }

    let started = call.candidate.map(|candidate| Started {
        candidate: candidate.clone(),
        this: candidate.source.object().map(|object| world.keep(object)),
        line: call.typed().to_owned(),
        shown: call.line.shown,
        may_reach_nomask: call.may_reach_nomask(),
        is_async,
        owes_time: is_async,
        excused: Vec::new(),
        held: call.args.and_then(Args::reading).map(|reading| Held::new(&reading)),
        pronouns: call.line.origin.memory.map(|it| it.pronouns.clone()).unwrap_or_default(),
    });
    let task = Paused { running, started, notice: call.remarks.notice() };
    call.caller.as_mut().ok_or(Reason::NeedsShell)?.task = Some(Box::new(task));
    call.remarks.has_paused = is_async;
    Ok(true)
}
