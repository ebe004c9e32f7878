//! The commands that an object offers.

mod action;
mod omissions;
mod store;

use std::any::{TypeId, type_name};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use action::{Action, ActionError, action, call};
pub(crate) use store::Store;

use crate::matching::{Filter, FilterKey, WordHash};
use crate::text::{Word, short_name};
use crate::{Commands, Cx, Flag, Game};

/// The commands that one object offers to those near it: LPMud's `add_action`.
///
/// Keep it in the object, and yield it from [`Game::vicinity`]. The newest entry is tried first.
/// An empty one allocates nothing, and clones share their contents until one of them changes.
pub struct Actions<G: Game> {
    /// Inline, so that passing an object by touches no other memory.
    pub(crate) filter: Filter,
    pub(crate) store: Option<Arc<Store<G>>>,
}

/// Names an action or a set in one [`Actions`] and its clones. Ids are never reused in a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ActionId(u64);

impl ActionId {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl<G: Game> Actions<G> {
    /// Those of an object that offers one [set](Self::add_set).
    ///
    /// # Panics
    ///
    /// If no command says `on = S`.
    #[track_caller]
    pub fn of_set<S: 'static>() -> Self {
        let mut actions = Self::default();
        actions.add_set::<S>();
        actions
    }

    /// Offers every command that says `on = S`. Adding a set again changes nothing, and gives the
    /// same id.
    ///
    /// # Panics
    ///
    /// If the game has no such command, which [`try_add_set`](Self::try_add_set) makes an error.
    #[track_caller]
    pub fn add_set<S: 'static>(&mut self) -> ActionId {
        match self.try_add_set::<S>() {
            Ok(id) => id,
            Err(error) => panic!("{error}"),
        }
    }

    /// The same, for a set whose commands may have been left out of the game.
    ///
    /// # Errors
    ///
    /// When no command says `on = S`.
    pub fn try_add_set<S: 'static>(&mut self) -> Result<ActionId, ActionError> {
        // A game that fails to load dispatches nothing, so its error need not be repeated here.
        let Ok(commands) = Commands::<G>::load() else { return Ok(ActionId::fresh()) };
        let level = commands.sets.get(&TypeId::of::<S>()).copied();
        let level = level.ok_or_else(|| ActionError::EmptySet(short_name(type_name::<S>())))?;
        let mut sets = self.store.iter().flat_map(|store| &store.sets);
        if let Some(&(id, _)) = sets.find(|(_, other)| std::ptr::eq(*other, level)) {
            return Ok(id);
        }
        let id = ActionId::fresh();
        self.edit(|store| store.sets.push((id, level)));
        Ok(id)
    }

    /// Offers `verb` to anyone. For a role or help, [`add`](Self::add) an [`Action`].
    ///
    /// The empty verb with [`AA_SHORT`](crate::AA_SHORT) catches every line.
    ///
    /// # Errors
    ///
    /// When the verb is not one word, or is too short for its flag.
    #[track_caller]
    pub fn add_action(
        &mut self,
        verb: impl AsRef<str>,
        flag: Flag,
        handler: impl Fn(&mut Cx<'_, G>) -> bool + Send + Sync + 'static,
    ) -> Result<ActionId, ActionError> {
        Ok(self.add(Action::new(verb, flag, handler)?))
    }

    /// Offers a prepared action.
    pub fn add(&mut self, action: Action<G>) -> ActionId {
        let id = ActionId::fresh();
        self.edit(|store| store.push(id, action.into_command()));
        id
    }

    /// Withdraws one action or set, and says whether it was here.
    pub fn remove_action(&mut self, id: ActionId) -> bool {
        let present = self.contains(id);
        if present {
            self.edit(|store| store.remove(id));
        }
        present
    }

    /// False if no line that starts with `word` meets anything here.
    #[inline(never)]
    pub(crate) fn may_offer(&self, hash: WordHash, word: &str) -> bool {
        self.filter.may_match(FilterKey::new(hash), None)
            && self.store.as_ref().is_some_and(|store| {
                !store.sets.is_empty()
                    || store.has_guards()
                    || store.index.find_match(&Word::of(word), |_, _| Some(())).is_some()
            })
    }

    pub(crate) fn contains(&self, id: ActionId) -> bool {
        self.store.as_ref().is_some_and(|store| store.contains(id))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Store<G>)) {
        let store = Arc::make_mut(self.store.get_or_insert_default());
        change(store);
        self.filter = store.filter();
    }
}

impl<G: Game> Default for Actions<G> {
    fn default() -> Self {
        Self { filter: Filter::default(), store: None }
    }
}

impl<G: Game> Clone for Actions<G> {
    fn clone(&self) -> Self {
        Self { filter: self.filter, store: self.store.clone() }
    }
}

impl<G: Game> fmt::Debug for Actions<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut verbs = f.debug_list();
        if let Some(store) = &self.store {
            verbs.entries(
                store.sets.iter().flat_map(|(_, level)| &level.names).map(|(_, word, _)| word),
            );
            verbs.entries(store.actions().map(|action| action.command.info.path()));
        }
        verbs.finish()
    }
}
