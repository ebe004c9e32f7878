//! Packs, and games that share a process.
