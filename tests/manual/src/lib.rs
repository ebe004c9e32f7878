//! Runs every Rust block of the README and the manual. A module is named for its page and its block.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
