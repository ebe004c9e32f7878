//! Commands and shadows for a game that another crate defines.

pub mod shadows;
mod unnamed;
