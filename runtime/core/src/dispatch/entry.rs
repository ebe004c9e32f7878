//! The one way into dispatch.

use super::attempt::attempt;
use super::record::record;
use super::search::{Search, search};
use super::span::Span;
use super::{Call, Caller, CommandLine, CxHolder, Origin, Outcome, Remarks, WorldMut};
use crate::failure::{Failure, catch_panic};
use crate::nesting::Nesting;
use crate::resolve::{Candidate, shortcut};
use crate::text::CleanLine;

/// Runs one command for the world's actor.
///
/// In a release build this, and what the shortcut needs of `attempt` and `record`, is compiled for each
/// game, so that the game's hooks are plain calls. The search is compiled once.
#[cfg(not(debug_assertions))]
pub(crate) use run as dispatch;

/// Runs one command for the world's actor. A debug build compiles all of it once, which is quicker to build.
#[cfg(debug_assertions)]
pub(crate) fn dispatch(
    world: &mut dyn WorldMut,
    origin: &Origin<'_>,
    typed: &str,
    caller: Option<&mut Caller>,
) -> Outcome {
    run(world, origin, typed, caller)
}

#[inline(always)]
pub(crate) fn run<W: WorldMut + ?Sized>(
    world: &mut W,
    origin: &Origin<'_>,
    typed: &str,
    caller: Option<&mut Caller>,
) -> Outcome {
    let run = || {
        let settings = world.settings();
        let _nesting = Nesting::command(settings, world.address(), origin.is_nested)?;
        let clean = match origin.clean {
            Some(clean) => clean,
            None => CleanLine::new(typed, settings.max_line)?,
        };
        let line = CommandLine { origin, typed, clean, shown: origin.shown };
        let only =
            if origin.only_catch_alls { None } else { shortcut(world, origin.table, clean.text) };
        Ok(match only {
            Some(only) if only.command.may_hold_secret() => {
                run_in_secret(world.as_dyn(), line, only, caller)
            }
            Some(only) => run_only(world, &line, &only, caller),
            None => search(world.as_dyn(), &line, caller),
        })
    };
    catch_panic(run).unwrap_or_else(|failure| refuse(world.as_dyn(), origin, failure))
}

/// Runs a line that has no other candidate.
#[inline(always)]
fn run_only<W: WorldMut + ?Sized>(
    world: &mut W,
    line: &CommandLine<'_>,
    candidate: &Candidate,
    caller: Option<&mut Caller>,
) -> Outcome {
    let (mut span, mut remarks) = (Span::begin(world.as_dyn()), Remarks::default());
    span.name(world.as_dyn(), line, std::slice::from_ref(candidate));
    let mut call = Call::new(line, Some(candidate), &mut remarks, caller);
    let result = match attempt(world, &mut call, candidate, &[]).into_result() {
        Ok(false) => {
            Err(Search::declined(world.as_dyn(), call.held_by(CxHolder::Handler), candidate))
        }
        result => {
            call.note_taken_by(candidate);
            result.map(drop)
        }
    };
    record(world, &span, &call, result)
}

/// The same for a command that is `nomask` or takes a line. It is apart so that other lines do not pay for it.
#[inline(never)]
fn run_in_secret(
    world: &mut dyn WorldMut,
    mut line: CommandLine<'_>,
    candidate: Candidate,
    caller: Option<&mut Caller>,
) -> Outcome {
    if !line.origin.may_reach(&candidate.command) {
        return search(world, &line, caller);
    }
    line.keep_secret(world, std::slice::from_ref(&candidate));
    run_only(world, &line, &candidate, caller)
}

/// Records a line that was turned away before its search, or whose search panicked.
#[cold]
pub(crate) fn refuse(world: &mut dyn WorldMut, origin: &Origin<'_>, failure: Failure) -> Outcome {
    let (span, line, mut remarks) =
        (Span::begin(world), CommandLine::trusted(origin, ""), Remarks::default());
    record(world, &span, &Call::new(&line, None, &mut remarks, None), Err(failure))
}
