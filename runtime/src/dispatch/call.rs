//! One candidate's way from its checks to its handler.

use super::search::Search;
use crate::args::Args;
use crate::matching::Split;
use crate::resolve::{Offer, Source};
use crate::shadow::glue::{Layers, Snapshot};
use crate::table::spec::RunFn;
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
    command.checks.iter().try_for_each(|check| check(game, actor))
}

/// What a [`Cx`] knows that its holder cannot change.
pub(super) struct Call<'a, G: Game> {
    pub search: &'a Search<'a, G>,
    pub path: &'a str,
    pub source: Source<G::Id>,
    pub split: Split,
}

impl<'a, G: Game> Call<'a, G> {
    #[inline]
    pub fn new(search: &'a Search<'a, G>, offer: &'a Offer<G>) -> Self {
        Self { search, path: offer.command.info.path(), source: offer.source, split: offer.split }
    }

    #[inline]
    pub fn actor(&self) -> G::Id {
        self.search.origin.chain.who
    }

    #[inline]
    fn this(&self) -> G::Id {
        self.source.object().unwrap_or(self.actor())
    }

    #[inline]
    pub fn cx<'c>(&'c self, game: &'c mut G) -> Cx<'c, G> {
        Cx { game, actor: self.actor(), this: self.this(), call: self }
    }

    #[inline]
    pub fn run(&self, game: &mut G, offer: &Offer<G>) -> Result<bool, Failure> {
        let shadows = self.search.origin.commands.shadows.filter(|_| !offer.command.info.nomask);
        match shadows.and_then(|shadows| Snapshot::take(game, self.actor(), shadows)) {
            Some(snapshot) => self.run_below(snapshot.layers(), game, offer),
            None => self.run_body(game, offer),
        }
    }

    fn run_below(
        &self,
        layers: Layers<'_, G>,
        game: &mut G,
        offer: &Offer<G>,
    ) -> Result<bool, Failure> {
        let Some((hook, state, below)) = layers.outermost::<AnyCommand<G>>(game) else {
            return self.run_body(game, offer);
        };
        let next = |cx: &mut Cx<'_, G>| {
            (cx.actor, cx.this) = (self.actor(), self.this());
            self.run_below(below, cx.game, offer)
        };
        hook(state, &next, &mut self.cx(game))
    }

    #[inline]
    fn run_body(&self, game: &mut G, offer: &Offer<G>) -> Result<bool, Failure> {
        // `before` or a shadow may have just destroyed the object.
        if !self.source.is_present(game, self.actor()) {
            return Ok(false);
        }
        let command = &*offer.command;
        let run = match &command.body {
            Body::Function(run) => *run,
            Body::Closure(handler) => return Ok(handler(&mut self.cx(game))),
        };
        if !command.signature.patterns.is_empty() {
            return self.run_patterns(game, offer, run);
        }
        let mut args = self.args(command);
        run(&mut self.cx(game), &mut args).unwrap_or_else(|| {
            self.note_misfit(&mut args, offer);
            Ok(false)
        })
    }

    fn run_patterns(&self, game: &mut G, offer: &Offer<G>, run: RunFn<G>) -> Result<bool, Failure> {
        let (line, params) = (self.search.line.text, offer.command.params());
        for &pattern in &offer.command.signature.patterns {
            let mut args = self.args(&offer.command);
            let bound = args.bind(pattern, &mut |index, word| {
                params[index].accepts(word.text(line), game, self.actor())
            });
            if let Some(result) = bound.and_then(|()| run(&mut self.cx(game), &mut args)) {
                return result;
            }
            if self.note_misfit(&mut args, offer) {
                break;
            }
        }
        Ok(false)
    }

    #[inline]
    fn args(&self, command: &Command<G>) -> Args<'a, G> {
        Args::new(self.search.line.text, self.split.arg_start, &command.signature)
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
