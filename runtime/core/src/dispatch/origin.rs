use std::cell::Cell;

use super::ShellLink;
use crate::args::Memory;
use crate::resolve::Chain;
use crate::{Commands, Game};

/// On whose behalf a line runs.
pub(crate) struct Origin<'a, G: Game> {
    pub commands: &'a Commands<G>,
    pub chain: Chain<'a, G::Id>,
    /// False once a forcer, an object, a fallback action or a shadow has had a hand in the line.
    pub may_reach_nomask: bool,
    /// Whether the line's text holds a `nomask` command's, which no object or shadow may read.
    pub is_private: bool,
    pub shell: Option<&'a ShellLink<G>>,
    /// Where a nested line says how much of it a log may show, if the game keeps one.
    pub shown: Option<&'a Cell<Option<usize>>>,
}

impl<'a, G: Game> Origin<'a, G> {
    /// For a line of the player's own, or of the game's.
    #[inline]
    pub fn new(commands: &'a Commands<G>, actor: G::Id, shell: Option<&'a ShellLink<G>>) -> Self {
        Self {
            commands,
            chain: Chain::of(actor),
            may_reach_nomask: true,
            is_private: false,
            shell,
            shown: None,
        }
    }

    #[inline]
    pub fn with(self, memory: Option<&'a Memory<'a, G::Id>>) -> Self {
        Self { chain: Chain { memory, ..self.chain }, ..self }
    }
}
