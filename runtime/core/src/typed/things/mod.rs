//! The types and traits with which a game names its things.

mod adapter;
mod naming;
mod types;

pub use naming::{Naming, Scope};
pub use types::{Counted, Many, One};
