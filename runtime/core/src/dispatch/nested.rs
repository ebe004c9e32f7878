//! Lines that a handler runs, and whose rights they have.

use std::cell::Cell;

use smallvec::SmallVec;

use super::Origin;
use super::call::Holder;
use crate::args::Memory;
use crate::resolve::Chain;
use crate::table::{ChainIds, View};
use crate::{Cx, Failure, Game};

impl<G: Game> Cx<'_, G> {
    /// Runs another line for the actor. In an object's command, the object joins the chain, as if
    /// it had [forced](Self::force) the actor.
    ///
    /// An `async` command runs at once, up to its first pause. A global command's line shares the
    /// player's `it`. It never asks "Which sword?", because an answer would run this handler again.
    ///
    /// # Errors
    ///
    /// The nested line's failure. The player has not seen it; show it, or pass it on with `?`.
    pub fn run(&mut self, line: &str) -> Result<(), Failure> {
        let origin = self.call.state.origin;
        match self.call.object() {
            Some(_) => self.run_for(origin.chain.actor, origin.chain.needs_actor, line),
            None => {
                let may_reach_nomask = self.call.may_reach_nomask();
                let nested = Origin { may_reach_nomask, ..*origin };
                match origin.chain.memory.filter(|_| may_reach_nomask) {
                    None => self.dispatch(nested.with(None), line),
                    outer => Memory::nest(outer, |memory| self.dispatch(nested.with(memory), line)),
                }
            }
        }
    }

    /// Makes `other` run a line. They, everyone in the [chain](Self::chain), and any object that
    /// offered this command must all hold the command's role. No `nomask` command can be forced.
    ///
    /// # Errors
    ///
    /// The nested line's failure. Nobody has seen it; it is fit to show to whoever forces.
    pub fn force(&mut self, other: G::Id, line: &str) -> Result<(), Failure> {
        self.run_for(other, true, line)
    }

    /// Runs a line as `other`, on the chain's rights alone: `other` need not hold the command's
    /// role. Guards, checks and shadows still meet `other`. It reaches no `nomask` command.
    ///
    /// # Errors
    ///
    /// As for [`force`](Self::force).
    pub fn run_as(&mut self, other: G::Id, line: &str) -> Result<(), Failure> {
        self.run_for(other, false, line)
    }

    fn run_for(&mut self, actor: G::Id, needs_actor: bool, line: &str) -> Result<(), Failure> {
        let (origin, object) = (self.call.state.origin, self.call.object());
        // One at a time, since collecting a chain of iterators takes a tenth of a forced line.
        let mut ids = SmallVec::new();
        if needs_actor {
            ids.push(actor);
        }
        object.into_iter().for_each(|id| ids.push(id));
        origin.chain.ids().filter(|&id| Some(id) != object).for_each(|id| ids.push(id));
        let commands =
            &origin.commands.with_view(View::Chain(ChainIds { actor, needs_actor, ids }));
        let ids = commands.chain_ids().map_or(&[][..], |own| &own.ids);
        let chain = Chain { actor, needs_actor, forcers: &ids[needs_actor.into()..], memory: None };
        self.dispatch(
            Origin { commands, chain, may_reach_nomask: false, shell: None, ..*origin },
            line,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn dispatch(&mut self, origin: Origin<'_, G>, line: &str) -> Result<(), Failure> {
        // The shadow ran its lines when the command began.
        if self.call.holder == Holder::ConsentingShadow {
            return Ok(());
        }
        let shown = Cell::new(None);
        let result = Origin { shown: Some(&shown), ..origin }.dispatch_nested(self.game, line);
        if let Some(shown) = shown.get() {
            self.call.state.note_nested(line, shown);
        }
        result
    }
}
