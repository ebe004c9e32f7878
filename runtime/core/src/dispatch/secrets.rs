//! How much of a line a log may show. The rest may be a password.

use super::line_state::LineState;
use crate::Game;
use crate::resolve::Candidate;
use crate::table::Level;
use crate::text::{CleanLine, Word, is_control};

/// Where to cut a line that reached no command.
pub(super) fn end_of_unknown<G: Game>(global: &Level<G>, line: CleanLine<'_>) -> usize {
    let first = line.first_word(&G::SYNTAX);
    let is_stop = |c| is_control(c) || Some(c) == G::SYNTAX.separator;
    let stop = first.text().char_indices().skip(1).find(|&(_, c)| is_stop(c));
    let ends = [stop.map(|(at, _)| first.start + at), global.nomask_verb_end(first)];
    ends.into_iter().flatten().fold(first.verb(&G::SYNTAX).end, usize::min)
}

/// Where to cut a line that reached `candidate`. `nested` is what its nested lines have left of it,
/// if it has run any.
pub(super) fn end_of_known<G: Game>(
    global: &Level<G>,
    line: CleanLine<'_>,
    candidate: &Candidate<G>,
    nested: Option<usize>,
) -> usize {
    let (text, first) = (line.text, line.first_word(&G::SYNTAX));
    // Free text takes what was stacked behind it.
    let separators = G::SYNTAX.separator.into_iter().flat_map(|mark| {
        let after =
            move |(at, _)| CleanLine::after(text, at + mark.len_utf8()).first_word(&G::SYNTAX);
        text.match_indices(mark).map(after)
    });
    // A nested line that has not run could start at any word.
    let has_unrun_line = nested.is_none() && candidate.command.signature.holds_command();
    let words = std::iter::successors(Some(first.next()), |word| Some(word.next()))
        .take_while(|word| has_unrun_line && !word.is_empty());
    let starts = [first].into_iter().chain(separators).chain(words);
    let ends = starts.filter_map(|word: Word<'_>| global.nomask_verb_end(word));
    ends.chain(nested).fold(text.len(), usize::min).max(candidate.split.after_verb)
}

impl<G: Game> LineState<'_, G> {
    /// The handler has run or queued `nested`, of which a log may show only the first `shown` bytes.
    /// This line must not give the rest away.
    pub fn note_nested(&self, nested: &str, shown: usize) {
        let end = match shown {
            usize::MAX => shown,
            // A line that the handler has put together may hold any of its arguments.
            _ => self.typed.find(nested.trim_end()).map_or(0, |start| start + shown),
        };
        let mut notes = self.notes();
        notes.shown = Some(notes.shown.map_or(end, |earlier| earlier.min(end)));
    }
}
