//! Drives a small game through sessions, and over loopback sockets.

mod client;
mod inn;
mod names;
mod sessions;
mod telnet;
