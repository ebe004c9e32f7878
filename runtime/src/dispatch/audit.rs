//! What the game, and `tracing`, hear of each line.

use std::fmt;

use super::Origin;
use crate::args::is_placeholder;
use crate::failure::ignore_panic;
use crate::resolve::Candidate;
use crate::text::{CleanLine, Word, is_control};
use crate::{CommandInfo, Failure, Game};

/// One dispatched line, for [`Game::audit`].
pub struct Record<'a, G: Game> {
    origin: &'a Origin<'a, G>,
    typed: &'a str,
    tried: Tried<'a, G>,
    result: Result<(), &'a Failure>,
}

/// A line's candidates, and which of them it came to.
pub(super) struct Tried<'a, G: Game> {
    pub all: &'a [Candidate<G>],
    pub last: Option<usize>,
}

impl<G: Game> Tried<'_, G> {
    pub const NONE: Self = Self { all: &[], last: None };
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

    /// The command or guard that ended the search, or else the last one that the line named. It is
    /// `None` if the line reached none, as when its verb is unknown or denied.
    pub fn command(&self) -> Option<&'a CommandInfo> {
        self.candidate().map(|candidate| &*candidate.command.info)
    }

    /// The object that offered that command.
    pub fn object(&self) -> Option<G::Id> {
        self.candidate()?.source.object()
    }

    /// What came of it. An `async` command that has paused counts as handled.
    pub fn result(&self) -> Result<(), &'a Failure> {
        self.result
    }

    /// The line, without what may be a password: the arguments of a `nomask` command, also inside a
    /// [`Line`](crate::Line), and all but the first word of a line that reached no command.
    pub fn line(&self) -> &'a str {
        let typed = &self.typed[..self.typed.floor_char_boundary(G::MAX_LINE)];
        let line = CleanLine::trusted(typed);
        let (start, first) = (line.text.len() - line.words().len(), line.first_word(&G::SYNTAX));
        let Some(Candidate { command, split, .. }) = self.candidate() else {
            return line.text[start..first.verb(&G::SYNTAX).end]
                .split(is_control)
                .next()
                .unwrap_or_default();
        };
        if self.origin.is_private || self.tried.all.iter().any(|it| it.command.info.nomask) {
            let has_arguments = command.info.namespace().any(is_placeholder);
            return if has_arguments {
                command.info.path()
            } else {
                &line.text[start..split.after_verb]
            };
        }
        let mut end = line.text.len();
        if command.signature.holds_command() {
            let words = std::iter::successors(Some(first.next()), |word| Some(word.next()));
            let nomask = |word: Word<'_>| self.origin.commands.global.nomask_verb_end(word);
            end = words.take_while(|word| !word.is_empty()).find_map(nomask).unwrap_or(end);
        }
        &line.text[start..end]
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
    #[cfg(feature = "tracing")]
    span: tracing::span::EnteredSpan,
}

impl Audit {
    #[inline(always)]
    pub fn begin<G: Game>(origin: &Origin<'_, G>) -> Self {
        let _ = origin;
        Self {
            #[cfg(feature = "tracing")]
            span: {
                use tracing::field::Empty;
                let actor = origin.chain.actor;
                tracing::info_span!(target: "mudverb", "line", ?actor, line = Empty, command = Empty, failure = Empty).entered()
            },
        }
    }

    /// Passes the result on. For a game that keeps no log, it compiles to nothing.
    #[inline(always)]
    pub fn end<G: Game>(
        &self,
        origin: &Origin<'_, G>,
        game: &mut G,
        (typed, tried): (&str, Tried<'_, G>),
        result: Result<(), Failure>,
    ) -> Result<(), Failure> {
        let record = Record { origin, typed, tried, result: result.as_ref().copied() };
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
        ignore_panic(|| game.audit(&record));
        result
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
