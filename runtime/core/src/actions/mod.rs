//! The commands that an object offers.

mod store;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use store::Store;

use crate::matching::{Filter, Sought};
use crate::table::{Command, Level};
use crate::text::Word;

/// Names an action or a set in one [`Actions`](crate::Actions) and its clones. Ids are never reused in
/// a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ActionId(u64);

impl ActionId {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// One object's sets and run-time actions. Clones share them until one changes.
#[derive(Clone, Default)]
pub(crate) struct Offers {
    /// Inline, so that passing an object by touches no other memory.
    pub filter: Filter,
    pub store: Option<Arc<Store>>,
}

impl Offers {
    /// Adding a set again changes nothing, and gives the same id.
    pub fn add_set(&mut self, set: &'static Level) -> ActionId {
        if let Some(store) = &self.store
            && let Some(&(id, _)) = store.sets.iter().find(|(_, other)| std::ptr::eq(*other, set))
        {
            return id;
        }
        let id = ActionId::fresh();
        self.edit(|store| store.sets.push((id, set)));
        id
    }

    pub fn add(&mut self, action: Command) -> ActionId {
        let id = ActionId::fresh();
        self.edit(|store| store.push(id, action));
        id
    }

    /// Says whether it was here.
    pub fn remove(&mut self, id: ActionId) -> bool {
        let is_here = self.contains(id);
        if is_here {
            self.edit(|store| store.remove(id));
        }
        is_here
    }

    pub fn contains(&self, id: ActionId) -> bool {
        self.store.as_ref().is_some_and(|store| store.contains(id))
    }

    /// False if nothing here matches the path of `command`.
    pub fn may_match_path_of(&self, command: &Command) -> bool {
        self.filter.may_match(Sought::new(command.path_hash, None))
            && self.store.as_ref().is_some_and(|store| {
                let word = Word::of(command.info.path());
                !store.sets.is_empty()
                    || store.has_own_guards()
                    || store.index.find_match(&word, |_, _| Some(())).is_some()
            })
    }

    fn edit(&mut self, change: impl FnOnce(&mut Store)) {
        let store = Arc::make_mut(self.store.get_or_insert_default());
        change(store);
        self.filter = store.filter();
    }
}

impl fmt::Debug for Offers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut verbs = f.debug_list();
        if let Some(store) = &self.store {
            for (_, level) in &store.sets {
                for (_, word, _) in &level.names {
                    verbs.entry(word);
                }
            }
            for action in store.actions() {
                verbs.entry(&action.command.info.path());
            }
        }
        verbs.finish()
    }
}
