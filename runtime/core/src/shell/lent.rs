//! What a shell lends to the player's own commands.

use super::aliases::Aliases;
use super::queue::{Pending, Queued};
use crate::dispatch::Call;
use crate::failure::{Failure, Reason};
use crate::resolve::Shown;
use crate::settings::Settings;
use crate::text::CleanLine;

#[derive(Default)]
pub(crate) struct Lent {
    pub aliases: Aliases,
    pub(super) queued: Queued,
}

impl Lent {
    /// What goes into a shell runs later as the player's own. So only code that could reach a `nomask`
    /// command gets it.
    pub fn to<'c>(call: &'c mut Call<'_>) -> Result<&'c mut Self, Failure> {
        let may_have = call.may_reach_nomask();
        let lent =
            call.caller.as_mut().filter(|_| may_have).and_then(|caller| caller.own.downcast_mut());
        lent.ok_or_else(|| Reason::NeedsShell.into())
    }
}

/// Queues the lines of a file, to run after this command.
pub(crate) fn queue_from_command(
    call: &mut Call<'_>,
    name: &str,
    text: &str,
    settings: &Settings,
) -> Result<(), Failure> {
    let (typed, queued) = (call.line.typed, &mut Lent::to(call)?.queued);
    let before = queued.lines.len();
    queued.add(name, text, settings)?;
    // Each will have a record of its own, which knows what may be shown of it.
    let part_of_own = queued.lines[before..].iter().find_map(|line| match line {
        Pending::Line { text, .. } if typed.contains(text.trim_end()) => Some(text.clone()),
        _ => None,
    });
    if let Some(line) = part_of_own {
        call.note_nested(
            &line,
            Shown::up_to(CleanLine::trusted(&line).first_word(&settings.syntax).end),
        );
    }
    Ok(())
}
