use std::fmt;

use super::party::Party;
use crate::dispatch::Entry;
use crate::{CommandInfo, Failure, Game};

/// One dispatched line, for [`Game::audit`].
pub struct Record<'a, G: Game> {
    pub(super) party: &'a Party<'a, G>,
    pub(super) entry: &'a Entry<'a>,
}

impl<'a, G: Game> Record<'a, G> {
    /// Whose command it was.
    pub fn actor(&self) -> G::Id {
        self.party.actor()
    }

    /// Everyone whose rights it ran on, as [`Cx::chain`](crate::Cx::chain) lists them.
    pub fn chain(&self) -> impl Iterator<Item = G::Id> + use<'a, G> {
        self.party.ids()
    }

    /// The command or guard that ended the search, or else the last one that the line named or was
    /// denied. It is `None` if the line names none.
    pub fn command(&self) -> Option<&'a CommandInfo> {
        self.entry.candidate().map(|candidate| &candidate.command.info)
    }

    /// The object that offered that command.
    pub fn object(&self) -> Option<G::Id> {
        self.party.object(self.entry.candidate())
    }

    /// Whether it is an `async` command that has only begun. [`Game::after`] hears how it ends.
    pub fn is_paused(&self) -> bool {
        self.entry.is_paused()
    }

    /// What has come of it.
    pub fn result(&self) -> Result<(), &'a Failure> {
        self.entry.result
    }

    /// The line, without what may be a password. That is the arguments of a `nomask` command, also of one
    /// that this line runs, and all of a line that names no command.
    pub fn line(&self) -> &'a str {
        self.entry.line()
    }
}

impl<G: Game> fmt::Debug for Record<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("actor", &self.actor())
            .field("line", &self.line())
            .field("command", &self.command().map(CommandInfo::path))
            .field("result", &self.result().map_err(Failure::kind))
            .finish_non_exhaustive()
    }
}
