//! The optional features. Run with `cargo test -p mudverb-tests --all-features --test features`.

mod realm;
mod serializing;
mod spans;
