//! The tutorial, the cookbook and the reference.
//!
//! Start with the [tutorial]. The [cookbook] has recipes, the [glossary] explains the words, and [porting] is for
//! those who know another system. The other pages are reference, one for each topic.

// Only rustdoc reads the pages, so a change to one rebuilds no game. Their code is tested in `tests/manual`.
#[cfg(all(doc, not(doctest)))]
mudverb_macros::manual!();

/// The documentation of `mudverb-host` links here, and sees this crate as it is compiled.
#[cfg(not(all(doc, not(doctest))))]
pub mod hosting {}
