use crate::role::holds;
use crate::table::{Command, Level};
use crate::{Commands, Game};

/// Everyone who answers for a line: its actor, whoever forced them, and so on.
#[derive(Clone, Copy)]
pub(crate) struct Chain<'a, Id> {
    pub who: Id,
    pub forcer: Option<&'a Chain<'a, Id>>,
}

impl<Id> Chain<'_, Id> {
    #[inline]
    pub fn of(who: Id) -> Self {
        Self { who, forcer: None }
    }
}

/// The game's commands as one chain sees them.
pub(crate) struct Viewer<'a, G: Game> {
    pub commands: &'a Commands<G>,
    pub game: &'a G,
    pub chain: Chain<'a, G::Id>,
    /// Sees past every role, only to tell `Denied` from `Unknown`.
    pub all_seeing: bool,
}

impl<'a, G: Game> Viewer<'a, G> {
    #[inline]
    pub fn new(commands: &'a Commands<G>, game: &'a G, chain: Chain<'a, G::Id>) -> Self {
        Self { commands, game, chain, all_seeing: false }
    }

    #[inline(always)]
    pub fn may_use(&self, command: &Command<G>) -> bool {
        let simple = self.chain.forcer.is_none() && command.is_plain;
        self.all_seeing
            || holds(command.role, self.game, self.chain.who) && (simple || self.all_hold(command))
    }

    /// Everything but the actor's first role.
    #[inline(never)]
    fn all_hold(&self, command: &Command<G>) -> bool {
        let links = std::iter::successors(Some(&self.chain), |link| link.forcer);
        let roles = || std::iter::once(&command.role).chain(&command.more_roles);
        let pairs = links.flat_map(|link| roles().map(|&role| (role, link.who)));
        pairs.skip(1).all(|(role, who)| holds(role, self.game, who))
    }

    pub fn sees(&self, namespace: &Level<G>) -> bool {
        namespace.listed.iter().any(|command| self.may_use(command))
    }
}
