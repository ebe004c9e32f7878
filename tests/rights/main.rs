//! Rights, where one feature meets another.

mod catch_alls;
mod chain;
mod guards;
mod hidden;
mod hidden_rivals;
mod nesting;
mod nomask;
mod panics;
mod realm;
