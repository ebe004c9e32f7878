//! The one role-filtered walk that dispatch, help, completion and suggestions share.
//!
//! Nothing leaves this module that the viewer may not use, which is what keeps commands secret.

mod names;
mod offers;
mod pick;
mod viewer;

pub(crate) use names::Named;
pub(crate) use offers::{Offer, Offers, Source};
pub(crate) use pick::Pick;
pub(crate) use viewer::{Chain, Viewer};
