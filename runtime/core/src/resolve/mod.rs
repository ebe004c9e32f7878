//! Finds the commands that a line could be for. Dispatch, help, completion and suggestions all ask here.
//!
//! Nothing leaves this module that the viewer may not use, which is what keeps commands secret. The
//! exception is marked: a candidate at which a forced line [is denied](Candidate::is_denied).

mod candidate;
mod gather;
mod guards;
mod hidden;
mod names;
mod pick;
mod secrets;
mod shortcut;
mod viewer;
mod world;

pub(crate) use candidate::{Candidate, Candidates, Identity, Offerer};
pub(crate) use names::{NameOf, Wanted};
pub(crate) use pick::Pick;
pub(crate) use secrets::Shown;
pub(crate) use shortcut::shortcut;
pub(crate) use viewer::Viewer;
pub(crate) use world::{Object, World};
