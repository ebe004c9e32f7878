//! Puts a line's candidates in order: nearby objects, one global verb, the fallback.

use std::cmp::Reverse;
use std::sync::Arc;

use super::guards::{Guards, add_guards};
use super::pick::PickedVerb;
use super::viewer::Rights;
use super::{Candidate, Candidates, Offerer, Pick, Viewer};
use crate::actions::{ActionId, Offers, Store};
use crate::matching::{Fit, Sought, Split, WordHash};
use crate::table::{Command, CommandRef, Level, Target};
use crate::text::{CleanLine, Word};

impl Viewer<'_> {
    /// Fills `candidates` in the order to try them, guards included, and says what the line names.
    #[inline]
    pub fn resolve<'l>(&self, line: CleanLine<'l>, candidates: &mut Candidates) -> Pick<'l> {
        let word = line.first_word(self.syntax());
        let mut pick = self.pick(self.table.global, &word);
        self.gather(word, &mut pick, candidates);
        if candidates.iter().any(Candidate::is_hidden) {
            self.pass_over_hidden(word, &mut pick, candidates);
        }
        pick
    }

    /// The same, for a caller that is in no hurry.
    pub fn candidates<'l>(&self, line: CleanLine<'l>) -> (Candidates, Pick<'l>) {
        let mut candidates = Candidates::new();
        let pick = self.resolve(line, &mut candidates);
        (candidates, pick)
    }

    /// Whether the line starts with a verb or a namespace that the viewer can use.
    pub fn names_command(&self, line: CleanLine<'_>) -> bool {
        let (candidates, pick) = self.candidates(line);
        matches!(pick, Pick::Ambiguous(_) | Pick::Namespace(..))
            || candidates.iter().any(Candidate::is_named)
    }

    /// Whether the line is, or may have been meant as, that of a `nomask` command.
    pub fn is_nomask(&self, line: CleanLine<'_>) -> bool {
        match self.candidates(line) {
            (_, tie @ Pick::Ambiguous(_)) => tie.is_nomask(self),
            (candidates, _) => candidates.iter().any(|it| it.command.info.nomask),
        }
    }

    /// Adds every candidate that the viewer meets, hidden or not. `pick` is what the line's first
    /// `word` gives in the global table.
    pub(super) fn gather<'l>(
        &self,
        word: Word<'l>,
        pick: &mut Pick<'l>,
        candidates: &mut Candidates,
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
            stalled: None,
        };
        if let Some(picked) = global {
            gathering.add_overloads(self, picked, &Offerer::Global);
        }
        // The overloads are at hand, so most lines need not ask for them again.
        let overloads = gathering.candidates.len();
        let is_everyday = |it: &Candidate| it.command.is_listed() && !it.command.info.nomask;
        let is_everyday = overloads > 0 && gathering.candidates.iter().all(is_everyday);
        if !is_everyday && pick.is_nomask(self) {
            return;
        }
        gathering.add_objects(overloads);
        let is_free = !is_everyday && (matches!(pick, Pick::Nothing) || self.leaves_free(word));
        if is_free && let Some(offers) = self.world.fallback() {
            gathering.add(self, offers, &Offerer::Fallback);
        }
        let stalled = gathering.stalled.filter(|_| is_free);
        if candidates.len() > overloads + 1 {
            self.drop_repeats(candidates);
        }
        if !guards.is_empty() || !self.table.global.guards.is_empty() {
            self.place_guards(&guards, word, global.map(|picked| picked.command), candidates);
        }
        if let Some(stalled) = stalled {
            *pick = stalled;
        }
    }

    /// Objects are found with the actor's rights even for a forced line. Otherwise a forcer without an object's
    /// role would slip past an object that stops the actor's own `north`.
    fn for_objects(&self, word: Word<'_>) -> Self {
        let actor = self.or_actor();
        let is_masked = actor.pick(actor.table.global, &word).is_nomask(&actor)
            && (actor.rights != Rights::Actor || actor.is_nomask(CleanLine::trusted(word.line)));
        if is_masked { *self } else { actor }
    }
}

struct Gathering<'g, 'l> {
    viewer: &'g Viewer<'g>,
    word: Word<'l>,
    global: Option<&'g PickedVerb<'l>>,
    candidates: &'g mut Candidates,
    guards: &'g mut Guards,
    /// The first set in which the line stopped short of a verb, for the message.
    stalled: Option<Pick<'l>>,
}

type SourceOf<'s> = &'s dyn Fn(ActionId) -> Offerer;

impl<'l> Gathering<'_, 'l> {
    /// Puts them before the global verb's `overloads`.
    fn add_objects(&mut self, overloads: usize) {
        let chain = self.viewer;
        let actor = (chain.rights != Rights::Actor).then(|| chain.for_objects(self.word));
        let viewer = actor.as_ref().unwrap_or(chain);
        let typed = WordHash::of_verb(&self.word, chain.syntax());
        let sought = Sought::new(typed, self.global.map(|picked| picked.command.path_hash));
        chain.world.each_nearby(Some(sought), chain.notes_ids, &mut |object, offers| {
            self.add(viewer, offers, &|id| Offerer::Object(object, id));
        });
        if self.candidates.len() == overloads {
            return;
        }
        if actor.is_some() {
            for it in &mut self.candidates[overloads..] {
                it.is_denied = !chain.may_use(&it.command);
            }
        }
        self.candidates.rotate_left(overloads);
    }

    fn add(&mut self, viewer: &Viewer<'_>, offers: &Offers, source: SourceOf<'_>) {
        let Some(store) = &offers.store else { return };
        let first = self.candidates.len();
        self.add_actions(viewer, store, source);
        for &(id, level) in &store.sets {
            self.add_set(viewer, level, source(id));
        }
        self.candidates[first..].sort_by_key(|candidate| Reverse(candidate.source.action()));
        add_guards(offers, source, self.guards);
    }

    fn add_actions(&mut self, viewer: &Viewer<'_>, store: &Store, source: SourceOf<'_>) {
        let (word, global) = (self.word.verb(viewer.syntax()), self.global);
        let mut add = |id, fit, split: &dyn Fn(&Command) -> Split| {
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

    fn add_set(&mut self, viewer: &Viewer<'_>, set: &'static Level, source: Offerer) {
        // A forced line meets what its actor's would, and then what the whole chain picks.
        if viewer.rights != self.viewer.rights
            && let Pick::Verb(picked) = viewer.pick(set, &self.word)
        {
            self.add_overloads(viewer, &picked, &source);
        }
        match self.viewer.pick(set, &self.word) {
            Pick::Nothing => {}
            Pick::Verb(picked) => self.add_overloads(self.viewer, &picked, &source),
            stalled => drop(self.stalled.get_or_insert(stalled)),
        }
        let Some(picked) = self.global else { return };
        let name = Word::of(picked.command.info.name());
        let Some(level) = set.around(picked.command) else { return };
        for target in level.index.whole(name) {
            if let Target::Verb(command, _) = target
                && viewer.meets(command)
            {
                self.push(CommandRef::Static(command), source, picked.split(), Fit::Whole);
            }
        }
    }

    #[inline]
    fn add_overloads(&mut self, viewer: &Viewer<'_>, picked: &PickedVerb<'_>, source: &Offerer) {
        picked.any_overload(viewer, |command, flag| {
            let split = flag.split(&picked.word, picked.fit);
            self.push(CommandRef::Static(command), *source, split, picked.fit);
            false
        });
    }

    #[inline]
    fn push(&mut self, command: CommandRef, source: Offerer, split: Split, fit: Fit) {
        let candidate = Candidate::new(command, source, split);
        self.candidates.push(Candidate { is_abbreviated: fit == Fit::Abbreviation, ..candidate });
    }
}
