use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::help;
use crate::args::{Completer, Ending, Input, Work};
use crate::matching::Split;
use crate::order::sort_by;
use crate::resolve::{Candidate, NameOf, Viewer, Wanted};
use crate::settings::Settings;
use crate::table::Command;
use crate::text::syntax::Syntax;
use crate::text::{CleanLine, Scan, Spelling, Word, key_starts_with, skip_space, words};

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
        for completion in &mut found {
            completion.range.end = line.len();
        }
        Self::in_order(found, viewer.world.settings())
    }

    /// Those that fit a line, sorted, each once.
    pub(crate) fn in_order(mut found: Vec<Self>, settings: &Settings) -> Vec<Self> {
        found.retain(|found| found.range.start + found.text.len() <= settings.max_line);
        sort_by(&mut found, |a, b| a.text.cmp(&b.text).then(a.range.start.cmp(&b.range.start)));
        found.dedup();
        found
    }
}

/// Completes the line's command, and each one that is nested in it.
pub(crate) fn complete(viewer: Viewer<'_>, line: &str) -> Vec<Completion> {
    let viewer = viewer.without_hidden();
    let (mut found, mut starts, mut done) = (Vec::new(), vec![0], 0);
    let work = &Work::for_completion(line.len());
    while let Some(&outer) = starts.get(done).filter(|_| done < viewer.world.settings().max_depth) {
        // A nested line may be forced, and then it has only the game's own commands.
        let viewer = if outer == 0 { viewer } else { viewer.in_base_table().with_memory(None) };
        add_verbs(&viewer, line, outer, &mut found);
        for ending in endings(&viewer, &line[outer..], outer > 0, work) {
            match ending {
                Ending::Text { start, text } => {
                    found.push(Completion { text, range: outer + start..line.len() })
                }
                Ending::Topic { start } => add_topics(&viewer, line, outer + start, &mut found),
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
    let (mut seen, mut forms) = (FxHashSet::default(), FxHashSet::default());
    let mut reached = FxHashMap::default();
    for candidate in candidates {
        if !candidate.is_listed()
            || !has_arguments(candidate.split)
            || !seen.insert(Reached::of(candidate))
        {
            continue;
        }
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
        add_offered_words(viewer, candidate, line, &mut own);
        for ending in own {
            if let Ending::Text { start, text } = &ending {
                let completed = reached.entry([&line[..*start], text].concat());
                let all = completed.or_insert_with_key(|line| reached_by(viewer, line));
                if !all.contains(&Reached::of(candidate)) {
                    continue;
                }
            }
            endings.push(ending);
        }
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

/// Adds what an action that reads its own text offers.
fn add_offered_words(
    viewer: &Viewer<'_>,
    action: &Candidate,
    line: &str,
    endings: &mut Vec<Ending>,
) {
    if action.command.complete.is_none() {
        return;
    }
    let arguments = action.split.arg_start(line);
    let start = last_word(line, arguments);
    for text in viewer.world.complete(&action.command, &line[arguments..]) {
        if key_starts_with(&text, &line[start..]) {
            endings.push(Ending::Text { start, text });
        }
    }
}

/// Adds the topics of help that the text from `start` on begins.
fn add_topics(viewer: &Viewer<'_>, line: &str, start: usize, found: &mut Vec<Completion>) {
    add_verbs(viewer, line, start, found);
    for text in help::pages_and_headings(viewer) {
        if key_starts_with(&text, &line[start..]) {
            found.push(Completion { text, range: start..line.len() });
        }
    }
}

/// Adds the verbs and namespaces that the word at the cursor begins, in the command at `start`.
fn add_verbs(viewer: &Viewer<'_>, line: &str, start: usize, found: &mut Vec<Completion>) {
    let command = &line[start..];
    let first = start_of_verb(command, viewer.syntax());
    let word = last_word(command, first);
    let (namespace, typed) = (command[first..word].trim(), &command[word..]);
    for name in viewer.names(namespace, Wanted::Starting(&Spelling::new(typed))) {
        // An alias is worth offering only where the command's own name is not.
        if let NameOf::Command(command) = name.of
            && name.is_alias()
            && key_starts_with(command.info.name(), typed)
        {
            continue;
        }
        found.push(Completion { text: name.word.to_owned(), range: start + word..line.len() });
    }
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
    // A value that is also a verb here is an argument only in quotes.
    let is_verb = |value: &str| {
        let typed = format!("{namespace}{value}");
        viewer.descend(viewer.table.global, &typed).is_none() && Word::of(value).text() == value
    };
    let (memory, is_order) = (viewer.memory, viewer.world.is_order());
    let mut endings = Vec::new();
    for level in levels {
        let depth = words(&level.path).len() - 1;
        for command in &level.listed {
            if !viewer.may_use(command) {
                continue;
            }
            let input = Input::without_verb(scan, &command.signature, memory, is_order);
            let completer = Completer { input, subject: viewer.world.subject(), work };
            for text in completer.path_values(depth, last, &is_verb) {
                endings.push(Ending::Text { start: last.start, text });
            }
        }
    }
    endings
}

/// A command that a line reaches, and where its arguments start.
#[derive(PartialEq, Eq, Hash)]
struct Reached(*const Command, usize);

impl Reached {
    fn of(candidate: &Candidate) -> Self {
        Self(&raw const *candidate.command, candidate.split.after_verb)
    }
}

/// What a completed line reaches. A word can turn it into a subcommand's, or into bad input.
fn reached_by(viewer: &Viewer<'_>, line: &str) -> FxHashSet<Reached> {
    let mut all = FxHashSet::default();
    if let Ok(line) = CleanLine::new(line, viewer.world.settings().max_line) {
        for candidate in &viewer.candidates(line).0 {
            all.insert(Reached::of(candidate));
        }
    }
    all
}
