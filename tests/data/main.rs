//! Rights and commands that come from data.

mod access;
mod actions;
mod audit;
mod options;
mod realm;
mod roles;
