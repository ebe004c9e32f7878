//! Commands, roles, matching and failures.

mod ambiguity;
mod case;
mod everyday;
mod flags;
mod force;
mod info;
mod limits;
mod lines;
mod load_errors;
mod long_verbs;
mod namespaces;
mod overloads;
mod panics;
mod pipeline;
mod precedence;
mod results;
mod roles;

/// What every module here uses.
mod prelude {
    pub use mudverb::{FailureKind, Reason, prelude::*};
    pub use mudverb_tests::{realm, recorder::*, stubs};

    /// Owned strings, to compare with a `Reason`'s.
    pub fn strings(words: &[&str]) -> Vec<String> {
        words.iter().map(ToString::to_string).collect()
    }
}
