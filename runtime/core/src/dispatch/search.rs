//! Tries a line's candidates in turn, until one ends the search.

use super::audit::Tried;
use super::call::Call;
use super::line_state::LineState;
use super::unresolved;
use crate::args::Memory;
use crate::failure::{catch_panic_or, ignore_panic};
use crate::resolve::{Candidate, Candidates};
use crate::table::spec::HandlerResult;
use crate::{Failure, FailureKind, Game, Reason};

/// How far the search of one line's candidates has got.
#[derive(Default)]
pub(super) struct Search {
    /// Whether game code has run, after which the world may be another.
    has_run: bool,
    /// Whether a command that the line names has declined it. Guards and catch-alls do not count.
    pub was_declined: bool,
    /// The candidate whose arguments rule out its verb's other overloads.
    settled: Option<usize>,
    /// The candidate that is running or has ended the search, or else the last that the line names.
    last: Option<usize>,
}

impl Search {
    pub fn tried<'a, G: Game>(
        &self,
        state: &'a LineState<'a, G>,
        all: &'a [Candidate<G>],
    ) -> Tried<'a, G> {
        Tried { all, last: self.last, state: Some(state) }
    }

    /// Adds the command that a denied line names, for its record.
    #[inline]
    pub fn note_if_denied<G: Game>(
        &mut self,
        state: &LineState<'_, G>,
        game: &G,
        all: &mut Candidates<G>,
        result: &Result<(), Failure>,
    ) {
        if self.last.is_none()
            && result.as_ref().is_err_and(|it| it.kind() == FailureKind::Denied)
            && let Some(denied) = unresolved::denied_command(state, game)
        {
            self.last = Some(all.len());
            all.push(denied);
        }
    }

    /// Says whether a candidate handled the line.
    #[inline]
    pub fn run<G: Game>(
        &mut self,
        state: &LineState<'_, G>,
        game: &mut G,
        all: &[Candidate<G>],
    ) -> Result<bool, Failure> {
        for at in 0..all.len() {
            if self.offer(state, game, all, at)? {
                return Ok(true);
            } else if state.has_question() {
                break;
            }
        }
        Ok(false)
    }

    /// Says whether the candidate at `at` handled the line.
    pub fn offer<G: Game>(
        &mut self,
        state: &LineState<'_, G>,
        game: &mut G,
        all: &[Candidate<G>],
        at: usize,
    ) -> Result<bool, Failure> {
        let (candidate, origin) = (&all[at], state.origin);
        let info = &candidate.command.info;
        if self.settled.is_some_and(|settled| candidate.is_overload_of(&all[settled]))
            || info.nomask && !origin.may_reach_nomask
            || origin.is_private && !candidate.is_global()
            || (self.has_run || candidate.is_denied) && !is_offered(state, game, candidate, all)?
        {
            return Ok(false);
        }
        if let Some(shell) = origin.shell.filter(|_| info.nomask) {
            shell.has_met_nomask.set(true);
        }
        if !info.overload || takes_line(state, game, candidate, all) {
            self.has_run = true;
            let earlier = self.last.replace(at);
            let is_handled = match info.guard {
                true => ask_guard(state, game, candidate)?,
                false => {
                    run_one(state, game, candidate, |game| Call::run(state, game, candidate, all))?
                }
            };
            if is_handled {
                return Ok(true);
            }
            match candidate.is_named() {
                true => self.was_declined = true,
                false => self.last = earlier,
            }
            origin.chain.memory.into_iter().for_each(Memory::forget_used);
        }
        if info.overload && std::mem::take(&mut state.notes().ends_overloads) {
            self.settled = Some(at);
        }
        Ok(false)
    }
}

/// A guard that lets the line pass has no say in what the player reads.
#[cold]
fn ask_guard<G: Game>(
    state: &LineState<'_, G>,
    game: &mut G,
    guard: &Candidate<G>,
) -> Result<bool, Failure> {
    let notice = state.notes().notice.take();
    let result = run_one(state, game, guard, |game| Call::run(state, game, guard, &[]));
    state.notes().notice = notice;
    result
}

/// Whether the candidate is still there to be tried. It fails if a forced line must stop here.
fn is_offered<G: Game>(
    state: &LineState<'_, G>,
    game: &G,
    candidate: &Candidate<G>,
    all: &[Candidate<G>],
) -> Result<bool, Failure> {
    let (viewer, command) = (state.viewer(game), &*candidate.command);
    if !candidate.source.is_present(game, state.actor(), candidate.position) {
        Ok(false)
    } else if command.info.guard {
        Ok(viewer.is_stopped_by(command))
    } else if viewer.may_use(command) {
        Ok(true)
    } else if candidate.source.object().is_some() && viewer.or_actor().may_use(command) {
        Err(unresolved::denied_by_object(state, game, all))
    } else {
        Ok(false)
    }
}

/// Shadows must not see an overload try a line that is meant for a `nomask` one.
fn takes_line<G: Game>(
    state: &LineState<'_, G>,
    game: &G,
    overload: &Candidate<G>,
    all: &[Candidate<G>],
) -> bool {
    let is_beside_nomask =
        !overload.command.info.nomask && all.iter().any(|it| it.command.info.nomask);
    let Some(Err(failure)) = is_beside_nomask.then(|| state.fits(game, overload)) else {
        return true;
    };
    state.note_bad_argument(failure, overload);
    false
}

/// Runs a candidate, and says whether it handled the line. Each caller brings its own `run`, because
/// the compiler inlines through `catch_unwind` only where a closure has one use.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn run_one<G: Game>(
    state: &LineState<'_, G>,
    game: &mut G,
    candidate: &Candidate<G>,
    run: impl FnOnce(&mut G) -> HandlerResult,
) -> Result<bool, Failure> {
    let had_task = state.origin.has_task();
    let result = catch_panic_or(
        HandlerResult::Failed,
        #[cfg_attr(not(debug_assertions), inline(always))]
        || run(game),
    );
    let is_handled = match result {
        HandlerResult::Handled if state.origin.has_task() == had_task => true,
        HandlerResult::Declined if state.origin.has_task() == had_task => false,
        _ => return conclude(state, game, candidate, result, had_task),
    };
    game.after(state.actor(), &candidate.command.info, &Ok(is_handled));
    Ok(is_handled)
}

/// Calls `after`, unless the candidate has paused: its result comes when its task ends.
#[cold]
fn conclude<G: Game>(
    state: &LineState<'_, G>,
    game: &mut G,
    candidate: &Candidate<G>,
    result: HandlerResult,
    had_task: bool,
) -> Result<bool, Failure> {
    let result = result.into_result();
    if let Some(shell) = state.origin.shell.filter(|shell| shell.has_task() && !had_task) {
        let has_paused = std::mem::take(&mut state.notes().has_paused);
        match result {
            Ok(true) if has_paused => return result,
            Ok(true) => {}
            // The command that began the task has failed since, or a shadow has overruled it.
            _ => {
                if let Some(nested) =
                    shell.take_task().and_then(|task| task.end()).filter(|_| !has_paused)
                {
                    let cancelled = Err(Reason::Cancelled.into());
                    ignore_panic(|| game.after(state.actor(), &nested.command.info, &cancelled));
                }
            }
        }
    }
    game.after(state.actor(), &candidate.command.info, &result);
    result
}
