//! Commands that objects offer.
