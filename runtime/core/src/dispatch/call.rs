//! One candidate's way from `Game::before` to its handler.

use super::line_state::LineState;
use crate::args::Args;
use crate::matching::Split;
use crate::resolve::{Candidate, Source};
use crate::shadow::{Layers, ShadowsOf, Snapshot, is_shadowed};
use crate::table::spec::HandlerResult;
use crate::table::{Body, Command};
use crate::{AnyCommand, Cx, Failure, Game};

/// What a [`Cx`] knows that its holder cannot change.
pub(super) struct Call<'a, G: Game> {
    pub state: &'a LineState<'a, G>,
    /// `None` outside any command.
    pub candidate: Option<&'a Candidate<G>>,
    pub holder: Holder,
    this: G::Id,
}

/// Whose code has the `Cx`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Handler,
    Shadow,
    /// A shadow that is only asked whether a paused command may go on.
    ConsentingShadow,
}

impl<'a, G: Game> Call<'a, G> {
    #[inline]
    pub fn new(state: &'a LineState<'a, G>, candidate: Option<&'a Candidate<G>>) -> Self {
        let this = candidate.and_then(|it| it.source.object()).unwrap_or(state.actor());
        Self { state, candidate, holder: Holder::Handler, this }
    }

    pub fn held_by(&self, holder: Holder) -> Self {
        Self { holder, ..*self }
    }

    pub fn object(&self) -> Option<G::Id> {
        self.candidate?.source.object()
    }

    pub fn split(&self) -> Split {
        self.candidate.map(|candidate| candidate.split).unwrap_or_default()
    }

    /// Whether a line that the holder runs may reach a `nomask` command.
    pub fn may_reach_nomask(&self) -> bool {
        self.state.origin.may_reach_nomask
            && self.holder == Holder::Handler
            && self.candidate.is_none_or(Candidate::is_global)
    }

    #[inline]
    pub fn cx<'c>(&'c self, game: &'c mut G) -> Cx<'c, G> {
        Cx { game, actor: self.state.actor(), this: self.this, call: self }
    }

    /// Everything between the role and `after`. `all` are the line's candidates, if it has several.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn run(
        state: &'a LineState<'a, G>,
        game: &mut G,
        candidate: &'a Candidate<G>,
        all: &[Candidate<G>],
    ) -> HandlerResult {
        let (call, actor) = (Self::new(state, Some(candidate)), state.actor());
        // Read before any game code runs, so that the compiler still knows a global command for one.
        let (command, source) = (&*candidate.command, candidate.source);
        if let Err(refusal) = game.before(actor, &command.info) {
            return HandlerResult::Failed(refusal);
        }
        if command.has_gates()
            && let Some(stopped) = Self::stop_at_gates(state, game, candidate, all)
        {
            return stopped;
        }
        if let Some(shadows) =
            state.origin.commands.shadows.filter(|&it| is_shadowed(game, actor, it))
        {
            return call.run_shadowed(game, command, shadows).into();
        }
        call.run_body(game, candidate, command, source)
    }

    /// Checks and the cooldown, which most lines have none of.
    #[inline(never)]
    fn stop_at_gates(
        state: &LineState<'_, G>,
        game: &G,
        candidate: &Candidate<G>,
        all: &[Candidate<G>],
    ) -> Option<HandlerResult> {
        let (command, actor) = (&*candidate.command, state.actor());
        if let Err(refusal) = command.checks().iter().try_for_each(|check| check(game, actor)) {
            let overloads = all.iter().filter(|it| it.is_overload_of(candidate));
            return Some(refuse_or_give_way(state, game, candidate, overloads, refusal));
        }
        let refusal =
            state.origin.commands.clock?.check_cooldown(game, actor, &command.info).err()?;
        let others = all.iter().filter(|it| !it.command.info.guard);
        Some(refuse_or_give_way(state, game, candidate, others, refusal))
    }

    #[inline(never)]
    fn run_shadowed(
        &self,
        game: &mut G,
        command: &Command<G>,
        shadows: ShadowsOf<G>,
    ) -> Result<bool, Failure> {
        // A shadow that declined a guard would open the way.
        if command.info.nomask || command.info.guard || self.state.origin.is_private {
            return self.run_below_hooks(game);
        }
        self.state.is_overruled.set(true);
        let snapshot = Snapshot::take(game, self.state.actor(), shadows);
        self.held_by(Holder::Shadow).run_hooks(snapshot.layers(), game)
    }

    /// Each shadow adds this frame to the stack, so it is kept small.
    #[inline]
    fn run_hooks(&self, layers: Layers<'_, G>, game: &mut G) -> Result<bool, Failure> {
        match &layers.outermost::<AnyCommand<G>>(game) {
            Some((hook, state, below)) => {
                hook(*state, &|cx| self.next(below, cx), &mut self.cx(game))
            }
            None => self.run_below_hooks(game),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&self, below: &Layers<'_, G>, cx: &mut Cx<'_, G>) -> Result<bool, Failure> {
        cx.actor = self.state.origin.chain.actor;
        cx.this = self.this;
        if below.is_empty() {
            self.run_below_hooks(cx.game)
        } else {
            self.run_hooks(*below, cx.game)
        }
    }

    #[inline(never)]
    fn run_below_hooks(&self, game: &mut G) -> Result<bool, Failure> {
        let Some(candidate) = self.candidate else { return Ok(false) };
        let call = self.held_by(Holder::Handler);
        let result = call.run_body(game, candidate, &candidate.command, candidate.source);
        self.state.is_overruled.set(!matches!(result, HandlerResult::Handled));
        result.into_result()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run_body(
        &self,
        game: &mut G,
        candidate: &Candidate<G>,
        command: &Command<G>,
        source: Source<G::Id>,
    ) -> HandlerResult {
        let state = self.state;
        // `before` or a shadow may have just destroyed the object.
        if !source.is_present(game, state.actor(), candidate.position) {
            return HandlerResult::Declined;
        }
        let input = candidate.split.input(state.line.text, &state.unquoter, command);
        let mut args = Args::new(input.with(state.origin.chain.memory));
        let result = match command.body {
            Body::Function(run) => run(&mut self.cx(game), &mut args),
            Body::Closure(ref run) => run(&mut self.cx(game), &mut args),
        };
        let Some(result) = result else {
            args.failure.take().into_iter().for_each(|it| state.note_bad_argument(it, candidate));
            return HandlerResult::Declined;
        };
        // A command that has paused spends its time through its task.
        if command.has_gates()
            && let (HandlerResult::Handled, Some(clock)) = (&result, state.origin.commands.clock)
            && !state.has_paused()
        {
            clock.spend(game, state.actor(), &command.info);
        }
        result
    }
}

/// A check or a cooldown speaks for its own command. It gives way if the line is a rival's.
#[cold]
fn refuse_or_give_way<'c, G: Game>(
    state: &LineState<'_, G>,
    game: &G,
    candidate: &Candidate<G>,
    rivals: impl Iterator<Item = &'c Candidate<G>>,
    refusal: Failure,
) -> HandlerResult {
    let has_shape = |it: &Candidate<G>| match state.fits(game, it) {
        Ok(()) => true,
        Err(failure) => failure.is_final && !it.command.info.hidden,
    };
    let mut others = rivals.filter(|it| !std::ptr::eq(*it, candidate) && !it.is_denied).peekable();
    match refusal.is_fault()
        || others.peek().is_none()
        || has_shape(candidate)
        || !others.any(has_shape)
    {
        true => HandlerResult::Failed(refusal),
        false => HandlerResult::Declined,
    }
}
