use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::help;
use crate::args::{Completer, Ending, Input, Work};
use crate::matching::Split;
use crate::resolve::{Candidate, NameOf, Viewer, Wanted};
use crate::settings::Settings;
use crate::table::Command;
use crate::text::syntax::Syntax;
use crate::text::{CleanLine, Scan, Spelling, Word, key_starts_with, skip_space};

/// One way to finish a line, from [`Commands::complete`](crate::Commands::complete).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// The whole word, quoted if it has to be. In a pattern's slot it is the whole phrase.
    pub text: String,
    /// The bytes of the line that `text` replaces. They always reach its end.
    pub range: Range<usize>,
}

impl Completion {
    /// The ways to finish a line that no shell has read.
    pub(crate) fn of_line(viewer: Viewer<'_>, line: &str) -> Vec<Self> {
        let mut found = complete(viewer, line.trim_end_matches(['\r', '\n']));
        found.iter_mut().for_each(|found| found.range.end = line.len());
        Self::in_order(found, viewer.world.settings())
    }

    /// Those that fit a line, sorted, each once.
    pub(crate) fn in_order(mut found: Vec<Self>, settings: &Settings) -> Vec<Self> {
        found.retain(|found| found.range.start + found.text.len() <= settings.max_line);
        found.sort_unstable_by(|a, b| (&a.text, a.range.start).cmp(&(&b.text, b.range.start)));
        found.dedup();
        found
    }
}

/// Completes the line's command, and each one that is nested in it.
pub(crate) fn complete(viewer: Viewer<'_>, line: &str) -> Vec<Completion> {
    let viewer = viewer.without_hidden();
    let (mut found, mut starts, mut done) = (Vec::new(), SmallVec::from_buf([0]), 0);
    let work = &Work::for_completion(line.len());
    while let Some(&outer) = starts.get(done).filter(|_| done < viewer.world.settings().max_depth) {
        // A nested line may be forced, and then it has only the game's own commands.
        let viewer = if outer == 0 { viewer } else { viewer.in_base_table().with_memory(None) };
        let (start, words) = verbs(&viewer, &line[outer..]);
        found.extend(words.map(|text| Completion { text, range: outer + start..line.len() }));
        for ending in endings(&viewer, &line[outer..], outer > 0, work) {
            match ending {
                Ending::Text { start, text } => {
                    found.push(Completion { text, range: outer + start..line.len() })
                }
                Ending::Topic { start } => found.extend(topics(&viewer, line, outer + start)),
                Ending::Command { start } if starts.contains(&(outer + start)) => {}
                Ending::Command { start } => starts.push(outer + start),
            }
        }
        done += 1;
    }
    found
}

/// What the arguments of the line's commands offer.
fn endings(viewer: &Viewer<'_>, line: &str, is_nested: bool, work: &Work) -> Vec<Ending> {
    let clean = CleanLine::trusted(line);
    let mut endings = path_arguments(viewer, line, start_of_verb(line, viewer.syntax()), work);

    // A verb that ends at the cursor may still grow, so it has no arguments yet.
    let has_arguments = |split: Split| split.after_verb < line.len() || !split.verb_ends_word();
    let (candidates, _) = &viewer.candidates(clean);
    // Many objects may offer one command, or the same word.
    let (mut seen, mut reached) = (FxHashSet::default(), FxHashMap::default());
    let listed = candidates.iter().filter(|it| it.is_listed() && has_arguments(it.split));
    let mut forms = FxHashSet::default();
    for candidate in listed.filter(|it| seen.insert(reading(it))) {
        // Each object has an action of its own, even if one `action!` has made them all.
        let command = &*candidate.command;
        let form = (command.signature.source, command.info.path(), candidate.split.after_verb);
        if command.complete.is_none() && !forms.insert(form) {
            continue;
        }
        let subject = viewer.world.subject();
        let mut own = viewer.with_input(candidate, line, |input| {
            Completer { input, subject, work }.endings(is_nested)
        });
        own.extend(offered_words(viewer, candidate, line));
        own.retain(|ending| match ending {
            Ending::Text { start, text } => {
                let completed = reached.entry([&line[..*start], text].concat());
                completed
                    .or_insert_with_key(|line| readings(viewer, line))
                    .contains(&reading(candidate))
            }
            Ending::Command { .. } | Ending::Topic { .. } => true,
        });
        endings.append(&mut own);
    }
    endings
}

/// Where the line's first word starts, after the dialect's prefix. It is the end if there is none yet.
pub(crate) fn start_of_verb(line: &str, syntax: &Syntax) -> usize {
    let start = skip_space(line, 0);
    skip_space(line, start + syntax.prefix_len(&line[start..]))
}

/// Where the word at the cursor starts, at `earliest` or later.
fn last_word(line: &str, earliest: usize) -> usize {
    line.trim_end_matches(|c: char| !c.is_whitespace()).len().max(earliest)
}

/// What an action that reads its own text offers.
fn offered_words(viewer: &Viewer<'_>, action: &Candidate, line: &str) -> Vec<Ending> {
    if action.command.complete.is_none() {
        return Vec::new();
    }
    let arguments = action.split.arg_start(line);
    let start = last_word(line, arguments);
    let mut words = viewer.world.complete(&action.command, &line[arguments..]);
    words.retain(|word| key_starts_with(word, &line[start..]));
    words.into_iter().map(|text| Ending::Text { start, text }).collect()
}

/// The topics of help that the text from `start` on begins.
fn topics(viewer: &Viewer<'_>, line: &str, start: usize) -> Vec<Completion> {
    let (word, verbs) = verbs(viewer, &line[start..]);
    let verbs = verbs.map(|text| Completion { text, range: start + word..line.len() });
    let mut others = help::pages_and_headings(viewer);
    others.retain(|name| key_starts_with(name, &line[start..]));
    verbs
        .chain(others.into_iter().map(|text| Completion { text, range: start..line.len() }))
        .collect()
}

/// Where the word at the cursor starts, and the verbs and namespaces that it begins.
fn verbs<'a>(viewer: &Viewer<'a>, line: &str) -> (usize, impl Iterator<Item = String> + use<'a>) {
    let first = start_of_verb(line, viewer.syntax());
    let namespace = first..last_word(line, first);
    let (start, typed) = (namespace.end, &line[namespace.end..]);
    let mut names = viewer.names(line[namespace].trim(), Wanted::Starting(&Spelling::new(typed)));
    // An alias is worth offering only where the command's own name is not.
    names.retain(|name| match name.of {
        NameOf::Command(command) if name.is_alias() => !key_starts_with(command.info.name(), typed),
        _ => true,
    });
    (start, names.into_iter().map(|name| name.word.to_owned()))
}

/// The `red` of `team red add`, from the commands that could follow it.
fn path_arguments(viewer: &Viewer<'_>, line: &str, first_word: usize, work: &Work) -> Vec<Ending> {
    let scan = &Scan::of(line, viewer.syntax());
    let mut last = scan.word_at(first_word, None);
    while last.end < line.len() {
        last = scan.word_at(skip_space(line, last.end), None);
    }
    let namespace = &line[first_word..last.start];
    let levels = if namespace.is_empty() { Vec::new() } else { viewer.behind_argument(namespace) };
    let commands = levels.iter().flat_map(|level| level.listed.iter().map(move |it| (level, it)));
    let mut endings = Vec::new();
    for (level, command) in commands.filter(|(_, command)| viewer.may_use(command)) {
        let (signature, memory, is_order) =
            (&command.signature, viewer.memory, viewer.world.is_order());
        let input = Input {
            scan,
            verb_start: 0,
            start: 0,
            takes_slash: false,
            signature,
            memory,
            is_order,
        };
        let completer = Completer { input, subject: viewer.world.subject(), work };
        // A value that is also a verb here is an argument only in quotes.
        let is_verb = |value: &str| {
            let typed = format!("{namespace}{value}");
            viewer.descend(viewer.table.global, &typed).is_none() && Word::of(value).text() == value
        };
        let depth = level.path.split(' ').count() - 1;
        let values = completer.path_values(depth, last, &is_verb);
        endings.extend(values.into_iter().map(|text| Ending::Text { start: last.start, text }));
    }
    endings
}

/// A command, and where its arguments start.
type Reading = (*const Command, usize);

fn reading(candidate: &Candidate) -> Reading {
    (&raw const *candidate.command, candidate.split.after_verb)
}

/// What a completed line reaches. A word can turn it into a subcommand's, or into bad input.
fn readings(viewer: &Viewer<'_>, line: &str) -> FxHashSet<Reading> {
    let all = |line| viewer.candidates(line).0.iter().map(reading).collect();
    CleanLine::new(line, viewer.world.settings().max_line).map(all).unwrap_or_default()
}
