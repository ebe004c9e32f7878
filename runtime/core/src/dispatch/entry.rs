//! Where a line comes in. It goes straight to its only candidate, or else to the search.

use super::audit::{Audit, Tried};
use super::call::Call;
use super::line_state::LineState;
use super::search::{Search, run_one};
use super::{Origin, ShellLink, unresolved};
use crate::failure::catch_panic;
use crate::nesting::Nesting;
use crate::resolve::{Candidate, Candidates, Pick, Shortcut};
use crate::role::stop_judging;
use crate::text::CleanLine;
use crate::{Failure, Game};

/// The callers of [`run_only`]. Each gets a copy of its own, as [`run_one`] needs.
const TYPED: u8 = 0;
const IN_SHELL: u8 = 1;
const NESTED: u8 = 2;
const SEARCHED: u8 = 3;

impl<G: Game> Origin<'_, G> {
    #[inline]
    pub fn dispatch(&self, game: &mut G, typed: &str) -> Result<(), Failure> {
        catch_panic(|| self.search::<TYPED>(game, typed))
            .unwrap_or_else(|it| self.abandon(game, typed, it))
    }

    /// The same, for an origin that has [`shown`](Self::shown).
    #[inline]
    pub(super) fn dispatch_nested(&self, game: &mut G, typed: &str) -> Result<(), Failure> {
        catch_panic(|| self.search::<NESTED>(game, typed))
            .unwrap_or_else(|it| self.abandon(game, typed, it))
    }

    /// The outer error is for a line that got no search, and so has no record yet.
    // One function, so that its speed does not depend on what its callers inline.
    #[inline(never)]
    fn search<const CALLER: u8>(
        &self,
        game: &mut G,
        typed: &str,
    ) -> Result<Result<(), Failure>, Failure> {
        // First, so that the processor cleans the line while it waits for the table.
        let shortcut = Shortcut::find(self.commands, typed);
        let _nesting = self.enter(game)?;
        let mut state = LineState::new(self, typed, CleanLine::new(typed, G::MAX_LINE)?);
        let result = match shortcut.map(|shortcut| shortcut.confirm(|| state.viewer(game))) {
            Some(Some(candidate)) => run_only::<G, CALLER>(&state, game, candidate),
            unconfirmed => search_all(&state, game, unconfirmed.is_none()),
        };
        if state.is_unused() {
            std::mem::forget(state);
        }
        Ok(result)
    }

    /// For a shell, which has cleaned the line and found its shortcut already. `None` if the line
    /// needs a search after all.
    #[inline(never)]
    pub fn dispatch_shortcut(
        &self,
        game: &mut G,
        (typed, line): (&str, CleanLine<'_>),
        shortcut: &Shortcut<G>,
    ) -> Option<Result<(), Failure>> {
        let run = || {
            let _nesting = self.enter(game)?;
            let mut state = LineState::new(self, typed, line);
            let Some(candidate) = shortcut.confirm(|| state.viewer(game)) else { return Ok(None) };
            let result = run_only::<G, IN_SHELL>(&state, game, candidate);
            if state.is_unused() {
                std::mem::forget(state);
            }
            Ok(Some(result))
        };
        catch_panic(run).unwrap_or_else(|failure| Some(self.abandon(game, typed, failure)))
    }

    /// Offers the line only to the objects' catch-alls that come before every other candidate.
    /// `None` if they all let it pass.
    pub fn dispatch_to_catch_alls(&self, game: &mut G, typed: &str) -> Option<Result<(), Failure>> {
        let run = || {
            let _nesting = self.enter(game)?;
            let state = LineState::new(self, typed, CleanLine::new(typed, G::MAX_LINE)?);
            let (candidates, _) = state.viewer(game).candidates(state.line);
            let is_leading = |it: &&Candidate<G>| it.is_object_catch_all() || it.command.info.guard;
            let leading = &candidates[..candidates.iter().take_while(is_leading).count()];
            let count =
                leading.iter().rposition(Candidate::is_catch_all).map_or(0, |last| last + 1);
            let (mut search, all) = (Search::default(), &leading[..count]);
            let result = search.run(&state, game, all).map(|it| it.then_some(())).transpose();
            Ok(result.map(|it| {
                Audit::begin(self).end(self, game, (typed, search.tried(&state, all)), it)
            }))
        };
        catch_panic(run).unwrap_or_else(|failure| Some(self.abandon(game, typed, failure)))
    }

    /// Worlds of one type are told apart by where they are, unless they take up no room.
    #[inline]
    pub(super) fn enter(&self, game: &G) -> Result<Nesting, Failure> {
        // On wasm a panic drops nothing, and the page can call in again. Only a handler's own nested
        // line is then known to be inside another.
        if cfg!(panic = "abort") && self.shown.is_none() && std::thread::panicking() {
            Nesting::forget_all();
            stop_judging();
        }
        let world = if size_of::<G>() == 0 { 0 } else { std::ptr::from_ref(game).addr() };
        Nesting::command::<G>(
            std::ptr::from_ref(self.commands.global).addr() ^ world.rotate_left(16),
        )
    }

    #[inline]
    pub(super) fn has_task(&self) -> bool {
        self.shell.is_some_and(ShellLink::has_task)
    }
}

/// Runs a line that has one candidate.
#[cfg_attr(not(debug_assertions), inline(always))]
fn run_only<G: Game, const CALLER: u8>(
    state: &LineState<'_, G>,
    game: &mut G,
    candidate: Candidate<G>,
) -> Result<(), Failure> {
    let mut audit = Audit::begin(state.origin);
    audit.may_be_nested = !matches!(CALLER, TYPED | IN_SHELL);
    let all = std::slice::from_ref(&candidate);
    let result = match run_one(
        state,
        game,
        &candidate,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |game| Call::run(state, game, &candidate, &[]),
    ) {
        Ok(false) => Err(unresolved::failure(state, game, all, &Pick::Nothing, true)),
        result => result.map(drop),
    };
    audit.end(
        state.origin,
        game,
        (state.typed, Tried { all, last: Some(0), state: Some(state) }),
        result,
    )
}

// Not inlined, so that the common line does not pay for this one's stack.
#[inline(never)]
fn search_all<G: Game>(
    state: &LineState<'_, G>,
    game: &mut G,
    may_be_only: bool,
) -> Result<(), Failure> {
    let (viewer, word) = (state.viewer(game), state.line.first_word(&G::SYNTAX));
    let mut pick = viewer.pick(viewer.commands.global, word);
    if may_be_only && let Some(candidate) = viewer.only_candidate(word, &pick) {
        return run_only::<G, SEARCHED>(state, game, candidate);
    }
    let mut candidates = Candidates::new();
    viewer.resolve(word, &mut pick, &mut candidates);
    let (audit, mut search) = (Audit::begin(state.origin), Search::default());
    let result = match search.run(state, game, &candidates) {
        Ok(false) => Err(unresolved::failure(state, game, &candidates, &pick, search.was_declined)),
        result => result.map(drop),
    };
    search.note_if_denied(state, game, &mut candidates, &result);
    audit.end(state.origin, game, (state.typed, search.tried(state, &candidates)), result)
}
