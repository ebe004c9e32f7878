//! A "Which sword?", and the command that asked it. The answer must reach no other in its place.

use crate::resolve::{Candidate, Identity, Viewer};
use crate::things::Question;

pub(crate) struct Asked {
    pub question: Question,
    asker: Identity,
    /// The candidates that had let the line pass.
    earlier: Vec<Identity>,
}

impl Asked {
    pub(super) fn new(
        question: Question,
        viewer: &Viewer<'_>,
        asker: &Candidate,
        all: &[Candidate],
    ) -> Self {
        let (asker, mut earlier) = (viewer.identity(asker), Vec::new());
        for candidate in all {
            match viewer.identity(candidate) {
                identity if identity == asker => break,
                identity => earlier.push(identity),
            }
        }
        Self { question, asker, earlier }
    }

    /// The command that asked, if a line with these candidates still gets to it.
    pub fn asker_among<'c>(
        &self,
        viewer: &Viewer<'_>,
        all: &'c [Candidate],
    ) -> Option<&'c Candidate> {
        let at = all.iter().position(|it| viewer.identity(it) == self.asker)?;
        // If one chest asked "Which key?", another that has come since must not get the answer. A new guard
        // may still stop the line, and a new object may still take a global command's.
        let is_rival =
            |it: &Candidate| it.is_named() && !self.earlier.contains(&viewer.identity(it));
        (all[at].is_global() || !all[..at].iter().any(is_rival)).then_some(&all[at])
    }
}
