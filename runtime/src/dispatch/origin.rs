use super::call::{Call, admit};
use super::depth::Depth;
use super::search::Search;
use crate::failure::contain;
use crate::resolve::{Chain, Offer, Shortcut, Viewer};
use crate::task::Dock;
use crate::text::Line;
use crate::{Commands, Cx, Failure, Game, Reason};

/// On whose behalf a line runs.
pub(crate) struct Origin<'a, G: Game> {
    pub commands: &'a Commands<G>,
    pub chain: Chain<'a, G::Id>,
    /// Where an `async` command's task goes, if there is a shell to run it.
    pub dock: Option<&'a Dock<G>>,
}

impl<'a, G: Game> Origin<'a, G> {
    #[inline]
    pub fn new(commands: &'a Commands<G>, actor: G::Id, dock: Option<&'a Dock<G>>) -> Self {
        Self { commands, chain: Chain::of(actor), dock }
    }

    #[inline]
    pub(super) fn viewer<'v>(&'v self, game: &'v G) -> Viewer<'v, G> {
        Viewer::new(self.commands, game, self.chain)
    }

    #[inline]
    pub fn dispatch(&self, game: &mut G, typed: &str) -> Result<(), Failure> {
        contain(|| self.dispatch_uncontained(game, typed))
    }

    /// One function, so that its speed does not depend on what its callers inline.
    #[inline(never)]
    fn dispatch_uncontained(&self, game: &mut G, typed: &str) -> Result<(), Failure> {
        // First, so that the processor cleans the line while it waits for the table.
        let shortcut = Shortcut::find(self.commands, typed);
        let _depth = Depth::enter(G::MAX_DEPTH)?;
        Search::new(self, Line::clean(typed, G::MAX_LINE)?).run(game, shortcut)
    }

    /// Says whether an object's catch-all handled the line.
    pub fn dispatch_to_catch_alls(&self, game: &mut G, typed: &str) -> Result<bool, Failure> {
        let _depth = Depth::enter(G::MAX_DEPTH)?;
        let search = Search::new(self, Line::clean(typed, G::MAX_LINE)?);
        contain(|| search.run_catch_alls(game))
    }

    /// Lends a `Cx` that belongs to no command.
    pub fn with_bare_cx<R>(&self, game: &mut G, code: impl FnOnce(&mut Cx<'_, G>) -> R) -> R {
        let search = Search::new(self, Line::trusted(""));
        code(&mut Call::new(&search, None).cx(game))
    }

    /// Lets a paused command at the world again, if all that let it start still holds. Gives
    /// back its `notify_fail`.
    pub fn resume(
        &self,
        game: &mut G,
        offer: &Offer<G>,
        line: &str,
        code: impl FnOnce(&mut Cx<'_, G>),
    ) -> Result<Option<String>, Failure> {
        let actor = self.chain.who;
        if !self.viewer(game).may_use(&offer.command) {
            return Err(Failure::from(Reason::Interrupted).denied());
        }
        let is_present = |game: &G| {
            offer
                .source
                .is_present(game, actor)
                .then_some(())
                .ok_or_else(|| Failure::from(Reason::Interrupted))
        };
        is_present(game)?;
        admit(game, actor, &offer.command)?;
        is_present(game)?;
        let search = Search::new(self, Line::trusted(line));
        code(&mut Call::new(&search, Some(offer)).cx(game));
        Ok(search.take_notice())
    }
}
