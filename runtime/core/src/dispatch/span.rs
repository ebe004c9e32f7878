//! With the feature `tracing`, the span that a line runs in. Without it, all of this does nothing.

#![cfg_attr(not(feature = "tracing"), allow(unused_variables))]

use super::{CommandLine, Entry, WorldMut};
use crate::resolve::{Candidate, World};

pub(super) struct Span {
    #[cfg(feature = "tracing")]
    span: tracing::span::EnteredSpan,
    /// The address of the command that the span names so far.
    #[cfg(feature = "tracing")]
    named: Option<usize>,
}

impl Span {
    #[inline]
    pub fn begin(world: &dyn WorldMut) -> Self {
        #[cfg(feature = "tracing")]
        use tracing::field::Empty;
        Self {
            #[cfg(feature = "tracing")]
            span: tracing::info_span!(target: "mudverb", "line", actor = ?world.actor(), line = Empty, command = Empty, failure = Empty).entered(),
            #[cfg(feature = "tracing")]
            named: None,
        }
    }

    /// Comes before any candidate runs, so that a handler's events have the line and its command.
    #[inline]
    pub fn name(&mut self, world: &dyn World, line: &CommandLine<'_>, candidates: &[Candidate]) {
        #[cfg(feature = "tracing")]
        if !self.span.is_disabled()
            && let Some(candidate) = candidates.iter().find(|it| it.is_named())
        {
            let shown = line.origin.viewer(world).shown_to_log(line.clean, candidates);
            self.span.record("line", shown.min(line.shown).of(line.clean.text).trim_start());
            self.span.record("command", candidate.command.info.path());
            self.named = Some(candidate.command.address());
        }
    }

    #[inline]
    pub fn end(&self, entry: &Entry<'_>) {
        #[cfg(feature = "tracing")]
        if !self.span.is_disabled() {
            if self.named.is_none() {
                self.span.record("line", entry.line());
            }
            if let Some(other) =
                entry.candidate().filter(|it| self.named != Some(it.command.address()))
            {
                self.span.record("command", other.command.info.path());
            }
            // A failure's text may repeat a password, so the span gets only its kind.
            if let Err(failure) = entry.result {
                self.span.record("failure", tracing::field::debug(failure.kind()));
            }
        }
    }
}
