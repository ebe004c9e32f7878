use std::cell::OnceCell;

use super::hidden::PassedOver;
use crate::args::Memory;
use crate::failure::{Panic, ignore_panic, panic_message};
use crate::role::holds;
use crate::table::{Command, Level, View};
use crate::{Commands, Game};

/// Everyone who answers for a line.
#[derive(Clone, Copy)]
pub(crate) struct Chain<'a, Id> {
    pub actor: Id,
    /// False under `run_as`.
    pub needs_actor: bool,
    /// Whoever made the actor run the line, nearest first.
    pub forcers: &'a [Id],
    /// What `it` means. Only a shell's player has one, and only for a line of their own.
    pub memory: Option<&'a Memory<'a, Id>>,
}

impl<'a, Id: Copy + Eq> Chain<'a, Id> {
    #[inline]
    pub fn of(actor: Id) -> Self {
        Self { actor, needs_actor: true, forcers: &[], memory: None }
    }

    #[inline]
    pub fn is_actor_alone(self) -> bool {
        self.needs_actor && self.forcers.is_empty()
    }

    /// Those who must hold a role, each once.
    pub fn ids(self) -> impl Iterator<Item = Id> + use<'a, Id> {
        let actor = self.needs_actor.then_some(self.actor);
        actor.into_iter().chain(self.forcers.iter().copied().filter(move |&id| Some(id) != actor))
    }
}

/// The message of the first role that panicked, during one line or one question.
#[derive(Default)]
pub(crate) struct RolePanic(OnceCell<Box<str>>);

impl RolePanic {
    #[inline]
    pub fn message(&self) -> Option<&str> {
        self.0.get().map(|message| &**message)
    }
}

/// The game's commands as one chain sees them.
pub(crate) struct Viewer<'a, G: Game> {
    pub commands: &'a Commands<G>,
    pub game: &'a G,
    pub chain: Chain<'a, G::Id>,
    /// Whether it also sees what the actor alone may use.
    or_actor: bool,
    /// Whether it sees past roles only to choose a message.
    is_probe: bool,
    passed_over: &'a PassedOver<'a>,
    role_panic: &'a RolePanic,
}

impl<G: Game> Copy for Viewer<'_, G> {}

impl<G: Game> Clone for Viewer<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, G: Game> Viewer<'a, G> {
    #[inline]
    pub fn new(
        commands: &'a Commands<G>,
        game: &'a G,
        chain: Chain<'a, G::Id>,
        role_panic: &'a RolePanic,
    ) -> Self {
        let passed_over = &PassedOver::None;
        Self { commands, game, chain, or_actor: false, is_probe: false, passed_over, role_panic }
    }

    /// Sees the game as if it had no hidden commands.
    pub fn without_hidden(&self) -> Self {
        self.passing_over(&PassedOver::All)
    }

    pub(super) fn passing_over<'p>(&self, passed_over: &'p PassedOver<'p>) -> Viewer<'p, G>
    where
        'a: 'p,
    {
        Viewer { passed_over, ..*self }
    }

    /// Sees the game without the shell's own verbs.
    pub fn outside_shell(&self) -> Self {
        Self { commands: self.commands.outside_shell(), ..*self }
    }

    pub fn with<'m>(&self, memory: Option<&'m Memory<'m, G::Id>>) -> Viewer<'m, G>
    where
        'a: 'm,
    {
        Viewer { chain: Chain { memory, ..self.chain }, ..*self }
    }

    /// Whether it may run the parsers of the commands that it sees.
    pub(super) fn may_parse(&self) -> bool {
        !self.is_probe
    }

    /// Whether the command can be one of a line's candidates.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn meets(&self, command: &Command<G>) -> bool {
        !self.passed_over.holds(command) && self.may_use(command)
    }

    /// Sees what either the chain or the actor alone may use.
    pub fn or_actor(&self) -> Self {
        match self.chain.needs_actor {
            true => Self { chain: Chain::of(self.chain.actor), ..*self },
            false => Self { or_actor: true, ..*self },
        }
    }

    /// Sees what the forcers may use, whether or not the actor may.
    pub fn forcers(&self) -> Self {
        Self { chain: Chain { needs_actor: false, ..self.chain }, is_probe: true, ..*self }
    }

    /// Sees past every role, only to tell `Denied` from `Unknown`.
    pub fn all_seeing(&self) -> Self {
        Self {
            chain: Chain { needs_actor: false, forcers: &[], ..self.chain },
            is_probe: true,
            ..*self
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn may_use(&self, command: &Command<G>) -> bool {
        if self.chain.is_actor_alone() && !command.needs_shell() {
            return self.admits(command, self.chain.actor);
        }
        self.all_may_use(command)
    }

    fn all_may_use(&self, command: &Command<G>) -> bool {
        if command.info.needs_shell && !matches!(self.commands.view, View::Shell(_)) {
            return false;
        }
        for who in self.chain.ids() {
            if !self.admits(command, who) {
                return self.or_actor && self.admits(command, self.chain.actor);
            }
        }
        true
    }

    /// A guard's role is judged on the actor alone, and counts as held if it panics.
    pub fn is_stopped_by(&self, guard: &Command<G>) -> bool {
        let actor = self.chain.actor;
        self.holds(|| guard.has_role(self.game, actor), actor, guard).unwrap_or(true)
    }

    pub fn sees(&self, namespace: &Level<G>) -> bool {
        namespace.listed.iter().any(|command| self.may_use(command))
    }

    #[inline]
    fn admits(&self, command: &Command<G>, who: G::Id) -> bool {
        self.holds(|| command.admits(self.game, who), who, command).unwrap_or(false)
    }

    /// `None` if the role panics.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn holds(
        &self,
        role: impl FnOnce() -> bool,
        who: G::Id,
        command: &Command<G>,
    ) -> Option<bool> {
        holds(role).map_err(|panic| self.report(panic, who, command)).ok()
    }

    /// A line asks the same role several times, so the host hears only of its first panic.
    #[cold]
    fn report(&self, panic: Panic, who: G::Id, command: &Command<G>) {
        let (message, path) = (panic_message(&panic), command.info.path());
        let text = format!("the role of `{path}` panicked for {who:?}: {message}");
        if self.role_panic.0.set(text.into()).is_ok() {
            ignore_panic(|| self.game.role_panicked(who, &command.info, message));
        }
    }
}
