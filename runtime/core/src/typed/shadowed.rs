//! A command's way through its actor's shadows.

use std::cell::Cell;

use super::adapter::Adapter;
use super::party::Party;
use crate::dispatch::{CxHolder, run_handler};
use crate::typed::shadow::HookResult;
use crate::typed::shadow::{Layers, ShadowsOf, Snapshot, State, is_shadowed};
use crate::{AnyCommand, Cx, Game, Shadowable};

/// What `valid_shadow!` registers. Only it names this module's functions, so that a game without shadows
/// does not compile them.
pub struct ShadowsSpec<G: Game> {
    of: ShadowsOf<G>,
    pub(super) run: fn(&mut Cx<'_, G>) -> HookResult,
    pub(super) ids: fn(&G, &Party<'_, G>) -> Vec<u64>,
    pub(super) ask: fn(u64, &mut Cx<'_, G>) -> (HookResult, bool),
}

impl<G: Game> ShadowsSpec<G> {
    /// `of` gives an object's shadows.
    pub const fn new(of: ShadowsOf<G>) -> Self {
        Self { of, run, ids, ask }
    }

    #[inline]
    pub(super) fn are_around(&self, game: &G, who: G::Id) -> bool {
        is_shadowed(game, who, self.of)
    }
}

fn snapshot<G: Game>(game: &G, party: &Party<'_, G>) -> Option<Snapshot<G>> {
    let shadows = party.commands.shadows.filter(|it| it.are_around(game, party.actor()))?;
    Some(Snapshot::take(game, party.actor(), shadows.of))
}

fn run<G: Game>(cx: &mut Cx<'_, G>) -> HookResult {
    match &snapshot(cx.game, cx.party) {
        Some(snapshot) => run_hooks(&snapshot.layers(), cx),
        None => run_below_hooks(cx),
    }
}

/// Each shadow adds this frame to the stack, so it is kept small.
fn run_hooks<G: Game>(layers: &Layers<'_, G>, cx: &mut Cx<'_, G>) -> HookResult {
    // The hook before may have assigned to these.
    (cx.actor, cx.this) = (cx.party.actor(), cx.party.this(cx.call.candidate));
    match &layers.outermost::<AnyCommand<G>>(cx.game) {
        Some((hook, state, below)) => hook(*state, &|cx| run_hooks(below, cx), cx),
        None => run_below_hooks(cx),
    }
}

#[inline(never)]
fn run_below_hooks<G: Game>(cx: &mut Cx<'_, G>) -> HookResult {
    let Some(candidate) = cx.call.candidate else { return Ok(false) };
    let world = &mut Adapter::new(cx.game, cx.party);
    run_handler(world, &mut cx.call.held_by(CxHolder::Handler), candidate).into_result()
}

type CommandHook<'s, G> = (<AnyCommand<G> as Shadowable>::Thunk, State<'s>);

/// The hooks for commands, outermost first.
fn hooks<'s, G: Game>(
    game: &G,
    snapshot: Option<&'s Snapshot<G>>,
) -> impl Iterator<Item = CommandHook<'s, G>> {
    let mut layers = snapshot.map(Snapshot::layers);
    std::iter::from_fn(move || {
        let (hook, state, below) = layers?.outermost::<AnyCommand<G>>(game)?;
        layers = Some(below);
        Some((hook, state))
    })
}

fn ids<G: Game>(game: &G, party: &Party<'_, G>) -> Vec<u64> {
    let mut ids = Vec::new();
    for (_, state) in hooks(game, snapshot(game, party).as_ref()) {
        ids.push(state.id().into());
    }
    ids
}

/// Calls one hook with a `next` that runs nothing, and also says whether it called that. A shadow that has
/// gone meanwhile objects to nothing.
fn ask<G: Game>(shadow: u64, cx: &mut Cx<'_, G>) -> (HookResult, bool) {
    let snapshot = snapshot(cx.game, cx.party);
    let found = hooks(cx.game, snapshot.as_ref()).find(|(_, state)| shadow == state.id().into());
    let Some((hook, state)) = found else { return (Ok(true), true) };
    let is_passed_on = Cell::new(false);
    let next = |_: &mut Cx<'_, G>| {
        is_passed_on.set(true);
        Ok(true)
    };
    (hook(state, &next, cx), is_passed_on.get())
}
