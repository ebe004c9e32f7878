//! Drives a small game through sessions, and over loopback sockets.

mod client;
mod connections;
mod extensions;
mod inn;
mod limits;
mod load;
mod names;
mod sessions;
mod telnet;
