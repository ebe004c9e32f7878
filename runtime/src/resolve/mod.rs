//! The one role-filtered walk that dispatch, help, completion and suggestions share.
//!
//! Nothing leaves this module that the viewer may not use, which is what keeps commands secret.

mod gather;
mod names;
mod offer;
mod pick;
mod shortcut;
mod viewer;

pub(crate) use names::{Named, Wanted};
pub(crate) use offer::{Offer, Offers, Source};
pub(crate) use pick::Pick;
pub(crate) use shortcut::Shortcut;

pub(crate) use viewer::{Chain, Viewer};
