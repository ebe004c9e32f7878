//! The one role-filtered walk that dispatch, help, completion and suggestions share.
//!
//! Nothing leaves this module that the viewer may not use, which is what keeps commands secret. The
//! exception is marked: a candidate at which a forced line [is denied](Candidate::is_denied).

mod asker;
mod candidate;
mod gather;
mod guards;
mod hidden;
mod names;
mod pick;
mod shortcut;
mod viewer;

pub(crate) use asker::Asker;
pub(crate) use candidate::{Candidate, Candidates, Source};
pub(crate) use names::{NameOf, Wanted};
pub(crate) use pick::Pick;
pub(crate) use shortcut::Shortcut;
pub(crate) use viewer::{Chain, RolePanic, Viewer};
