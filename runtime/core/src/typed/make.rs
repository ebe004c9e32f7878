//! Short ways for generated code to make a spec. They are free functions, which rustc finds faster
//! than methods.

use std::any::Any;

use super::spec::{CommandSpec, RunFn};
use crate::Game;
use crate::args::{KindOf, Param};
use crate::role::{RoleInfo, Written};
use crate::table::spec::{AnySpec, Options, RoleSpec, Site};
use crate::typed::pacing::ClockFn;

/// A command with what nearly every one has.
#[track_caller]
pub const fn constant_command<G: Game>(
    name: &'static str,
    help: &'static str,
    role: Option<RoleSpec>,
    clock: ClockFn<G>,
    params: &'static [Param<G>],
    run: RunFn<G>,
) -> CommandSpec<G> {
    let options = Options { name, help, role, site: Site::here(), ..Options::PLAIN };
    CommandSpec { options, clock, params, run, ..CommandSpec::PLAIN }
}

/// The same, outside a constant.
// Not inlined, so that all commands share the code.
#[inline(never)]
#[track_caller]
pub fn command<G: Game, const N: usize>(
    name: &'static str,
    help: &'static str,
    role: Option<RoleSpec>,
    clock: ClockFn<G>,
    params: [Param<G>; N],
    run: RunFn<G>,
) -> CommandSpec<G> {
    constant_command(name, help, role, clock, Box::leak(Box::new(params)), run)
}

/// Keeps a spec for good.
#[inline(never)]
pub fn keep_spec<S: Any + Sync>(spec: S) -> AnySpec {
    Box::leak(Box::new(spec))
}

/// A parameter without attributes or help.
#[inline(never)]
pub const fn param<G: Game>(name: &'static str, kind: KindOf<G>) -> Param<G> {
    Param::new(name, kind)
}

/// One role alone, written as `text`.
pub const fn role(text: &'static str, RoleInfo { role, test }: RoleInfo) -> RoleSpec {
    RoleSpec { written: Written::Role { text, role, arguments: "" }, test }
}
