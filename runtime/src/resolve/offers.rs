//! Puts a line's candidates in order: nearby objects, one global verb, the fallback.

use std::cmp::Reverse;
use std::sync::Arc;

use smallvec::SmallVec;

use super::pick::Picked;
use super::{Pick, Viewer};
use crate::actions::Store;
use crate::matching::{Probe, Split};
use crate::table::{Command, Held, Level, Target};
use crate::text::{Line, Word};
use crate::{ActionId, Actions, Game};

/// Where a candidate comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source<Id> {
    Global,
    Object(Id, ActionId),
    Fallback(ActionId),
}

impl<Id: Copy + Eq> Source<Id> {
    #[inline]
    pub fn object(self) -> Option<Id> {
        match self {
            Self::Object(this, _) => Some(this),
            Self::Global | Self::Fallback(_) => None,
        }
    }

    /// Whether the candidate is still on offer to `actor`.
    #[inline]
    pub fn is_present<G: Game<Id = Id>>(self, game: &G, actor: Id) -> bool {
        match self {
            Self::Global => true,
            Self::Object(this, id) => {
                game.vicinity(actor).any(|(object, actions)| object == this && actions.contains(id))
            }
            Self::Fallback(id) => game.fallback(actor).is_some_and(|actions| actions.contains(id)),
        }
    }

    fn action(self) -> Option<ActionId> {
        match self {
            Self::Object(_, id) | Self::Fallback(id) => Some(id),
            Self::Global => None,
        }
    }
}

/// One candidate for a line.
pub(crate) struct Offer<G: Game> {
    pub command: Held<G>,
    pub source: Source<G::Id>,
    pub split: Split,
}

impl<G: Game> Offer<G> {
    #[inline]
    pub fn global(picked: &Picked<'_, G>, command: &'static Command<G>) -> Self {
        Self {
            command: Held::Static(command),
            source: Source::Global,
            split: picked.split(command),
        }
    }
}

/// Candidates are noted before any runs, because a handler may change what is nearby.
pub(crate) type Offers<G> = SmallVec<[Offer<G>; 32]>;

impl<G: Game> Viewer<'_, G> {
    /// Adds what objects and the fallback offer for `line`, and picks its global verb.
    #[inline]
    pub fn resolve<'l>(&self, line: Line<'l>, offers: &mut Offers<G>) -> Pick<'l, G> {
        let word = line.first_word();
        let pick = self.pick(self.commands.global, word);
        let global = match &pick {
            Pick::Verb(picked) if picked.is_nomask(self) => return pick,
            Pick::Verb(picked) => Some(picked),
            _ => None,
        };

        let mut gathering = Gathering { viewer: self, word, global, offers, stalled: None };
        let typed = Probe::new(word.head);
        let path = global.map_or(typed, |picked| picked.command.path_probe);
        self.game.vicinity(self.chain.who).for_each(|(this, actions)| {
            if actions.filter.may_match(typed) || actions.filter.may_spell(path) {
                gathering.add(actions, &|id| Source::Object(this, id));
            }
        });
        if !matches!(pick, Pick::Nothing) {
            return pick;
        }
        if let Some(actions) = self.game.fallback(self.chain.who) {
            gathering.add(actions, &Source::Fallback);
        }
        gathering.stalled.unwrap_or(Pick::Nothing)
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
    stalled: Option<Pick<'l, G>>,
}

type SourceOf<'s, G> = &'s dyn Fn(ActionId) -> Source<<G as Game>::Id>;

impl<G: Game> Gathering<'_, '_, G> {
    #[inline(never)]
    fn add(&mut self, actions: &Actions<G>, source: SourceOf<'_, G>) {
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
            add(id, &|command| command.info.flag.split(&word, fit));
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

    /// A command can match twice, and a vicinity can list an object twice.
    fn push(&mut self, command: Held<G>, source: Source<G::Id>, split: Split) {
        let is_same =
            |offer: &Offer<G>| offer.source == source && std::ptr::eq(&*offer.command, &*command);
        if !self.offers.iter().any(is_same) {
            self.offers.push(Offer { command, source, split });
        }
    }
}
