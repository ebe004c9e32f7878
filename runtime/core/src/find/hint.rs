use std::ops::Range;

use crate::args;
use crate::resolve::Viewer;
use crate::text::CleanLine;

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
    let listed = || candidates.iter().filter(|it| it.is_listed());
    let fitting = listed().filter(|it| !it.command.signature.takes_any_text).find_map(|candidate| {
        let path = candidate.command.info.path();
        viewer.with_input(candidate, line, |input| args::hint(input, viewer.world.subject(), path))
    });
    let first = || Some((listed().next()?.command.info.usage().first()?.clone(), None));
    fitting.or_else(first).map(|(usage, current)| Hint { usage, current })
}
