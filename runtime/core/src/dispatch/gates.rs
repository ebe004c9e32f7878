//! What must hold for a command to start, and for a paused one to go on.

use super::WorldMut;
use crate::failure::{Failure, Reason};
use crate::resolve::{Candidate, Identity};

/// The gates, in the order that a command meets them. After the last, its arguments must fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gate {
    /// Its object is still near.
    Presence,
    Role,
    /// A guard is a candidate of its own, which the search tries first.
    Guard(Identity),
    Before,
    Check(usize),
    Cooldown,
    /// A shadow is code around the handler.
    Shadow(u64),
}

/// Why a command did not get through.
pub(super) enum Closed {
    Presence,
    Role,
    Before(Failure),
    Check(Failure),
    Cooldown(Failure),
}

/// Asks each of the gates that are questions to the game, if `asks` says so, until one is closed.
#[inline]
pub(super) fn pass<W: WorldMut + ?Sized>(
    world: &mut W,
    candidate: &Candidate,
    mut asks: impl FnMut(Gate) -> bool,
) -> Result<(), Closed> {
    let (command, info) = (&*candidate.command, &candidate.command.info);
    if asks(Gate::Presence) && !candidate.source.is_present(world) {
        return Err(Closed::Presence);
    }
    // A guard's role says whom it stops.
    if asks(Gate::Role)
        && !if info.guard { world.is_stopped_by(command) } else { world.may_use(command) }
    {
        return Err(Closed::Role);
    }
    if asks(Gate::Before) {
        world.before(info).map_err(Closed::Before)?;
    }
    if command.checks.is_some() {
        for index in 0..world.count_checks(command) {
            if asks(Gate::Check(index)) {
                world.check(command, index).map_err(Closed::Check)?;
            }
        }
    }
    if asks(Gate::Cooldown) {
        let left = world.cooldown_left(info);
        if !left.is_zero() {
            let command = info.path().to_owned();
            return Err(Closed::Cooldown(Reason::CoolingDown { command, left }.into()));
        }
    }
    Ok(())
}

impl Gate {
    /// Whether resolving a line asks it, so that it holds for a candidate until game code has run.
    #[inline]
    pub fn is_resolved(self) -> bool {
        matches!(self, Self::Presence | Self::Role)
    }
}
