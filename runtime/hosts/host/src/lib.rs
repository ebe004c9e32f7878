//! Runs a [`mudverb`] game at a console, or serves it over telnet.
//!
//! [`console`] runs any game for one player. A game for several implements [`Hosted`], and keeps what
//! they are told in an [`Outbox`]. Everything runs on one thread, so the game need not be `Send`.
//!
//! | Feature | Gives |
//! |---|---|
//! | `tokio` | Commands can await tokio's timers and sockets. |
//! | `telnet` | That, and `serve`, `Server`, `Limits` and `check_name`. |

#![forbid(unsafe_code)]

mod console;
mod error;
mod host;
mod hosted;
mod mailbox;
#[cfg(feature = "telnet")]
mod names;
mod outbox;
mod session;
mod signal;
#[cfg(feature = "telnet")]
mod telnet;

pub use console::console;
pub use error::Error;
pub use host::Host;
pub use hosted::Hosted;
#[cfg(feature = "telnet")]
pub use names::{NameError, check_name};
pub use outbox::Outbox;
pub use session::Session;
#[cfg(feature = "telnet")]
pub use telnet::{Limits, Server, serve};
