//! A consumer that knows mudverb only as `verbs`.

#![cfg(test)]

include!("../../every_macro.rs");

use_every_macro!(verbs);
