//! A scope and its game, as `things` sees them. Only the few functions of [`ErasedScope`] are compiled
//! for each scope.

use std::any::{Any, TypeId};
use std::borrow::Cow;

use smallvec::SmallVec;

use crate::args::{AnyId, Expected};
use crate::language::Language;
use crate::things::{self, Clue, ReadFor, Rules, Things};
use crate::{ArgError, Expectation, Gender, Naming, Scope, Words};

/// A scope without its type.
pub(super) struct ErasedScope<G: Naming> {
    rules: &'static Rules,
    each: Each<G>,
    by_id: fn(&Words<'_, G>, &str) -> Option<G::Id>,
    written_id: fn(&Words<'_, G>, G::Id) -> Option<String>,
    also_holds: fn(&Words<'_, G>, G::Id) -> bool,
}

type Each<G> = fn(&Words<'_, G>, &mut dyn FnMut(<G as crate::Game>::Id));

/// A scope that is being read, and the things that have been kept.
struct OpenScope<'a, G: Naming> {
    scope: &'a ErasedScope<G>,
    words: &'a Words<'a, G>,
    kept: SmallVec<[G::Id; 32]>,
}

impl<G: Naming> ErasedScope<G> {
    pub const fn of<S: Scope<Game = G>>() -> Self {
        let rules = const {
            &Rules {
                scope: TypeId::of::<S>,
                vocabulary: &const { Language::of(G::VOCABULARY) },
                expected: Expected { text: S::EXPECTED, data: Expectation::Thing, choices: &[] },
                not_found: S::NOT_FOUND,
                asks: S::ASK,
                asks_without_noun: G::ASK_WITHOUT_NOUN,
                abbreviates: S::ABBREVIATE,
            }
        };
        let each: Each<G> = |words, visit| {
            for id in S::things(words) {
                visit(id);
            }
        };
        Self { rules, each, by_id: S::by_id, written_id: S::written_id, also_holds: S::also_holds }
    }

    /// Reads one thing, and how many of it are wanted.
    pub fn one(&self, words: &Words<'_, G>, wanted: ReadFor) -> Result<(G::Id, u32), ArgError> {
        let mut open = OpenScope { scope: self, words, kept: SmallVec::new() };
        let (indexes, count) = things::read(words.cursor, self.rules, &mut open, wanted)?;
        Ok((open.kept[indexes[0]], count))
    }

    pub fn many(&self, words: &Words<'_, G>) -> Result<Vec<G::Id>, ArgError> {
        let mut open = OpenScope { scope: self, words, kept: SmallVec::new() };
        let (indexes, _) = things::read(words.cursor, self.rules, &mut open, ReadFor::Many)?;
        let mut ids = Vec::with_capacity(indexes.len());
        for &index in &indexes {
            ids.push(open.kept[index]);
        }
        Ok(ids)
    }
}

impl<G: Naming> Things for OpenScope<'_, G> {
    fn by_name(&mut self, clue: &Clue, keep: &mut dyn FnMut(&dyn Things, usize, &str) -> bool) {
        let (words, game, actor) = (self.words, self.words.game, self.words.actor);
        (self.scope.each)(words, &mut |id| {
            let name = game.name(id, actor);
            if clue.may_be_in(&name)
                || game.keywords(id, actor).any(|entry| clue.may_be_in(entry))
                || game.plural(id, actor).is_some_and(|plural| clue.may_be_in(&plural))
            {
                self.kept.push(id);
                if !keep(self, self.kept.len() - 1, &name) {
                    self.kept.pop();
                }
            }
        });
    }

    fn by_id(&mut self, keep: &mut dyn FnMut(&dyn AnyId) -> bool) {
        (self.scope.each)(self.words, &mut |id| {
            if keep(&id) {
                self.kept.push(id);
            }
        });
    }

    fn keep_written(&mut self, word: &str) {
        if let Some(id) = (self.scope.by_id)(self.words, word) {
            self.kept.push(id);
        }
    }

    fn keep_unlisted(&mut self, id: &dyn AnyId) {
        if let Some(&id) = (id as &dyn Any).downcast_ref()
            && (self.scope.also_holds)(self.words, id)
        {
            self.kept.push(id);
        }
    }

    fn count(&self) -> usize {
        self.kept.len()
    }

    fn id(&self, index: usize) -> &dyn AnyId {
        &self.kept[index]
    }

    fn name(&self, index: usize) -> Cow<'_, str> {
        self.words.game.name(self.kept[index], self.words.actor)
    }

    fn written_id(&self, index: usize) -> Option<String> {
        (self.scope.written_id)(self.words, self.kept[index])
    }

    fn any_keywords(&self, index: usize, test: &mut dyn FnMut(&str) -> bool) -> bool {
        self.words.game.keywords(self.kept[index], self.words.actor).any(test)
    }

    fn plural(&self, index: usize) -> Option<Cow<'_, str>> {
        self.words.game.plural(self.kept[index], self.words.actor)
    }

    fn is_scenery(&self, index: usize) -> bool {
        self.words.game.is_scenery(self.kept[index], self.words.actor)
    }

    fn gender(&self, index: usize) -> Option<Gender> {
        self.words.game.gender(self.kept[index], self.words.actor)
    }
}
