//! The one way into dispatch.

use super::attempt::attempt;
use super::record::record;
use super::search::{Search, search};
use super::span::Span;
use super::{Call, Caller, Holder, Line, Notes, Origin, Outcome, WorldMut};
use crate::failure::{Failure, catch_panic};
use crate::nesting::Nesting;
use crate::resolve::{Shown, shortcut};
use crate::text::CleanLine;

/// Runs one command for the world's actor.
///
/// This, and what the shortcut needs of `attempt` and `record`, is compiled for each game, so that the
/// game's hooks are plain calls. The search is compiled once.
#[inline(always)]
pub(crate) fn dispatch<W: WorldMut>(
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
        let line = Line { origin, typed, clean, shown: origin.shown };
        let only =
            if origin.only_catch_alls { None } else { shortcut(world, origin.table, clean.text) };
        let Some(candidate) = &only else { return Ok(search(world, &line, caller)) };

        let (mut span, mut notes) = (Span::begin(world), Notes::default());
        span.name(&line, candidate, || Shown::by_game(world, clean.text));
        let mut call = Call::new(&line, Some(candidate), &mut notes, caller);
        let outcome = match attempt(world, &mut call, candidate, &[]).into_result() {
            Ok(false) => Search::declined(world, call.held_by(Holder::Handler), candidate),
            result => Outcome::of(&mut call, candidate, result.map(drop)),
        };
        Ok(record(world, &span, &call, outcome))
    };
    catch_panic(run).unwrap_or_else(|failure| refuse(world, origin, failure))
}

/// Records a line that was turned away before its search, or whose search panicked.
#[cold]
pub(crate) fn refuse(world: &mut dyn WorldMut, origin: &Origin<'_>, failure: Failure) -> Outcome {
    let (span, line, mut notes) = (Span::begin(world), Line::trusted(origin, ""), Notes::default());
    let outcome = Outcome::unclaimed(Err(failure));
    record(world, &span, &Call::new(&line, None, &mut notes, None), outcome)
}
