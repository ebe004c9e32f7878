//! Puts a line's candidates in order: nearby objects, one global verb, the fallback.

use std::cmp::Reverse;
use std::sync::Arc;

use super::candidate::drop_repeats;
use super::guards::Guards;
use super::pick::Picked;
use super::{Candidate, Candidates, Pick, Source, Viewer};
use crate::actions::Store;
use crate::matching::{FilterKey, Fit, Split, WordHash};
use crate::sort::sort_by_key;
use crate::table::{Command, CommandRef, Level, Target};
use crate::text::{CleanLine, Word};
use crate::{ActionId, Actions, Game};

impl<G: Game> Viewer<'_, G> {
    /// Fills `candidates` in the order to try them, guards included, and says what the line names.
    /// `pick` is what its first `word` gives in the global table.
    #[inline]
    pub fn resolve<'l>(
        &self,
        word: Word<'l>,
        pick: &mut Pick<'l, G>,
        candidates: &mut Candidates<G>,
    ) {
        self.gather(word, pick, candidates);
        if candidates.iter().any(Candidate::is_hidden) {
            self.pass_over_hidden(word, pick, candidates);
        }
    }

    /// The same, with every hidden command that the viewer meets.
    pub(super) fn gather<'l>(
        &self,
        word: Word<'l>,
        pick: &mut Pick<'l, G>,
        candidates: &mut Candidates<G>,
    ) {
        let global = match &*pick {
            Pick::Verb(picked) => Some(picked),
            _ => None,
        };
        let mut guards = Guards::new();
        let mut gathering = Gathering {
            viewer: self,
            word,
            global,
            candidates,
            guards: &mut guards,
            position: 0,
            stalled: None,
        };
        if let Some(picked) = global {
            gathering.add_overloads(self, picked, Source::Global);
        }
        // The overloads are at hand, so most lines need not ask for them again.
        let overloads = gathering.candidates.len();
        let is_everyday = |it: &Candidate<G>| it.command.is_listed() && !it.command.info.nomask;
        let is_everyday = overloads > 0 && gathering.candidates.iter().all(is_everyday);
        if !is_everyday && pick.is_nomask(self) {
            return;
        }
        gathering.add_objects(overloads);
        let is_free = !is_everyday && (matches!(pick, Pick::Nothing) || self.leaves_free(word));
        if is_free && let Some(actions) = self.game.fallback(self.chain.actor) {
            gathering.add(self, actions, &Source::Fallback);
        }
        let stalled = gathering.stalled.filter(|_| is_free);
        if candidates.len() > overloads + 1 {
            drop_repeats(candidates);
        }
        if !guards.is_empty() || !self.commands.global.guards.is_empty() {
            self.place_guards(&guards, word, global.map(|picked| picked.command), candidates);
        }
        if let Some(stalled) = stalled {
            *pick = stalled;
        }
    }

    /// A forced line meets all that the actor's own would, or it could get further than that.
    fn for_objects(&self, word: Word<'_>) -> Self {
        let actor = self.or_actor();
        let is_masked = actor.pick(actor.commands.global, word).is_nomask(&actor)
            && (!self.chain.needs_actor || actor.is_nomask(CleanLine::trusted(word.line)));
        if is_masked { *self } else { actor }
    }

    /// Whether the line is, or may have been meant as, that of a `nomask` command.
    pub fn is_nomask(&self, line: CleanLine<'_>) -> bool {
        match self.candidates(line) {
            (_, tie @ Pick::Ambiguous(_)) => tie.is_nomask(self),
            (candidates, _) => candidates.iter().any(|it| it.command.info.nomask),
        }
    }

    /// [`resolve`](Self::resolve), for a caller that is in no hurry.
    // Inlined, so that the list is not copied.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn candidates<'l>(&self, line: CleanLine<'l>) -> (Candidates<G>, Pick<'l, G>) {
        let mut found = (Candidates::new(), Pick::Nothing);
        self.resolve_line(line, &mut found);
        found
    }

    #[inline(never)]
    fn resolve_line<'l>(&self, line: CleanLine<'l>, found: &mut (Candidates<G>, Pick<'l, G>)) {
        let word = line.first_word(&G::SYNTAX);
        found.1 = self.pick(self.commands.global, word);
        self.resolve(word, &mut found.1, &mut found.0);
    }
}

struct Gathering<'g, 'l, G: Game> {
    viewer: &'g Viewer<'g, G>,
    word: Word<'l>,
    global: Option<&'g Picked<'l, G>>,
    candidates: &'g mut Candidates<G>,
    guards: &'g mut Guards<G>,
    /// That of the object at hand, in the vicinity.
    position: u32,
    /// The first set in which the line stopped short of a verb, for the message.
    stalled: Option<Pick<'l, G>>,
}

type SourceOf<'s, G> = &'s dyn Fn(ActionId) -> Source<<G as Game>::Id>;

impl<'l, G: Game> Gathering<'_, 'l, G> {
    /// Puts them before the global verb's `overloads`.
    #[inline]
    fn add_objects(&mut self, overloads: usize) {
        let chain = self.viewer;
        let actor;
        let viewer = if chain.chain.is_actor_alone() {
            chain
        } else {
            actor = chain.for_objects(self.word);
            &actor
        };
        let typed = WordHash::of(&self.word.verb(&G::SYNTAX));
        let path = self.global.map(|picked| FilterKey::new(picked.command.path_hash));
        let typed = FilterKey::new(typed);
        viewer.game.vicinity(viewer.chain.actor).enumerate().for_each(
            |(position, (this, actions))| {
                if actions.filter.may_match(typed, path) {
                    self.position = position as u32;
                    self.add(viewer, actions, &|id| Source::Object(this, id));
                }
            },
        );
        if self.candidates.len() == overloads {
            return;
        }
        if !chain.chain.is_actor_alone() {
            self.candidates[overloads..]
                .iter_mut()
                .for_each(|it| it.is_denied = !chain.may_use(&it.command));
        }
        if overloads > 0 {
            self.candidates.rotate_left(overloads);
        }
    }

    // Not inlined, so that the loop over objects stays small.
    #[inline(never)]
    fn add(&mut self, viewer: &Viewer<'_, G>, actions: &Actions<G>, source: SourceOf<'_, G>) {
        let Some(store) = &actions.store else { return };
        let first = self.candidates.len();
        self.add_actions(viewer, store, source);
        for &(id, level) in &store.sets {
            self.add_set(viewer, level, source(id));
        }
        if let own @ [_, _, ..] = &mut self.candidates[first..] {
            sort_by_key(own, |candidate| Reverse(candidate.source.action()));
        }

        if store.has_guards() {
            let first = self.guards.len();
            self.guards.extend(store.guards().map(|(id, guard)| (source(id), guard)));
            sort_by_key(&mut self.guards[first..], |(source, _)| Reverse(source.action()));
        }
    }

    fn add_actions(&mut self, viewer: &Viewer<'_, G>, store: &Store<G>, source: SourceOf<'_, G>) {
        let (word, global) = (self.word.verb(&G::SYNTAX), self.global);
        let mut add = |id, fit, split: &dyn Fn(&Command<G>) -> Split| {
            if let Some(command) = store.action(id).filter(|command| viewer.meets(command)) {
                self.push(CommandRef::Shared(Arc::clone(command)), source(id), split(command), fit);
            }
        };
        store.index.find_match(&word, |id, fit| {
            add(id, fit, &|command| command.info.flag.split(&word, fit));
            None::<()>
        });
        if let Some(picked) = global.filter(|picked| !picked.command.info.path().contains(' ')) {
            for id in store.index.whole(Word::of(picked.command.info.path())) {
                add(id, Fit::Whole, &|_| picked.split());
            }
        }
    }

    fn add_set(&mut self, viewer: &Viewer<'_, G>, set: &'static Level<G>, source: Source<G::Id>) {
        // A forced line meets what its actor's would, and then what the whole chain picks.
        if !std::ptr::eq(viewer, self.viewer)
            && let Pick::Verb(picked) = viewer.pick(set, self.word)
        {
            self.add_overloads(viewer, &picked, source);
        }
        match self.viewer.pick(set, self.word) {
            Pick::Nothing => {}
            Pick::Verb(picked) => self.add_overloads(self.viewer, &picked, source),
            stalled => drop(self.stalled.get_or_insert(stalled)),
        }

        let Some(picked) = self.global else { return };
        let name = Word::of(picked.command.info.name());
        for target in set.around(picked.command).iter().flat_map(|level| level.index.whole(name)) {
            if let Target::Verb(command, _) = target
                && viewer.meets(command)
            {
                self.push(CommandRef::Static(command), source, picked.split(), Fit::Whole);
            }
        }
    }

    #[inline]
    fn add_overloads(
        &mut self,
        viewer: &Viewer<'_, G>,
        picked: &Picked<'_, G>,
        source: Source<G::Id>,
    ) {
        picked.any_overload(viewer, |command, flag| {
            self.push(
                CommandRef::Static(command),
                source,
                flag.split(&picked.word, picked.fit),
                picked.fit,
            );
            false
        });
    }

    #[inline]
    fn push(&mut self, command: CommandRef<G>, source: Source<G::Id>, split: Split, fit: Fit) {
        let mut candidate = Candidate::new(command, source, split);
        candidate.is_abbreviated = fit == Fit::Abbreviation;
        candidate.position = self.position;
        self.candidates.push(candidate);
    }
}
