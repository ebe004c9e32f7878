//! Puts each guard in front of the first candidate that it stands before.

use smallvec::SmallVec;

use super::{Candidate, Candidates, Source, Viewer};
use crate::Game;
use crate::table::{Command, CommandRef};
use crate::text::Word;

/// The guards nearby, in the order of their objects.
pub(super) type Guards<G> = SmallVec<[(Source<<G as Game>::Id>, CommandRef<G>); 32]>;

impl<G: Game> Viewer<'_, G> {
    /// `word` is the line's first, and `global` the command that it reaches.
    pub(super) fn place_guards(
        &self,
        nearby: &Guards<G>,
        word: Word<'_>,
        global: Option<&Command<G>>,
        candidates: &mut Candidates<G>,
    ) {
        let everywhere = &self.commands.global.guards;
        let everywhere =
            everywhere.iter().map(|&guard| (Source::Global, CommandRef::Static(guard)));
        for (source, guard) in nearby.iter().cloned().chain(everywhere) {
            let global = global.filter(|global| guard.stands_before(global));
            let is_typed = guard.info.namespace().next().is_none() && guard.has_verb(word.text());
            let is_guarded = |Candidate { command, source, is_denied, .. }: &Candidate<G>| {
                // An object may offer the verb under one of the global command's other spellings.
                let is_respelled = *source != Source::Global
                    && !command.is_catch_all()
                    && (is_typed || global.is_some_and(|it| it.has_verb(command.info.path())));
                !command.info.guard && !is_denied && (is_respelled || guard.stands_before(command))
            };
            let Some(at) = candidates.iter().position(is_guarded) else { continue };
            let guard = Candidate::new(guard, source, candidates[at].split);
            let is_placed =
                candidates[..at].iter().any(|other| other.identity() == guard.identity());
            if !is_placed && self.is_stopped_by(&guard.command) {
                candidates.insert(at, guard);
            }
        }
    }
}
