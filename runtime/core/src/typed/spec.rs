//! The specs that are generic over the game.

use std::any::{TypeId, type_name};

use super::args::erased;
use super::game::has_vicinity;
use super::pacing::ClockFn;
use crate::args::{Args, KeepFn, Param, Pattern, Signature, range_mistakes};
use crate::dispatch::HandlerResult;
use crate::table::GameSpec;
use crate::table::spec::{ErasedCommand, Member, Options, commands_as, typed};
use crate::{Cx, Failure, Game};

/// A command's `check`s.
pub struct Checks<G: Game>(pub &'static [CheckFn<G>]);

pub(crate) type CheckFn<G> = fn(&G, <G as Game>::Id) -> Result<(), Failure>;

/// Reads the arguments and calls the handler. `None` means that they did not fit.
pub(crate) type RunFn<G> = fn(&mut Cx<'_, G>, &Args<'_>) -> Ran;

/// A handler's result, or `None` if the arguments did not fit.
pub type Ran = Option<HandlerResult>;

/// `#[command]`.
#[allow(missing_docs)]
pub struct CommandSpec<G: Game> {
    pub options: Options,
    pub clock: ClockFn<G>,
    pub params: &'static [Param<G>],
    pub patterns: &'static [Pattern],
    pub run: RunFn<G>,
    pub keep: Option<KeepFn>,
}

impl<G: Game> CommandSpec<G> {
    /// A command with no name, which takes no line.
    pub(crate) const PLAIN: Self = Self {
        options: Options::PLAIN,
        clock: |_| None,
        params: &[],
        patterns: &[],
        run: |_, _| None,
        keep: None,
    };
}

impl<G: Game> ErasedCommand for CommandSpec<G> {
    fn options(&self) -> &Options {
        &self.options
    }

    fn range_mistakes(&self) -> Vec<String> {
        range_mistakes(&erased(self.params))
    }

    fn signature(&self, namespace: &[&str]) -> Signature {
        super::args::signature(self.params, self.patterns, namespace)
    }

    fn keep(&self) -> Option<KeepFn> {
        self.keep
    }
}

/// What `install!` and `pack!` can name: a generic command, namespace or shadow, or a pack.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pack that the game `{G}` can install",
    label = "expected a `pack!`, or a `#[command]` that is generic over its game"
)]
pub trait Pack<G: Game> {
    /// The command or pack as data.
    const MEMBER: &'static Member;
}

impl GameSpec {
    pub fn of<G: Game>() -> Self {
        let commands =
            commands_as(TypeId::of::<CommandSpec<G>>(), |spec| typed::<CommandSpec<G>>(spec));
        Self {
            id: TypeId::of::<G>(),
            name: type_name::<G>(),
            syntax: G::SYNTAX,
            has_vicinity: has_vicinity::<G>(),
            commands,
        }
    }
}
