//! Shadows.

mod calls;
mod commands;
mod definitions;
mod list;
mod model;
mod realm;
mod roles;
mod saving;

// At the root, so that each topic can keep its shadows beside its tests.
mudverb::valid_shadow!(realm::Realm);
