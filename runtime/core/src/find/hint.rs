use std::ops::Range;

use crate::args;
use crate::resolve::{Candidate, Viewer};
use crate::text::CleanLine;

/// How many of a line's candidates are asked. Many objects may offer one verb.
const MOST_TRIED: usize = 8;

/// How to go on with the command that a player is typing, from [`Shell::hint`](crate::Shell::hint).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// One of the command's usage lines, such as `give <item> to <who>`.
    pub usage: String,
    /// The bytes of `usage` that stand for the argument at the cursor, if one does.
    pub current: Option<Range<usize>>,
}

/// The usage of the first command that the line could go on to fit, or else of the first that it names.
pub(crate) fn hint(viewer: Viewer<'_>, line: &str) -> Option<Hint> {
    let viewer = viewer.without_hidden();
    let (candidates, _) = viewer.candidates(CleanLine::trusted(line));
    let mut first = None;
    for candidate in candidates.iter().filter(|it| it.is_listed()).take(MOST_TRIED) {
        match hint_of(&viewer, candidate, line) {
            Some(hint) if hint.current.is_some() => return Some(hint),
            hint => first = first.or(hint),
        }
    }
    first
}

fn hint_of(viewer: &Viewer<'_>, candidate: &Candidate, line: &str) -> Option<Hint> {
    let info = &candidate.command.info;
    let (usage, current) = match candidate.command.signature.takes_any_text {
        true => (info.usage().first()?.clone(), None),
        false => viewer.with_input(candidate, line, |input| {
            args::hint(input, viewer.world.subject(), info.path())
        }),
    };
    Some(match info.usage() {
        // `Action::usage` has replaced it, and which part is which parameter is unknown.
        [own] if *own != usage && !info.is_global() && info.set().is_none() => {
            let arguments = own.len().min(info.path().len() + 1)..own.len();
            Hint { usage: own.clone(), current: current.and(Some(arguments)) }
        }
        _ => Hint { usage, current },
    })
}
