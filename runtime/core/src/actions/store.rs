use std::sync::Arc;

use smallvec::SmallVec;

use super::ActionId;
use crate::matching::{Filter, Index};
use crate::table::{Command, CommandRef, Level};
use crate::text::Spelling;

/// What one object offers. Ids only grow, so each list is sorted by id and by age.
#[derive(Clone, Default)]
pub(crate) struct Store {
    pub sets: SmallVec<[(ActionId, &'static Level); 1]>,
    /// A removed action leaves a gap, until there are far more gaps than actions.
    actions: Vec<(ActionId, Option<StoredAction>)>,
    gaps: usize,
    /// The actions that are guards, which are not in the index.
    guards: Vec<ActionId>,
    /// May still hold the ids of removed actions.
    pub index: Index<ActionId>,
}

#[derive(Clone)]
pub(crate) struct StoredAction {
    pub verb: Spelling,
    pub command: Arc<Command>,
}

impl Store {
    pub fn action(&self, id: ActionId) -> Option<&Arc<Command>> {
        Some(&self.actions[self.position(id)?].1.as_ref()?.command)
    }

    /// Oldest first.
    pub fn actions(&self) -> impl Iterator<Item = &StoredAction> {
        self.actions.iter().filter_map(|(_, action)| action.as_ref())
    }

    pub fn has_own_guards(&self) -> bool {
        !self.guards.is_empty()
    }

    /// Visits the guards of its actions and of its sets, newest first. Those of one set come by priority.
    pub fn each_guard(&self, visit: &mut dyn FnMut(ActionId, CommandRef)) {
        let (mut actions, mut sets) = (&self.guards[..], &self.sets[..]);
        loop {
            if let [older @ .., (id, set)] = sets
                && actions.last() < Some(id)
            {
                for guard in &set.guards {
                    visit(*id, CommandRef::Static(guard));
                }
                sets = older;
            } else if let [older @ .., id] = actions {
                if let Some(guard) = self.action(*id) {
                    visit(*id, CommandRef::Shared(Arc::clone(guard)));
                }
                actions = older;
            } else {
                return;
            }
        }
    }

    pub fn contains(&self, id: ActionId) -> bool {
        self.action(id).is_some() || self.sets.iter().any(|&(set, _)| set == id)
    }

    pub(super) fn push(&mut self, id: ActionId, command: Command) {
        match command.info.guard {
            true => self.guards.push(id),
            false => self.index.insert(command.info.path(), command.info.flag, id),
        }
        let verb = Spelling::new(command.info.path());
        self.actions.push((id, Some(StoredAction { verb, command: Arc::new(command) })));
    }

    pub(super) fn remove(&mut self, id: ActionId) {
        self.sets.retain(|(set, _)| *set != id);
        self.guards.retain(|guard| *guard != id);
        if self.position(id).and_then(|at| self.actions[at].1.take()).is_some() {
            self.gaps += 1;
        }
        // Closing the gaps and indexing anew only now and then keeps removal quick.
        if 4 * self.gaps > 3 * self.actions.len() {
            self.actions.retain(|(_, action)| action.is_some());
            (self.gaps, self.index) = (0, Index::default());
            for (id, action) in &self.actions {
                if let Some(action) = action
                    && let info = &action.command.info
                    && !info.guard
                {
                    self.index.insert(info.path(), info.flag, *id);
                }
            }
        }
    }

    pub(super) fn filter(&self) -> Filter {
        let mut filter = self.index.filter;
        for (_, level) in &self.sets {
            filter.merge(&level.index.filter);
        }
        if !self.guards.is_empty() {
            filter.add_every_word();
        }
        filter
    }

    fn position(&self, id: ActionId) -> Option<usize> {
        self.actions.binary_search_by_key(&id, |&(id, _)| id).ok()
    }
}
