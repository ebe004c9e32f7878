//! The traits that judge a parameter's type, and the parsing that all commands share through them.

mod argument;
mod attributes;
mod shape;
mod value;

pub use argument::Argument;
pub use attributes::{DefaultText, RangeOf, Switch, Within};
pub use shape::{MayBeNamed, MayHaveRange, MayLead, MayOmit, MayOutliveLine};

use crate::text::same;

/// The position of `word` among `choices`, in any letter case.
pub fn choice(word: &str, choices: &[&str]) -> Option<usize> {
    choices.iter().position(|choice| same(choice, word))
}

/// A compile-time assertion whose error points at the caller.
#[track_caller]
pub const fn require(condition: bool, message: &str) {
    assert!(condition, "{}", message);
}
