//! Puts a line's candidates in order: nearby objects, one global verb, the fallback.

use std::cmp::Reverse;
use std::sync::Arc;

use super::offer::drop_repeats;
use super::pick::Picked;
use super::{Offer, Offers, Pick, Source, Viewer};
use crate::actions::Store;
use crate::matching::{Probe, Split};
use crate::table::{Command, Held, Level, Target};
use crate::text::{Line, Word};
use crate::{ActionId, Actions, Game};

impl<G: Game> Viewer<'_, G> {
    /// Adds what objects and the fallback offer for `line`, and picks its global verb.
    pub fn resolve<'l>(&self, line: Line<'l>, offers: &mut Offers<G>) -> Pick<'l, G> {
        let word = line.first_word();
        let pick = self.pick(self.commands.global, word);
        let global = match &pick {
            Pick::Verb(picked) if picked.is_nomask(self) => return pick,
            Pick::Verb(picked) => Some(picked),
            _ => None,
        };

        let mut stalled = None;
        let typed = Probe::new(word.head);
        let path = global.map_or(typed, |picked| picked.command.path_probe);
        self.game.vicinity(self.chain.who).for_each(|(this, actions)| {
            if actions.filter.may_match(typed, path) {
                let gathering =
                    Gathering { viewer: self, word, global, offers, stalled: &mut stalled };
                gathering.add(actions, &|id| Source::Object(this, id));
            }
        });
        let is_free = matches!(pick, Pick::Nothing);
        if is_free && let Some(actions) = self.game.fallback(self.chain.who) {
            let gathering = Gathering { viewer: self, word, global, offers, stalled: &mut stalled };
            gathering.add(actions, &Source::Fallback);
        }
        drop_repeats(offers);
        match stalled {
            Some(stalled) if is_free => stalled,
            _ => pick,
        }
    }

    /// Every candidate for `line`, in the order that dispatch would try them.
    pub fn candidates<'l>(&self, line: Line<'l>) -> (Offers<G>, Pick<'l, G>) {
        let mut offers = Offers::new();
        let pick = self.resolve(line, &mut offers);
        if let Pick::Verb(picked) = &pick {
            offers.extend(picked.overloads(self).map(|command| Offer::global(picked, command)));
        }
        (offers, pick)
    }
}

struct Gathering<'g, 'l, G: Game> {
    viewer: &'g Viewer<'g, G>,
    word: Word<'l>,
    global: Option<&'g Picked<'l, G>>,
    offers: &'g mut Offers<G>,
    /// The first set in which the line stopped short of a verb, for the message.
    stalled: &'g mut Option<Pick<'l, G>>,
}

type SourceOf<'s, G> = &'s dyn Fn(ActionId) -> Source<<G as Game>::Id>;

impl<G: Game> Gathering<'_, '_, G> {
    #[inline(never)]
    fn add(mut self, actions: &Actions<G>, source: SourceOf<'_, G>) {
        let Some(store) = &actions.store else { return };
        let first = self.offers.len();
        self.add_actions(store, source);
        for &(id, level) in &store.sets {
            self.add_set(level, source(id));
        }
        self.offers[first..].sort_by_key(|offer| Reverse(offer.source.action()));
    }

    fn add_actions(&mut self, store: &Store<G>, source: SourceOf<'_, G>) {
        let (word, global) = (self.word, self.global);
        let mut add = |id, split: &dyn Fn(&Command<G>) -> Split| {
            if let Some(command) = store.action(id).filter(|command| self.viewer.may_use(command)) {
                self.push(Held::Shared(Arc::clone(command)), source(id), split(command));
            }
        };
        for (id, fit) in store.index.matches(word) {
            add(id, &|command| command.flag.split(&word, fit));
        }
        if let Some(picked) = global.filter(|picked| !picked.command.info.path().contains(' ')) {
            for id in store.index.whole(Word::of(picked.command.info.path())) {
                add(id, &|_| picked.split(picked.command));
            }
        }
    }

    fn add_set(&mut self, set: &'static Level<G>, source: Source<G::Id>) {
        let viewer = self.viewer;
        match viewer.pick(set, self.word) {
            Pick::Nothing => {}
            Pick::Verb(picked) => {
                for command in picked.overloads(viewer) {
                    self.push(Held::Static(command), source, picked.split(command));
                }
            }
            stalled => drop(self.stalled.get_or_insert(stalled)),
        }

        let Some(picked) = self.global else { return };
        let path = picked.command.info.path();
        let (namespace, name) = path.rsplit_once(' ').unwrap_or(("", path));
        for target in
            set.descend(namespace).iter().flat_map(|level| level.index.whole(Word::of(name)))
        {
            if let Target::Verb(command, _) = target
                && viewer.may_use(command)
            {
                self.push(Held::Static(command), source, picked.split(picked.command));
            }
        }
    }

    fn push(&mut self, command: Held<G>, source: Source<G::Id>, split: Split) {
        self.offers.push(Offer { command, source, split });
    }
}
