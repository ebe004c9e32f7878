//! A consumer that reaches mudverb only through another crate.

#![cfg(test)]

include!("../../every_macro.rs");

use_every_macro!(linking_facade::mudverb);
