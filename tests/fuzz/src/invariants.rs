//! What must hold for every input.

use mudverb::{Completion, Failure, FailureKind, Problem, Reason};

use crate::Fuzzed;

/// What the manual refuses in a line.
fn is_refused(c: char) -> bool {
    let is_separator = matches!(c, '\u{2028}' | '\u{2029}');
    let is_override = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (c.is_control() && c != '\t') || is_separator || is_override
}

/// No line can pass escape codes to a terminal, or turn its text around.
pub fn printable(text: &str) {
    let is_allowed = |c: char| !is_refused(c) || c == '\n';
    assert!(text.chars().all(is_allowed), "a control character in {text:?}");
}

/// A failure hides no panic, and can be shown.
pub fn harmless(failure: &Failure) {
    assert_ne!(failure.kind(), FailureKind::Panicked, "{failure:?}");
    printable(&failure.to_string());
}

/// A failure's offsets can slice the line that caused it.
pub fn points_into(line: &str, failure: &Failure) {
    let slice = match failure.reason() {
        Reason::BadArgument(bad) => line.get(bad.range.clone()),
        Reason::ControlCharacter { offset } => {
            line.get(*offset..).filter(|rest| rest.starts_with(is_refused))
        }
        _ => return,
    };
    assert!(slice.is_some(), "{failure:?} points outside {line:?}");
}

/// Whether the line may run another, whose failure would count its offsets from that one's start.
pub fn is_nested<G: Fuzzed>(game: &G, who: usize, line: &str) -> bool {
    let candidates = G::table().dry_run(game, who, line);
    candidates.iter().any(|candidate| ["force", "sudo"].contains(&candidate.command.path()))
}

/// A completion replaces the end of the line, and is not then blamed for a failure.
pub fn accepted<G: Fuzzed>(game: &G, who: usize, line: &str, completion: &Completion) {
    let Completion { text, range, .. } = completion;
    assert!(line.is_char_boundary(range.start) && range.end == line.len(), "{completion:?}");
    printable(text);

    let typed = format!("{}{text}", &line[..range.start]);
    // Whether a nested line runs is up to its own actor's rights.
    if is_nested(game, who, &typed) {
        return;
    }
    let Err(failure) = G::table().dispatch(&mut game.clone(), who, &typed) else { return };
    harmless(&failure);
    let is_blamed = match failure.reason() {
        Reason::Unknown { .. } | Reason::Ambiguous { .. } => true,
        Reason::BadArgument(bad) => {
            let wants_more = matches!(bad.problem, Problem::Missing | Problem::MissingWord { .. });
            !wants_more && !text.ends_with('=') && bad.range.end > range.start
        }
        _ => false,
    };
    assert!(!is_blamed, "{line:?} completes to {typed:?}: {failure}");
}
