//! What must hold for every input.

use mudverb::{Completion, Failure, FailureKind, Problem, Reason};

use crate::{Realm, table};

/// No line can pass escape codes to a terminal.
pub fn printable(text: &str) {
    let is_allowed = |c: char| !c.is_control() || c == '\n' || c == '\t';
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
            line.get(*offset..).filter(|rest| rest.starts_with(char::is_control))
        }
        _ => return,
    };
    assert!(slice.is_some(), "{failure:?} points outside {line:?}");
}

/// A completion replaces the end of the line, and is not then blamed for a failure.
pub fn accepted(realm: &Realm, who: usize, line: &str, completion: &Completion) {
    let Completion { text, range, .. } = completion;
    assert!(line.is_char_boundary(range.start) && range.end == line.len(), "{completion:?}");
    printable(text);

    let typed = format!("{}{text}", &line[..range.start]);
    let Err(failure) = table().dispatch(&mut realm.clone(), who, &typed) else { return };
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
