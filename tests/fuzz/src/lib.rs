//! The game that every target plays, and what must hold whatever is typed.

mod commands;
pub mod invariants;
mod objects;
mod realm;
mod shadows;
mod types;

pub use realm::{ACTORS, Realm, table};
