//! An engine that re-exports mudverb, so that its users need not depend on it.

pub use mudverb;
