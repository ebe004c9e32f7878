//! The grammar and the checks that several macros share.

pub mod bodies;
mod declarations;
mod entry;
mod errors;
mod names;
mod options;
mod role_expr;
mod runtime;
pub mod types;
pub mod words;

pub use declarations::{Declaration, Head, declarations};
pub use entry::{Entry, assuming, register};
pub use errors::{Errors, near};
pub use names::Named;
pub use options::{
    docs, joined, list, parse_arg_attributes, parse_options, parse_tail, separated, skip_past,
    string, value,
};
pub use role_expr::RoleExpr;
pub use runtime::{Runtime, at, hidden, over};
