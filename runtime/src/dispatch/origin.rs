use super::TaskSlot;
use crate::resolve::Chain;
use crate::{Commands, Game};

/// On whose behalf a line runs.
pub(crate) struct Origin<'a, G: Game> {
    pub commands: &'a Commands<G>,
    pub chain: Chain<'a, G::Id>,
    /// False once a forcer, an object, a fallback action or a shadow has had a hand in the line.
    pub may_reach_nomask: bool,
    /// Where a task goes when it pauses, if there is a shell to resume it.
    pub slot: Option<&'a TaskSlot<G>>,
}

impl<'a, G: Game> Origin<'a, G> {
    /// For a line of the player's own, or of the game's.
    #[inline]
    pub fn new(commands: &'a Commands<G>, actor: G::Id, slot: Option<&'a TaskSlot<G>>) -> Self {
        Self { commands, chain: Chain::of(actor), may_reach_nomask: true, slot }
    }
}
