//! What the tests and benchmarks share.

#[cfg(doctest)]
mod manual;
pub mod recorder;
