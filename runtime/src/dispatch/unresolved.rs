//! The failure for a line whose candidates, if any, left no message.

use crate::resolve::{Pick, Viewer, Wanted};
use crate::table::Level;
use crate::text::{Line, Spelling, Word, echo, nearest};
use crate::{Failure, Game, Reason};

pub(super) fn failure<G: Game>(
    viewer: Viewer<'_, G>,
    line: Line<'_>,
    pick: &Pick<'_, G>,
    tried: bool,
) -> Failure {
    let (namespace, word) = match pick {
        _ if line.words().is_empty() => return Reason::Empty.into(),
        Pick::Verb(_) if !tried => return Reason::Unforceable.into(),
        Pick::Ambiguous(picked) => {
            let tied = std::iter::once(picked.command).chain(picked.rivals(&viewer));
            let listed = tied.filter(|command| command.is_listed());
            let commands = sorted(listed.map(|command| command.info.path()));
            return Reason::Ambiguous { word: echo(picked.word.text()), commands }.into();
        }
        Pick::Namespace(level, child) if child.is_empty() => return incomplete(&viewer, level),
        Pick::Namespace(level, child) if !tried => (level.path.as_str(), *child),
        Pick::Nothing if !tried => ("", line.first_word()),
        _ => return Reason::Declined { message: None }.into(),
    };
    let failure = unknown(&viewer, namespace, word);
    if exists_for_others(viewer, line) { failure.denied() } else { failure }
}

fn incomplete<G: Game>(viewer: &Viewer<'_, G>, namespace: &Level<G>) -> Failure {
    let names = viewer.names(&namespace.path, Wanted::All);
    let children = sorted(names.iter().filter(|name| !name.is_alias()).map(|name| name.word));
    Reason::Incomplete { namespace: namespace.path.clone(), children }.into()
}

fn unknown<G: Game>(viewer: &Viewer<'_, G>, namespace: &str, word: Word<'_>) -> Failure {
    let typed = Spelling::new(word.text());
    let names = viewer.names(namespace, Wanted::Near(&typed));
    let near = nearest(&typed, names.iter().map(|name| (name.spelling, name.word)));
    let in_full = |word: &str| {
        if namespace.is_empty() { word.to_owned() } else { [namespace, word].join(" ") }
    };
    let suggestions = near.into_iter().map(in_full).collect();
    Reason::Unknown { words: in_full(&echo(word.text())), suggestions }.into()
}

fn exists_for_others<G: Game>(viewer: Viewer<'_, G>, line: Line<'_>) -> bool {
    match (Viewer { all_seeing: true, ..viewer }).candidates(line) {
        (offers, _) if !offers.is_empty() => true,
        (_, Pick::Namespace(_, child)) => child.is_empty(),
        (_, pick) => matches!(pick, Pick::Ambiguous(_)),
    }
}

fn sorted<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut words: Vec<_> = words.map(str::to_owned).collect();
    words.sort();
    words.dedup();
    words
}
