//! Lag, cooldowns and the shell's queue.

mod arena;
mod dodging;
mod own_lag;
mod queue;
mod spending;
