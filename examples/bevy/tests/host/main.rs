//! Plays the example a frame at a time.

mod despawning;
mod frames;
mod objects;
mod packs;
mod rules;
mod shadows;
mod stage;
