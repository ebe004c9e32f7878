//! Puts each guard in front of the first candidate that it stands before.

use smallvec::SmallVec;

use super::{Candidate, Candidates, Offerer, Pick, Viewer};
use crate::actions::{ActionId, Offers};
use crate::table::{Command, CommandRef};
use crate::text::{CleanLine, Word};

/// The guards nearby, in the order of their objects.
pub(super) type Guards = SmallVec<[(Offerer, CommandRef); 32]>;

/// Adds the guards of one object, newest first.
pub(super) fn add_guards(
    offers: &Offers,
    source: &dyn Fn(ActionId) -> Offerer,
    guards: &mut Guards,
) {
    if let Some(store) = &offers.store {
        store.each_guard(&mut |id, guard| guards.push((source(id), guard)));
    }
}

impl Viewer<'_> {
    /// The guards that stand before a command now, in order. It began earlier, with this line.
    pub fn guards_before(&self, command: &Candidate, line: CleanLine<'_>) -> Candidates {
        if command.command.info.nomask {
            return Candidates::new();
        }
        let mut nearby = Guards::new();
        self.world.each_nearby(None, self.notes_ids, &mut |object, offers| {
            add_guards(offers, &|id| Offerer::Object(object, id), &mut nearby);
        });
        if let (Offerer::Fallback(_), Some(offers)) = (command.source, self.world.fallback()) {
            add_guards(offers, &Offerer::Fallback, &mut nearby);
        }
        let word = line.first_word(self.syntax());
        let global = match self.pick(self.table.global, &word) {
            Pick::Verb(picked) => Some(picked.command),
            _ => None,
        };
        let mut candidates = Candidates::new();
        candidates.push(command.clone());
        self.place_guards(&nearby, word, global, &mut candidates);
        candidates.pop();
        candidates
    }

    /// `word` is the line's first, and `global` the command that it reaches.
    pub(super) fn place_guards(
        &self,
        nearby: &Guards,
        word: Word<'_>,
        global: Option<&Command>,
        candidates: &mut Candidates,
    ) {
        let everywhere = &self.table.global.guards;
        let everywhere =
            everywhere.iter().map(|&guard| (Offerer::Global, CommandRef::Static(guard)));
        for (source, guard) in nearby.iter().cloned().chain(everywhere) {
            let global = global.filter(|global| guard.stands_before(global));
            let is_typed = guard.info.namespace().next().is_none() && guard.has_verb(word.text());
            let is_guarded = |Candidate { command, source, is_denied, .. }: &Candidate| {
                // An object may offer the verb under one of the global command's other spellings.
                let is_respelled = *source != Offerer::Global
                    && !command.is_catch_all()
                    && (is_typed || global.is_some_and(|it| it.has_verb(command.info.path())));
                !command.info.guard && !is_denied && (is_respelled || guard.stands_before(command))
            };
            let Some(at) = candidates.iter().position(is_guarded) else { continue };
            let guard = Candidate::new(guard, source, candidates[at].split);
            let is_placed = candidates[..at].iter().any(|other| self.are_same(other, &guard));
            if !is_placed && self.world.is_stopped_by(&guard.command) {
                candidates.insert(at, guard);
            }
        }
    }
}
