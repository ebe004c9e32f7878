//! The parameter types that come with the library.

mod choice;
mod groups;
mod noun;
mod numbers;
mod primitives;
mod rest;

pub use choice::{abbreviated_choice, choice};
pub use noun::Noun;
pub(super) use numbers::LONGEST;
pub use rest::{Line, Rest, Topic};
