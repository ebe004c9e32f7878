use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::mailbox::Mailbox;

/// The text that waits for each connected player.
#[derive(Debug)]
pub struct Outbox<Id> {
    mailboxes: FxHashMap<Id, Mailbox>,
    /// While a login runs, what is posted to those whom nobody plays. It may be about to pick one.
    pub(crate) unclaimed: Option<Vec<(Id, String)>>,
    sessions: u64,
}

impl<Id> Default for Outbox<Id> {
    fn default() -> Self {
        Self { mailboxes: FxHashMap::default(), unclaimed: None, sessions: 0 }
    }
}

impl<Id: Copy + Eq + Hash> Outbox<Id> {
    /// Sends a line to whoever plays `to`, if anyone does. It never waits.
    pub fn post(&mut self, to: Id, text: &str) {
        match (self.mailboxes.get_mut(&to), &mut self.unclaimed) {
            (Some(mailbox), _) => mailbox.post(text),
            (None, Some(unclaimed)) => unclaimed.push((to, text.to_owned())),
            (None, None) => {}
        }
    }

    /// Hangs up on `who`, once they have been sent what was posted so far.
    pub fn close(&mut self, who: Id) {
        if let Some(mailbox) = self.mailboxes.get_mut(&who) {
            mailbox.is_closed = true;
            mailbox.wake();
        }
    }

    /// Whether someone plays `who`.
    pub fn is_connected(&self, who: Id) -> bool {
        self.mailboxes.contains_key(&who)
    }

    /// Gives the mailbox of `who` to a new owner, whose number it returns.
    pub(crate) fn open(&mut self, who: Id) -> u64 {
        self.sessions += 1;
        let mailbox = self.mailboxes.entry(who).or_default();
        // An earlier owner wakes to find that it has been replaced.
        mailbox.wake();
        (mailbox.owner, mailbox.is_closed) = (self.sessions, false);
        self.sessions
    }

    /// `None` if another session has taken it over.
    pub(crate) fn mailbox(&mut self, who: Id, owner: u64) -> Option<&mut Mailbox> {
        self.mailboxes.get_mut(&who).filter(|mailbox| mailbox.owner == owner)
    }

    pub(crate) fn remove(&mut self, who: Id, owner: u64) -> Option<Mailbox> {
        self.mailbox(who, owner)?;
        self.mailboxes.remove(&who)
    }
}
