//! Plays the example a frame at a time.

mod despawning;
mod frames;
mod objects;
mod shadows;
mod stage;
