//! A small world for a headless Bevy app that has `MudverbPlugin`: rooms, exits, a wand, a ward
//! and a pack.
//!
//! Entities are ids, and the hierarchy says where things are: a room's children are in it, and a
//! player's children are carried.

mod carrying;
mod exits;
pub mod karma;
mod shadows;
mod wand;

pub use exits::add_exit;
pub use shadows::Ward;
pub use wand::{Health, Wand, Wizard, wand};
