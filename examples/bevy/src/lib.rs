//! A small world for a headless Bevy app that has `MudverbPlugin`: rooms, exits, a wand, a ward,
//! a pack and cvars.
//!
//! Entities are ids, and the hierarchy says where things are: a room's children are in it, and a
//! player's children are carried.

mod carrying;
mod exits;
pub mod karma;
mod rules;
mod shadows;
mod wand;

pub use exits::add_exit;
pub use rules::Rules;
pub use shadows::Ward;
pub use wand::{Health, Wand, Wizard, wand};
