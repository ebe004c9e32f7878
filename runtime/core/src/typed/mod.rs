//! All that is generic over the game: the public types, and their adapters to the engine.

pub(crate) mod args;
pub(crate) mod things;
