//! Tests the README and the manual. A test is named for its page and the number of its block.
//!
//! | Block | Is |
//! |---|---|
//! | `rust` | A doctest. |
//! | `rust,no_run`, followed by `text` | A whole program, and what it prints when the lines that start with `>` are typed. |
//! | `session` | [Played](session) on a fresh game of `games/<page>.rs`. |

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));

pub mod session;
