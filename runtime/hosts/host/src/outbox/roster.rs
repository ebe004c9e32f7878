//! Which connection plays whom.

use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};

use mudverb::SavedAliases;
use rustc_hash::FxHashMap;
use slab::Slab;

use crate::Connection;
use crate::connection::Stage;
use crate::mailbox::Letter;

/// Names one connection, whoever it plays, and never another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    slot: usize,
    /// Unique in the process, since a game may replace its outbox.
    serial: u64,
}

#[derive(Debug)]
pub(crate) struct Roster<Id> {
    connections: Slab<(Key, Connection<Id>)>,
    /// Where each actor's text goes.
    players: FxHashMap<Id, Key>,
    /// Who logged in as each actor. It differs from `players` only after a switch.
    owners: FxHashMap<Id, Key>,
    /// The connection whose line ran last. Most text is for its actor, who then need not be looked up.
    pub speaker: Option<Key>,
}

impl<Id> Default for Roster<Id> {
    fn default() -> Self {
        let (connections, players, owners) = Default::default();
        Self { connections, players, owners, speaker: None }
    }
}

impl<Id: Copy + Eq + Hash> Roster<Id> {
    pub fn get(&self, key: Key) -> Option<&Connection<Id>> {
        self.connections.get(key.slot).filter(|it| it.0 == key).map(|it| &it.1)
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut Connection<Id>> {
        self.connections.get_mut(key.slot).filter(|it| it.0 == key).map(|it| &mut it.1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Connection<Id>> {
        self.connections.iter().map(|(_, it)| &it.1)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Connection<Id>> {
        self.connections.iter_mut().map(|(_, it)| &mut it.1)
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    #[inline]
    pub fn player_of(&self, who: Id) -> Option<Key> {
        let plays = |it: &Connection<Id>| it.actor == who && it.stage == Stage::Open;
        let speaker = self.speaker.filter(|&key| self.get(key).is_some_and(plays));
        speaker.or_else(|| self.players.get(&who).copied())
    }

    pub fn holder_of(&self, who: Id) -> Option<Key> {
        self.player_of(who).or_else(|| self.owners.get(&who).copied())
    }

    pub fn post(&mut self, key: Key, letter: Letter) {
        if let Some(mailbox) = self.get_mut(key).and_then(Connection::open_mailbox) {
            mailbox.post(letter);
        }
    }

    pub fn insert(&mut self, connection: Connection<Id>) -> Key {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        let slot = self.connections.vacant_entry();
        let key = Key { slot: slot.key(), serial: SERIALS.fetch_add(1, Ordering::Relaxed) };
        slot.insert((key, connection));
        key
    }

    pub fn remove(&mut self, key: Key) {
        if self.get(key).is_some() {
            self.connections.remove(key.slot);
        }
    }

    /// Makes `who` the connection's own actor, and hangs up on any other that has them. Gives that
    /// one's aliases, if it had logged in as `who`.
    pub fn claim(&mut self, key: Key, who: Id) -> Option<SavedAliases> {
        self.release(key);
        let connection = self.get_mut(key)?;
        (connection.actor, connection.own) = (who, who);
        let (player, owner) = (self.players.insert(who, key), self.owners.insert(who, key));
        // The login's text for `who` has gone to the old connection, so the new one takes what is unread.
        let is_open = |it: &&mut Connection<Id>| it.stage == Stage::Open;
        while player == owner
            && let Some(letter) =
                self.get_mut(owner?).filter(is_open).and_then(|it| it.mailbox.take())
        {
            if !matches!(letter, Letter::Gmcp(_)) {
                self.post(key, letter);
            }
        }
        for earlier in [player, owner].into_iter().flatten() {
            self.get_mut(earlier)?.close_with("Another connection has taken over this character.");
        }
        Some(self.get(owner?)?.aliases().clone())
    }

    /// The old actor's text arrives too until [`finish_switch`](Self::finish_switch), so that the command
    /// that switches can still reply.
    pub fn switch(&mut self, key: Key, to: Id) -> bool {
        let is_free = self.holder_of(to).is_none_or(|holder| holder == key);
        let may_switch = |it: &&mut Connection<Id>| it.is_logged_in && it.stage == Stage::Open;
        let Some(connection) = self.get_mut(key).filter(may_switch).filter(|_| is_free) else {
            return false;
        };
        connection.actor = to;
        connection.request().has_switched = true;
        self.players.insert(to, key);
        true
    }

    /// Keeps the text of anyone but its present actor from reaching a connection that has switched.
    pub fn finish_switch(&mut self, key: Key) {
        let actor = self.get(key).map(Connection::actor);
        self.players.retain(|&who, &mut player| player != key || Some(who) == actor);
    }

    /// The characters that it holds: the one that it plays and, after a switch, the one that it logged in
    /// as. One that another connection has taken over is left out.
    pub fn held_by(&self, key: Key) -> Vec<Id> {
        let Some(&Connection { actor, own, .. }) = self.get(key) else { return Vec::new() };
        let mut held = vec![actor, own];
        held.dedup();
        held.retain(|&who| self.holder_of(who) == Some(key));
        held
    }

    pub fn release(&mut self, key: Key) {
        for who in self.held_by(key) {
            self.players.remove(&who);
            self.owners.remove(&who);
        }
    }
}
