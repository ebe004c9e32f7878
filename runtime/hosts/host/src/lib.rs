//! Runs a [`mudverb`] game at a console, or serves it over telnet and to browsers.
//!
//! [`console`] runs any game for one player. A game for several implements [`Hosted`], and keeps an
//! [`Outbox`], which has each player's [`Connection`] and the text that waits for them. A [`Host`] gives
//! each caller a [`Session`], which runs over a [`Transport`]. Everything runs on one thread, so the game
//! need not be `Send`. The manual has [a page on it](mudverb::manual::hosting).
//!
//! | Feature | Gives |
//! |---|---|
//! | `tokio` | Commands can await tokio's timers and sockets. |
//! | `telnet` | That, and `serve`, `Server`, `check_name` and `Names`. |
//! | `web` | All that, and `Server::web`: a page to play on. The manual's page is `docs/web.md`. |

#![forbid(unsafe_code)]

mod connection;
mod console;
mod error;
mod hooks;
mod host;
mod hosted;
mod limits;
mod mailbox;
#[cfg(feature = "telnet")]
mod names;
mod outbox;
mod running;
mod seats;
#[cfg(feature = "telnet")]
mod server;
mod session;
mod signal;
#[cfg(feature = "telnet")]
mod telnet;
mod transport;
#[cfg(feature = "web")]
mod web;

pub use connection::{Connection, Window};
pub use console::console;
pub use error::{Error, Refusal};
pub use host::Host;
pub use hosted::Hosted;
pub use limits::Limits;
#[cfg(feature = "telnet")]
pub use names::{NameError, Names, check_name};
pub use outbox::Outbox;
#[cfg(feature = "telnet")]
pub use server::{Server, serve};
pub use session::Session;
pub use transport::{Gmcp, Output, Transport};
#[cfg(feature = "web")]
pub use web::Web;

/// Prints a line to standard error. `eprintln!` would panic once the terminal has gone.
fn log(line: std::fmt::Arguments<'_>) {
    use std::io::Write;
    drop(writeln!(std::io::stderr(), "{line}"));
}
