//! Drives the server over loopback sockets.

mod client;
mod limits;
mod playing;
