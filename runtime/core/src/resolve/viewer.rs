use super::hidden::PassedOver;
use super::{Candidate, World};
use crate::args::{ArgFailure, Input, Memory};
use crate::settings::Settings;
use crate::table::{Command, Level, Table};
use crate::text::Scan;
use crate::text::syntax::Syntax;

/// A table of commands, as someone sees it.
#[derive(Clone, Copy)]
pub(crate) struct Viewer<'a> {
    pub world: &'a dyn World,
    pub table: &'static Table,
    /// Only handed on to the binder.
    pub memory: Option<&'a Memory<'a>>,
    pub settings: &'static Settings,
    pub(super) rights: Rights,
    /// Whether its candidates are going to be run, or kept.
    pub(super) notes_ids: bool,
    passed_over: &'a PassedOver<'a>,
}

/// Whose roles decide which commands exist.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rights {
    Actor,
    /// The line is forced, and everyone whose rights count must hold them.
    Chain,
    /// Either the forcers or the actor, under `run_as`.
    ChainOrActor,
    /// Only to choose a message: those of the forcers, whatever the actor holds.
    Forcers,
    /// Only to tell `Denied` from `Unknown`, and for a log: every command exists.
    Ignored,
}

impl<'a> Viewer<'a> {
    #[inline]
    pub fn new(world: &'a dyn World, table: &'static Table) -> Self {
        Self {
            world,
            table,
            memory: None,
            settings: world.settings(),
            rights: if world.is_alone() { Rights::Actor } else { Rights::Chain },
            notes_ids: false,
            passed_over: &PassedOver::None,
        }
    }

    #[inline]
    pub fn syntax(&self) -> &'static Syntax {
        &self.settings.syntax
    }

    pub fn with_memory(self, memory: Option<&'a Memory<'a>>) -> Self {
        Self { memory, ..self }
    }

    /// Gives candidates whose objects can be found again after the world has changed.
    pub fn noting_ids(self) -> Self {
        Self { notes_ids: true, ..self }
    }

    /// Sees only the game's own commands, and none that the caller has added to them.
    pub fn in_base_table(self) -> Self {
        Self { table: self.table.base(), ..self }
    }

    /// Sees the game as if it had no hidden commands.
    pub fn without_hidden(self) -> Self {
        self.passing_over(&PassedOver::All)
    }

    pub(super) fn passing_over(self, passed_over: &'a PassedOver<'a>) -> Self {
        Self { passed_over, ..self }
    }

    /// Sees what either the chain or the actor alone may use.
    pub fn or_actor(self) -> Self {
        let rights = match self.rights {
            Rights::Chain if self.world.needs_actor() => Rights::Actor,
            Rights::Chain | Rights::Forcers => Rights::ChainOrActor,
            other => other,
        };
        Self { rights, ..self }
    }

    /// Sees what the forcers may use, whether or not the actor may.
    pub fn forcers(self) -> Self {
        Self { rights: Rights::Forcers, ..self }
    }

    /// Sees past every role.
    pub fn all_seeing(self) -> Self {
        Self { rights: Rights::Ignored, ..self }
    }

    pub fn may_use(&self, command: &Command) -> bool {
        let world = self.world;
        match self.rights {
            Rights::Actor => world.actor_may_use(command),
            Rights::Chain => world.may_use(command),
            Rights::ChainOrActor => world.forcers_may_use(command) || world.actor_may_use(command),
            Rights::Forcers => world.forcers_may_use(command),
            Rights::Ignored => true,
        }
    }

    /// Whether the command can be one of a line's candidates.
    pub(super) fn meets(&self, command: &Command) -> bool {
        !self.passed_over.holds(command) && self.may_use(command)
    }

    pub fn sees(&self, namespace: &Level) -> bool {
        namespace.listed.iter().any(|command| self.may_use(command))
    }

    /// Whether it may run the parsers of the commands that it sees.
    pub(super) fn may_parse(&self) -> bool {
        !matches!(self.rights, Rights::Forcers | Rights::Ignored)
    }

    /// Lends the line as the binder reads it for this candidate.
    pub fn with_input<T>(
        &self,
        candidate: &Candidate,
        line: &str,
        read: impl FnOnce(Input<'_>) -> T,
    ) -> T {
        let scan = Scan::around(line, candidate.split.verb_range(), self.syntax());
        read(candidate.input(&scan, self.syntax(), self.memory, self.world.is_order()))
    }

    /// Whether the candidate's arguments fit the line, without running anything.
    pub fn fits(&self, candidate: &Candidate, line: &str) -> Result<(), ArgFailure> {
        match candidate.command.signature.takes_any_text || candidate.command.info.guard {
            true => Ok(()),
            false => {
                self.with_input(candidate, line, |input| input.read(self.world.subject()).map(drop))
            }
        }
    }
}
