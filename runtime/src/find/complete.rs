use std::ops::Range;

use super::complete_arguments::complete_arguments;
use crate::resolve::{Named, Viewer, Wanted};
use crate::text::{Line, Spelling, starts_with};
use crate::{Commands, Game};

/// One way to finish a line, from [`Commands::complete`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// The whole word, quoted if it has to be. In a pattern's slot it is the whole phrase.
    pub text: String,
    /// The bytes of the line that `text` replaces. They always reach its end.
    pub range: Range<usize>,
}

impl<G: Game> Commands<G> {
    /// Ways to finish the last word of `line`, which is the text before the cursor, sorted by text.
    pub fn complete(&self, game: &G, who: G::Id, line: &str) -> Vec<Completion> {
        let (end, line) = (line.len(), line.trim_end_matches(['\r', '\n']));
        let mut found: Vec<Completion> = self.inquire(game, who, line, |viewer, clean| {
            let first_word =
                if clean.words().is_empty() { line.len() } else { clean.first_word().start };
            let last_word =
                line.trim_end_matches(|c: char| !c.is_whitespace()).len().max(first_word);
            let mut found = complete_verb(viewer, line, first_word..last_word);
            complete_arguments(viewer, line, last_word, &mut found);
            found
        });
        found.retain(|found| found.range.start + found.text.len() <= G::MAX_LINE);
        found.sort_unstable_by(|a, b| (&a.text, a.range.start).cmp(&(&b.text, b.range.start)));
        found.dedup();
        found.iter_mut().for_each(|found| found.range.end = end);
        found
    }
}

fn complete_verb<G: Game>(
    viewer: &Viewer<'_, G>,
    line: &str,
    namespace: Range<usize>,
) -> Vec<Completion> {
    let range = namespace.end..line.len();
    let typed = &line[range.clone()];
    let spelling = Spelling::new(typed);
    let mut names =
        viewer.names(Line::trusted(&line[namespace]).words(), Wanted::Starting(&spelling));
    // An alias is worth offering only where the command's own name is not.
    names.retain(|name| match name.named {
        Named::Command(command) if name.is_alias() => !starts_with(command.info.name(), typed),
        _ => true,
    });
    names
        .iter()
        .map(|name| Completion { text: name.word.to_owned(), range: range.clone() })
        .collect()
}
