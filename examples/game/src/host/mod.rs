//! Connects the game to a console and to telnet. It holds no rule of the game.

pub mod console;
mod editor;
pub mod server;
mod session;
mod telnet;

pub use session::{Host, Session};
