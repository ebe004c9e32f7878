//! A game's connections, and the text that waits for each.

mod roster;

use std::cell::Cell;
use std::hash::Hash;
use std::sync::Arc;
use std::task::Waker;

pub(crate) use roster::{Key, Roster};

use crate::Connection;
use crate::connection::Stage;
use crate::mailbox::Letter;

/// Each time this many bytes have been posted, a reader that has taken none of its text since the last time
/// loses the oldest. So stalled readers hold at most twice this between them, besides 64 KiB each.
const SWEEP_AFTER: usize = 32 * 1024 * 1024;

/// A shorter text is quicker to copy than to share.
const SHORTEST_SHARED: usize = 256;

thread_local! {
    /// Whether text was posted to an outbox without connections. `console` looks for that mistake.
    pub(crate) static HAS_UNREAD_OUTBOX: Cell<bool> = const { Cell::new(false) };
}

/// A game's connections, and the text that waits for each.
#[derive(Debug)]
pub struct Outbox<Id> {
    pub(crate) roster: Roster<Id>,
    /// Text for characters that nobody plays. It is kept only while `connect` or a login runs, since that
    /// may be about to give the caller one of them.
    pub(crate) unclaimed: Option<Vec<(Id, String)>>,
    /// The last long text, since a broadcast posts the same again.
    last_text: Arc<str>,
    stored_since_sweep: usize,
    pub(crate) is_stopping: bool,
    /// Those who wait for the game to stop, or then for its connections to end.
    pub(crate) watchers: Vec<Waker>,
}

impl<Id> Default for Outbox<Id> {
    fn default() -> Self {
        Self {
            roster: Roster::default(),
            unclaimed: None,
            last_text: Arc::default(),
            stored_since_sweep: 0,
            is_stopping: false,
            watchers: Vec::new(),
        }
    }
}

impl<Id: Copy + Eq + Hash> Outbox<Id> {
    /// Sends a line to whoever plays `to`, if anyone does. It never waits.
    pub fn post(&mut self, to: Id, text: &str) {
        match (self.roster.player_of(to), &mut self.unclaimed) {
            (Some(key), _) => {
                let shared = self.share(text);
                if let Some(connection) = self.roster.get_mut(key) {
                    connection.post(text, shared);
                }
            }
            (None, Some(unclaimed)) => unclaimed.push((to, text.into())),
            (None, None) if self.roster.is_empty() => HAS_UNREAD_OUTBOX.set(true),
            (None, None) => {}
        }
    }

    /// Sends a GMCP message to whoever plays `to`, if their client takes GMCP. `package` is a name such
    /// as `Char.Vitals`, and `data` is JSON, or empty.
    pub fn post_gmcp(&mut self, to: Id, package: &str, data: &str) {
        let takes_gmcp = |&key: &Key| self.roster.get(key).is_some_and(Connection::has_gmcp);
        if let Some(key) = self.roster.player_of(to).filter(takes_gmcp) {
            let message = format!("{package} {data}");
            self.count(message.len());
            self.roster.post(key, Letter::Gmcp(message));
        }
    }

    /// Hangs up on `who`, once they have been sent what was posted so far. A client that does not read
    /// it is cut off after a few seconds.
    pub fn close(&mut self, who: Id) {
        self.connection_mut(who).into_iter().for_each(Connection::close);
    }

    /// Whether someone plays `who`.
    pub fn is_connected(&self, who: Id) -> bool {
        let connection = self.roster.player_of(who).and_then(|key| self.roster.get(key));
        connection.is_some_and(|it| it.stage != Stage::Gone)
    }

    /// The connection that plays `who`, or that logged in as `who` and has [switched](Self::switch).
    /// It is there from [`login`](crate::Hosted::login) to the end of
    /// [`disconnect`](crate::Hosted::disconnect).
    pub fn connection(&self, who: Id) -> Option<&Connection<Id>> {
        self.roster.get(self.roster.holder_of(who)?)
    }

    /// As [`connection`](Self::connection), to change it.
    pub fn connection_mut(&mut self, who: Id) -> Option<&mut Connection<Id>> {
        self.roster.get_mut(self.roster.holder_of(who)?)
    }

    /// Every open connection, logged in or not, in no particular order.
    pub fn connections(&self) -> impl Iterator<Item = &Connection<Id>> {
        self.roster.iter().filter(|it| it.stage == Stage::Open)
    }

    /// Has the connection of `who` play `to`, from the end of the running command. It keeps its
    /// aliases, and drops the commands that wait in its shell. Lines that it has yet to read run as `to`.
    /// To switch back, name its
    /// [own actor](Connection::own_actor).
    ///
    /// No hook runs now. If it hangs up while it is switched, [`disconnect`](crate::Hosted::disconnect)
    /// hears of `to`, and then of its own actor.
    ///
    /// It gives false, and does nothing, if `who` is not logged in or another connection has `to`.
    #[must_use]
    pub fn switch(&mut self, who: Id, to: Id) -> bool {
        self.roster.holder_of(who).is_some_and(|key| self.roster.switch(key, to))
    }

    /// Stops the server, or the console, once the running command has ended. Everyone is sent what was
    /// posted to them, and is [disconnected](crate::Hosted::disconnect).
    pub fn stop(&mut self) {
        self.is_stopping = true;
        self.roster.iter_mut().for_each(|it| it.mailbox.wake());
        self.wake_watchers();
    }

    pub(crate) fn watch(&mut self, watcher: &Waker) {
        if !self.watchers.iter().any(|it| it.will_wake(watcher)) {
            self.watchers.push(watcher.clone());
        }
    }

    pub(crate) fn wake_watchers(&mut self) {
        self.watchers.drain(..).for_each(Waker::wake);
    }

    /// Counts a text that is about to be stored. If it is long, it gives the one copy that all its readers get.
    fn share(&mut self, text: &str) -> Option<Arc<str>> {
        if text.len() < SHORTEST_SHARED {
            self.count(text.len() + 1);
            return None;
        } else if *self.last_text != *text {
            self.last_text = text.into();
            self.count(text.len());
        }
        self.count(size_of::<Letter>());
        Some(self.last_text.clone())
    }

    fn count(&mut self, bytes: usize) {
        self.stored_since_sweep += bytes;
        if self.stored_since_sweep > SWEEP_AFTER {
            self.stored_since_sweep = 0;
            self.roster.iter_mut().for_each(|it| it.mailbox.sweep());
        }
    }
}
