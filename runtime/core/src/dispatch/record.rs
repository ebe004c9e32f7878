//! What `Game::audit` hears of each line.

use super::span::Span;
use super::{Call, CommandLine, Outcome, WorldMut};
use crate::args::is_placeholder;
use crate::failure::{Failure, panic_of};
use crate::resolve::{Candidate, Shown, World};
use crate::text::CleanLine;

/// One line that is over, without the game's own types.
pub(crate) struct Entry<'a> {
    call: &'a Call<'a>,
    shown: Shown,
    pub result: Result<(), &'a Failure>,
}

/// Tells the game of the line, and passes its result on. The call's candidate is the line's command.
#[inline]
pub(super) fn record<W: WorldMut + ?Sized>(
    world: &mut W,
    span: &Span,
    call: &Call<'_>,
    mut result: Result<(), Failure>,
) -> Outcome {
    let shown = match call.candidate {
        None => Shown::NOTHING,
        Some(candidate) => {
            let own = match call.remarks.shown {
                // Whatever its nested lines held, its own verb is no secret.
                Some(nested) => nested.max(Shown::up_to(candidate.split.after_verb)),
                None if candidate.command.may_hold_secret() => {
                    shown_if_nothing_ran(world.as_dyn(), call.line, candidate, result.is_ok())
                }
                None => Shown::ALL,
            };
            own.min(call.line.shown).min(Shown::by_game(world, call.line.clean.text))
        }
    };
    let entry = Entry { call, shown, result: result.as_ref().copied() };
    span.end(&entry);
    if let Some(panic) = panic_of(|| world.audit(&entry))
        && !result.as_ref().is_err_and(Failure::is_fault)
    {
        result = Err(panic);
    }
    Outcome { result, shown }
}

/// In `do password x`, the nested line says what may be shown. This works it out for one that never ran.
fn shown_if_nothing_ran(
    world: &dyn World,
    line: &CommandLine<'_>,
    candidate: &Candidate,
    is_handled: bool,
) -> Shown {
    let (viewer, only) = (line.origin.viewer(world), std::slice::from_ref(candidate));
    let shown = viewer.all_seeing().shown_to_game(line.clean, only);
    // What `alias in pasword x` has stored may be a password too.
    match is_handled && candidate.is_named() && candidate.command.holds_command {
        true => shown.min(viewer.shown_to_log(line.clean, only)),
        false => shown,
    }
}

impl<'a> Entry<'a> {
    pub fn candidate(&self) -> Option<&'a Candidate> {
        self.call.candidate
    }

    pub fn is_paused(&self) -> bool {
        let task = self.call.caller.as_ref().and_then(|caller| caller.task.as_ref());
        let command = task.and_then(|task| task.command());
        let is_own = command
            .zip(self.candidate())
            .is_some_and(|(it, own)| it.address() == own.command.address());
        self.result.is_ok() && is_own
    }

    pub fn line(&self) -> &'a str {
        let Some(Candidate { command, .. }) = self.candidate() else { return "" };
        if command.is_private() && command.info.namespace().any(is_placeholder) {
            return command.info.path();
        }
        CleanLine::trusted(self.shown.of(self.call.line.clean.text)).words()
    }
}
