//! The shell and paused commands.
