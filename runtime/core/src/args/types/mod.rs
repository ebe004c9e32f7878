//! How the library's own parameter types read their words.

mod choice;
mod noun;
pub(crate) mod numbers;
mod rest;

pub use choice::{abbreviated_choice, choice};
pub(crate) use choice::{character, only_one_begun, yes_and_no, yes_or_no};
pub use noun::Noun;
pub(crate) use numbers::Number;
pub use rest::{Line, Rest, Topic};
