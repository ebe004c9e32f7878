//! What `Game::audit` hears of each line.

use super::span::Span;
use super::{Call, Outcome, WorldMut};
use crate::args::is_placeholder;
use crate::failure::{Failure, panic_of};
use crate::resolve::{Candidate, Shown};
use crate::text::CleanLine;

/// One line that is over, without the game's own types.
pub(crate) struct Entry<'a> {
    call: &'a Call<'a>,
    shown: Shown,
    pub result: Result<(), &'a Failure>,
}

/// Tells the game of the line, and passes its outcome on. The call's candidate is the line's command.
#[inline]
pub(super) fn record<W: WorldMut + ?Sized>(
    world: &mut W,
    span: &Span,
    call: &Call<'_>,
    mut outcome: Outcome,
) -> Outcome {
    outcome.shown = match call.candidate {
        None => Shown::NOTHING,
        Some(candidate) => {
            // Whatever its nested lines held, its own verb is no secret.
            let nested =
                call.remarks.shown.map(|it| it.max(Shown::up_to(candidate.split.after_verb)));
            let own = outcome.shown.min(call.line.shown).min(nested.unwrap_or(Shown::ALL));
            own.min(Shown::by_game(world, call.line.clean.text))
        }
    };
    let entry = Entry { call, shown: outcome.shown, result: outcome.result.as_ref().copied() };
    span.end(&entry);
    if let Some(panic) = panic_of(|| world.audit(&entry))
        && !outcome.result.as_ref().is_err_and(Failure::is_fault)
    {
        outcome.result = Err(panic);
    }
    outcome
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
