use std::sync::Arc;

use once_cell::sync::OnceCell;
use smallvec::SmallVec;

use super::ActionId;
use crate::Game;
use crate::matching::{Filter, Index};
use crate::table::{Command, Level};
use crate::text::Spelling;

/// What one object offers. Ids only grow, so each list is sorted by id and by age.
pub(crate) struct Store<G: Game> {
    pub sets: SmallVec<[(ActionId, &'static Level<G>); 1]>,
    pub actions: Vec<Entry<G>>,
    /// May still hold the ids of removed actions.
    pub index: Index<ActionId>,
    removed_since_indexing: usize,
    /// Each action's omissions, sorted. Built when a suggestion is first wanted.
    omissions: OnceCell<Vec<(u64, usize)>>,
}

type Entry<G> = (ActionId, Spelling, Arc<Command<G>>);

impl<G: Game> Default for Store<G> {
    fn default() -> Self {
        Self {
            sets: SmallVec::new(),
            actions: Vec::new(),
            index: Index::default(),
            removed_since_indexing: 0,
            omissions: OnceCell::new(),
        }
    }
}

impl<G: Game> Clone for Store<G> {
    fn clone(&self) -> Self {
        Self {
            sets: self.sets.clone(),
            actions: self.actions.clone(),
            index: self.index.clone(),
            removed_since_indexing: self.removed_since_indexing,
            omissions: OnceCell::new(),
        }
    }
}

impl<G: Game> Store<G> {
    pub fn action(&self, id: ActionId) -> Option<&Arc<Command<G>>> {
        Some(&self.actions[self.position(id)?].2)
    }

    pub fn contains(&self, id: ActionId) -> bool {
        self.position(id).is_some() || self.sets.iter().any(|&(set, _)| set == id)
    }

    /// At least the actions that are one slip from `typed`, found without a scan.
    pub fn near(&self, typed: &Spelling) -> Vec<&Entry<G>> {
        let omissions = self.omissions.get_or_init(|| {
            let actions = self.actions.iter().enumerate();
            let all =
                actions.flat_map(|(at, (_, verb, _))| verb.omissions().map(move |hash| (hash, at)));
            let mut all: Vec<_> = all.collect();
            all.sort_unstable();
            all
        });
        let sharing = typed.omissions().flat_map(|hash| {
            let from = omissions.partition_point(|&(other, _)| other < hash);
            omissions[from..].iter().take_while(move |&&(other, _)| other == hash)
        });
        sharing.map(|&(_, at)| &self.actions[at]).collect()
    }

    pub(super) fn push(&mut self, id: ActionId, command: Command<G>) {
        self.omissions.take();
        self.index.insert(command.info.path(), command.info.flag, id);
        self.actions.push((id, Spelling::new(command.info.path()), Arc::new(command)));
    }

    pub(super) fn remove(&mut self, id: ActionId) {
        self.sets.retain(|(set, _)| *set != id);
        if let Some(position) = self.position(id) {
            self.actions.remove(position);
            self.omissions.take();
            self.removed_since_indexing += 1;
        }
        // Indexing anew only now and then keeps both removal and the index small.
        if self.removed_since_indexing > self.actions.len() {
            self.removed_since_indexing = 0;
            self.index = Index::default();
            for (id, _, command) in &self.actions {
                self.index.insert(command.info.path(), command.info.flag, *id);
            }
        }
    }

    pub(super) fn filter(&self) -> Filter {
        let mut filter = self.index.filter;
        self.sets.iter().for_each(|(_, level)| filter.merge(&level.index.filter));
        filter
    }

    fn position(&self, id: ActionId) -> Option<usize> {
        self.actions.binary_search_by_key(&id, |&(id, ..)| id).ok()
    }
}
