//! Lag, cooldowns and the shell's queue.

mod arena;
mod own_lag;
mod queue;
mod spending;
