//! One candidate's way from its checks to its handler.

use super::search::Search;
use crate::args::{Args, swallows_word};
use crate::matching::Split;
use crate::resolve::{Offer, Source};
use crate::shadow::glue::{Layers, Snapshot, is_shadowed};
use crate::table::spec::{RunFn, Verdict};
use crate::table::{Body, Command};
use crate::{AnyCommand, Cx, Failure, Game};

/// Asks the game and the command's checks whether it may run now.
#[inline]
pub(super) fn admit<G: Game>(
    game: &mut G,
    actor: G::Id,
    command: &Command<G>,
) -> Result<(), Failure> {
    game.before(actor, &command.info)?;
    if command.is_plain {
        Ok(())
    } else {
        command.checks.iter().try_for_each(|check| check(game, actor))
    }
}

/// What a [`Cx`] knows that its holder cannot change.
pub(super) struct Call<'a, G: Game> {
    pub search: &'a Search<'a, G>,
    /// `None` outside any command.
    pub offer: Option<&'a Offer<G>>,
    this: G::Id,
}

impl<'a, G: Game> Call<'a, G> {
    #[inline]
    pub fn new(search: &'a Search<'a, G>, offer: Option<&'a Offer<G>>) -> Self {
        let actor = search.origin.chain.who;
        let this = offer.and_then(|offer| offer.source.object()).unwrap_or(actor);
        Self { search, offer, this }
    }

    #[inline]
    pub fn actor(&self) -> G::Id {
        self.search.origin.chain.who
    }

    pub fn object(&self) -> Option<G::Id> {
        self.offer?.source.object()
    }

    pub fn split(&self) -> Split {
        self.offer.map(|offer| offer.split).unwrap_or_default()
    }

    #[inline]
    pub fn cx<'c>(&'c self, game: &'c mut G) -> Cx<'c, G> {
        Cx { game, actor: self.actor(), this: self.this, call: self }
    }

    /// Everything between the role and `after`.
    #[inline(always)]
    pub fn run(search: &'a Search<'a, G>, game: &mut G, offer: &'a Offer<G>) -> Verdict {
        let call = Self::new(search, Some(offer));
        // Read before any game code runs, so that the compiler still knows a global command for one.
        let (command, source) = (&*offer.command, offer.source);
        if let Err(refusal) = admit(game, call.actor(), command) {
            return Verdict::Failed(refusal);
        }
        match search.origin.commands.shadows {
            Some(shadows) if is_shadowed(game, call.actor(), shadows) && !command.is_nomask() => {
                let snapshot = Snapshot::take(game, call.actor(), shadows);
                call.run_below(snapshot.layers(), game, offer).into()
            }
            _ => call.run_body(game, offer, command, source),
        }
    }

    fn run_below(
        &self,
        layers: Layers<'_, G>,
        game: &mut G,
        offer: &Offer<G>,
    ) -> Result<bool, Failure> {
        let Some((hook, state, below)) = layers.outermost::<AnyCommand<G>>(game) else {
            return self.run_body(game, offer, &offer.command, offer.source).into_result();
        };
        let next = |cx: &mut Cx<'_, G>| {
            (cx.actor, cx.this) = (self.actor(), self.this);
            self.run_below(below, cx.game, offer)
        };
        hook(state, &next, &mut self.cx(game))
    }

    #[inline(always)]
    fn run_body(
        &self,
        game: &mut G,
        offer: &Offer<G>,
        command: &Command<G>,
        source: Source<G::Id>,
    ) -> Verdict {
        // `before` or a shadow may have just destroyed the object.
        if !source.is_present(game, self.actor()) {
            return Verdict::Declined;
        }
        let Command { body, signature, .. } = command;
        match *body {
            Body::Closure(ref handler) => Ok(handler(&mut self.cx(game))).into(),
            Body::Function(run) if signature.is_plain || signature.patterns.is_empty() => {
                let mut args = Args::new(self.search.line.text, offer.split.after_verb, signature);
                run(&mut self.cx(game), &mut args).unwrap_or_else(|| {
                    self.note_misfit(&mut args, offer);
                    Verdict::Declined
                })
            }
            Body::Function(run) => self.run_patterns(game, offer, run),
        }
    }

    #[inline(never)]
    fn run_patterns(&self, game: &mut G, offer: &Offer<G>, run: RunFn<G>) -> Verdict {
        let (line, params) = (self.search.line.text, offer.command.params());
        let mut cut_short = None;
        for &pattern in &offer.command.signature.patterns {
            if cut_short.is_some_and(|longer| swallows_word(params, pattern, longer)) {
                continue;
            }
            let mut args = Args::new(line, offer.split.after_verb, &offer.command.signature);
            let bound = args.bind(pattern, &mut |index, word| {
                params[index].accepts(word.text(line), game, self.actor())
            });
            if let Some(verdict) = bound.and_then(|()| run(&mut self.cx(game), &mut args)) {
                return verdict;
            }
            cut_short = cut_short.or(args.is_cut_short().then_some(pattern));
            if self.note_misfit(&mut args, offer) {
                break;
            }
        }
        Verdict::Declined
    }

    /// Says whether a value was invalid, rather than just out of place.
    #[cold]
    fn note_misfit(&self, args: &mut Args<'_, G>, offer: &Offer<G>) -> bool {
        let Some(misfit) = args.take_misfit() else { return false };
        let invalid = misfit.is_invalid();
        self.search.note_misfit(misfit, &offer.command);
        invalid
    }
}
