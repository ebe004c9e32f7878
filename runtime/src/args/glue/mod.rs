//! The traits that judge a parameter's type, and the parsing that all commands share through them.

mod argument;
mod attributes;
mod shape;
mod value;

pub use argument::Argument;
pub use attributes::{DefaultText, RangeOf, Switch, Within};
pub use shape::{MayBeNamed, MayHaveRange, MayLead, MayOmit, MayOutliveLine};

use super::options::same_key;

/// Which of an enum's variants has `word` among its spellings.
pub fn choice(word: &str, variants: &[&[&str]]) -> Option<usize> {
    variants.iter().position(|spellings| spellings.iter().any(|spelling| same_key(spelling, word)))
}

/// A compile-time assertion whose error points at the caller.
#[track_caller]
pub const fn require(condition: bool, message: &str) {
    assert!(condition, "{}", message);
}
