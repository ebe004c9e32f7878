//! The table as plain data, for tools: see [`Commands::export`](crate::Commands::export).
//!
//! With the feature `serde`, each of these types can be written and read back.

pub use crate::args::{Limit, ParameterCount, ParameterData, ParameterPlace, PatternPart};
pub use crate::find::{CommandData, NamespaceData, TableData, VerbData};
