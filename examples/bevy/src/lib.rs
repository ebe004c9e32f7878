//! mudverb in a headless Bevy app. Add [`MudPlugin`], write [`Typed`] and read [`Told`].
//!
//! Entities are ids, and the hierarchy says where things are: a room's children are in it, and a
//! player's children are carried.

mod carrying;
mod exits;
mod plugin;
mod realm;
mod shadows;
mod wand;

pub use exits::add_exit;
pub use plugin::{MudPlugin, RunLines, Typed};
pub use realm::{Offers, Realm, Shadowed, Told};
pub use shadows::Ward;
pub use wand::{Health, Wand, Wizard, wand};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
mod manual {}
