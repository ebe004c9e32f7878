//! Commands that objects offer.

mod actions;
mod changes;
mod conformance;
mod fallback;
mod naive;
mod order;
mod rights;
mod sets;

/// What every module here uses.
mod prelude {
    pub use mudverb::prelude::*;
    pub use mudverb_tests::{realm, recorder::*, stubs};

    pub const ROOM: usize = 10;
    pub const WAND: usize = 11;
    pub const ROD: usize = 12;
    pub const GUARD: usize = 13;
}
