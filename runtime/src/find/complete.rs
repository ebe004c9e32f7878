use std::ops::Range;

use crate::args::{Completer, Ending, Memory};
use crate::matching::Split;
use crate::resolve::{Candidate, NameOf, Viewer, Wanted};
use crate::table::Command;
use crate::text::{CleanLine, Spelling, Token, Unquoter, Word, key_starts_with, skip_space};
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

impl Completion {
    /// Those that fit a line, sorted, each once.
    pub(crate) fn in_order<G: Game>(mut found: Vec<Self>) -> Vec<Self> {
        found.retain(|found| found.range.start + found.text.len() <= G::MAX_LINE);
        found.sort_unstable_by(|a, b| (&a.text, a.range.start).cmp(&(&b.text, b.range.start)));
        found.dedup();
        found
    }
}

impl<G: Game> Commands<G> {
    /// Ways to finish the last word of `line`, which is the text before the cursor, sorted by text.
    pub fn complete(&self, game: &G, who: G::Id, line: &str) -> Vec<Completion> {
        self.complete_with(game, who, line, None)
    }

    pub(crate) fn complete_with(
        &self,
        game: &G,
        who: G::Id,
        line: &str,
        memory: Option<&Memory<'_, G::Id>>,
    ) -> Vec<Completion> {
        let (end, line) = (line.len(), line.trim_end_matches(['\r', '\n']));
        let mut found = self.inquire(game, who, line, |viewer, _| {
            complete(&viewer.without_hidden().with(memory), line)
        });
        found.iter_mut().for_each(|found| found.range.end = end);
        Completion::in_order::<G>(found)
    }
}

/// Completes the line's command, and each one that is nested in it.
fn complete<G: Game>(viewer: &Viewer<'_, G>, line: &str) -> Vec<Completion> {
    let (mut found, mut starts, mut done) = (Vec::new(), vec![0], 0);
    while let Some(&outer) = starts.get(done).filter(|_| done < G::MAX_DEPTH) {
        // A nested line may be forced, and then it has no shell.
        let viewer = if outer == 0 { *viewer } else { viewer.outside_shell().with(None) };
        for ending in endings(&viewer, &line[outer..]) {
            match ending {
                Ending::Text { start, text } => {
                    found.push(Completion { text, range: outer + start..line.len() })
                }
                Ending::Command { start } if starts.contains(&(outer + start)) => {}
                Ending::Command { start } => starts.push(outer + start),
            }
        }
        done += 1;
    }
    found
}

fn endings<G: Game>(viewer: &Viewer<'_, G>, line: &str) -> Vec<Ending> {
    let clean = CleanLine::trusted(line);
    let first_word = clean.first_word(&G::SYNTAX);
    let first_word = if first_word.is_empty() { line.len() } else { first_word.start };
    let last_word = line.trim_end_matches(|c: char| !c.is_whitespace()).len().max(first_word);
    let mut endings = verbs(viewer, line, first_word..last_word);
    endings.extend(path_arguments(viewer, line, first_word));

    // A verb that ends at the cursor may still grow, so it has no arguments yet.
    let has_arguments = |split: Split| split.after_verb < line.len() || !split.verb_ends_word();
    let (candidates, _) = viewer.candidates(clean);
    for candidate in candidates.iter().filter(|it| it.is_listed() && has_arguments(it.split)) {
        let unquoter = Unquoter::default();
        let input = candidate.input(line, &unquoter).with(viewer.chain.memory);
        let mut own = Completer { input, game: viewer.game, actor: viewer.chain.actor }.endings();
        own.retain(|ending| match ending {
            Ending::Text { start, text } => {
                is_reached(viewer, candidate, &format!("{}{text}", &line[..*start]))
            }
            Ending::Command { .. } => true,
        });
        endings.append(&mut own);
    }
    endings
}

fn verbs<G: Game>(viewer: &Viewer<'_, G>, line: &str, namespace: Range<usize>) -> Vec<Ending> {
    let (start, typed) = (namespace.end, &line[namespace.end..]);
    let mut names = viewer.names(line[namespace].trim(), Wanted::Starting(&Spelling::new(typed)));
    // An alias is worth offering only where the command's own name is not.
    names.retain(|name| match name.of {
        NameOf::Command(command) if name.is_alias() => !key_starts_with(command.info.name(), typed),
        _ => true,
    });
    names.iter().map(|name| Ending::Text { start, text: name.word.to_owned() }).collect()
}

/// The `red` of `team red add`, from the commands that could follow it.
fn path_arguments<G: Game>(viewer: &Viewer<'_, G>, line: &str, first_word: usize) -> Vec<Ending> {
    let mut last = Token::at(line, first_word, &G::SYNTAX, None);
    while last.end < line.len() {
        last = Token::at(line, skip_space(line, last.end), &G::SYNTAX, None);
    }
    let namespace = &line[first_word..last.start];
    let levels = if namespace.is_empty() { Vec::new() } else { viewer.behind_argument(namespace) };
    let commands = levels.iter().flat_map(|level| level.listed.iter().map(move |it| (level, it)));
    let mut endings = Vec::new();
    for (level, command) in commands.filter(|(_, command)| viewer.may_use(command)) {
        let (unquoter, command): (_, &Command<G>) = (Unquoter::default(), command);
        let input = Split::default().input(line, &unquoter, command);
        let completer = Completer { input, game: viewer.game, actor: viewer.chain.actor };
        // A value that is also a verb here is an argument only in quotes.
        let is_verb = |value: &str| {
            let typed = format!("{namespace}{value}");
            viewer.descend(viewer.commands.global, &typed).is_none()
                && Word::of(value).text() == value
        };
        let depth = level.path.split(' ').count() - 1;
        let values = completer.path_values(depth, last, is_verb);
        endings.extend(values.into_iter().map(|text| Ending::Text { start: last.start, text }));
    }
    endings
}

/// A word can turn the line into a subcommand's, or into bad input.
fn is_reached<G: Game>(viewer: &Viewer<'_, G>, candidate: &Candidate<G>, line: &str) -> bool {
    CleanLine::new(line, G::MAX_LINE).is_ok_and(|line| {
        viewer.candidates(line).0.iter().any(|other| {
            std::ptr::eq(&*other.command, &*candidate.command)
                && other.split.after_verb == candidate.split.after_verb
        })
    })
}
