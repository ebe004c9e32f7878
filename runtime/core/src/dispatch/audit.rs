//! What the game, and `tracing`, hear of each line.

use std::cell::Cell;
use std::fmt;

use super::line_state::LineState;
use super::{Origin, secrets};
use crate::args::is_placeholder;
use crate::failure::panic_of;
use crate::resolve::Candidate;
use crate::text::CleanLine;
use crate::{CommandInfo, Failure, Game};

/// One dispatched line, for [`Game::audit`].
pub struct Record<'a, G: Game> {
    origin: &'a Origin<'a, G>,
    typed: &'a str,
    tried: Tried<'a, G>,
    result: Result<(), &'a Failure>,
    /// The default [`Game::audit`] sets it, which shows that the game keeps no log.
    pub(crate) is_unwanted: Cell<bool>,
}

/// A line's candidates, and which of them it came to.
pub(super) struct Tried<'a, G: Game> {
    pub all: &'a [Candidate<G>],
    pub last: Option<usize>,
    pub state: Option<&'a LineState<'a, G>>,
}

impl<G: Game> Tried<'_, G> {
    pub const NONE: Self = Self { all: &[], last: None, state: None };
}

impl<'a, G: Game> Record<'a, G> {
    /// Whose command it was.
    pub fn actor(&self) -> G::Id {
        self.origin.chain.actor
    }

    /// Everyone whose rights it ran on, as [`Cx::chain`](crate::Cx::chain) lists them.
    pub fn chain(&self) -> impl Iterator<Item = G::Id> + use<'a, G> {
        self.origin.chain.ids()
    }

    /// The command or guard that ended the search, or else the last one that the line named or was
    /// denied. It is `None` if the line names none.
    pub fn command(&self) -> Option<&'a CommandInfo> {
        self.candidate().map(|candidate| &*candidate.command.info)
    }

    /// The object that offered that command.
    pub fn object(&self) -> Option<G::Id> {
        self.candidate()?.source.object()
    }

    /// Whether it is an `async` command that has only begun. [`Game::after`] hears how it ends.
    pub fn is_paused(&self) -> bool {
        let task = self.origin.shell.zip(self.candidate());
        self.result.is_ok() && task.is_some_and(|(shell, it)| shell.has_task_of(it))
    }

    /// What has come of it.
    pub fn result(&self) -> Result<(), &'a Failure> {
        self.result
    }

    /// The line, without what may be a password: the arguments of a `nomask` command, all but the
    /// first word of a line that names no command, and the same in a line that is nested in this one.
    pub fn line(&self) -> &'a str {
        if let Some(Candidate { command, .. }) = self.candidate().filter(|_| self.is_secret())
            && command.info.namespace().any(is_placeholder)
        {
            return command.info.path();
        }
        let line = self.clean();
        let start = line.text.len() - line.words().len();
        &line.text[start..self.cut().map_or(line.text.len(), |end| end.max(start))]
    }

    /// Where the part of the line starts that must not be shown, if there is one.
    #[inline(never)]
    fn cut(&self) -> Option<usize> {
        let (line, global) = (self.clean(), self.origin.commands.global);
        let end = match self.candidate() {
            None => secrets::end_of_unknown(global, line),
            Some(candidate) if self.is_secret() => global
                .nomask_verb_end(line.first_word(&G::SYNTAX))
                .unwrap_or(usize::MAX)
                .min(candidate.split.after_verb),
            Some(candidate) => {
                let nested = self.tried.state.and_then(|state| state.notes().shown);
                secrets::end_of_known(global, line, candidate, nested)
            }
        };
        (end < line.text.len()).then_some(end)
    }

    fn is_secret(&self) -> bool {
        self.origin.is_private || self.tried.all.iter().any(|it| it.command.info.nomask)
    }

    fn clean(&self) -> CleanLine<'a> {
        CleanLine::trusted(&self.typed[..self.typed.floor_char_boundary(G::MAX_LINE)])
    }

    fn candidate(&self) -> Option<&'a Candidate<G>> {
        self.tried.all.get(self.tried.last?)
    }
}

impl<G: Game> fmt::Debug for Record<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("actor", &self.actor())
            .field("line", &self.line())
            .field("command", &self.command().map(CommandInfo::path))
            .field("result", &self.result.map_err(Failure::kind))
            .finish_non_exhaustive()
    }
}

/// A line from its start to its record. With `tracing`, it is the line's span.
pub(super) struct Audit {
    /// False where the compiler can know it, so that a game without a log builds no record.
    pub may_be_nested: bool,
    #[cfg(feature = "tracing")]
    span: tracing::span::EnteredSpan,
}

impl Audit {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn begin<G: Game>(origin: &Origin<'_, G>) -> Self {
        let _ = origin;
        Self {
            may_be_nested: true,
            #[cfg(feature = "tracing")]
            span: {
                use tracing::field::Empty;
                let actor = origin.chain.actor;
                tracing::info_span!(target: "mudverb", "line", ?actor, line = Empty, command = Empty, failure = Empty).entered()
            },
        }
    }

    /// Passes the result on. For a game that keeps no log, it does next to nothing.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end<G: Game>(
        &self,
        origin: &Origin<'_, G>,
        game: &mut G,
        (typed, tried): (&str, Tried<'_, G>),
        result: Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (outcome, is_unwanted) = (result.as_ref().copied(), Cell::new(false));
        let record = Record { origin, typed, tried, result: outcome, is_unwanted };
        #[cfg(feature = "tracing")]
        if !self.span.is_disabled() {
            self.span.record("line", record.line());
            if let Some(command) = record.command() {
                self.span.record("command", command.path());
            }
            // A failure's text may repeat a password, so the span gets only its kind.
            if let Err(failure) = record.result {
                self.span.record("failure", tracing::field::debug(failure.kind()));
            }
        }
        let panic = panic_of(|| game.audit(&record));
        let may_be_read = cfg!(feature = "tracing") || !record.is_unwanted.get();
        if let Some(shown) = origin.shown.filter(|_| self.may_be_nested && may_be_read) {
            shown.set(Some(record.cut().unwrap_or(usize::MAX)));
        }
        match panic {
            Some(panic) if !result.as_ref().is_err_and(Failure::is_fault) => Err(panic),
            _ => result,
        }
    }
}

impl<G: Game> Origin<'_, G> {
    /// Ends a line that was refused before its search, or whose search panicked.
    #[cold]
    pub(super) fn abandon(
        &self,
        game: &mut G,
        typed: &str,
        failure: Failure,
    ) -> Result<(), Failure> {
        Audit::begin(self).end(self, game, (typed, Tried::NONE), Err(failure))
    }
}
