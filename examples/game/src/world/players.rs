//! Players coming and going.

use mudverb::prelude::*;
use mudverb::text::fold;
use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

use super::mailbox::Mailbox;
use super::{Health, Thing};
use crate::text::capitalize;
use crate::{Id, Realm};

const LONGEST_NAME: usize = 20;

/// Words that commands read as something other than a name.
const RESERVED_NAMES: [&str; 7] = ["a", "all", "an", "at", "me", "the", "you"];

impl Realm {
    /// The character of the person at the console.
    pub fn console(&self) -> Id {
        self.console
    }

    /// Makes a plain player who can be told things, but has no name or place yet.
    pub fn add_guest(&mut self) -> Id {
        self.things.insert(Thing {
            description: "An adventurer, much like yourself.".into(),
            health: Some(Health::full(40)),
            damage: 1,
            level: 1,
            mailbox: Some(Mailbox::default()),
            ..Thing::default()
        })
    }

    /// Brings a guest into the world, or says what is wrong with the name.
    pub fn enter(&mut self, guest: Id, name: &str) -> Result<(), String> {
        let name = capitalize(&name.nfkc().collect::<String>());
        let is_word = name.starts_with(is_xid_start) && name.chars().all(is_xid_continue);
        if !is_word || name.chars().count() > LONGEST_NAME {
            return Err(format!(
                "A name is a letter and up to {} more letters or digits.",
                LONGEST_NAME - 1
            ));
        }
        let key = fold(&name);
        if RESERVED_NAMES.contains(&key.as_str()) || self.players.contains_key(&key) {
            return Err("That name is taken.".into());
        }
        self.players.insert(key, guest);
        self.tell(guest, &format!("Welcome, {name}. Type \"help\" to see what you can do.\n"));
        self[guest].name = name;
        self.move_to(guest, Some(self.start));
        self.announce(guest, "enters the game.");
        self.show_room(guest);
        Ok(())
    }

    /// Forgets a player or a guest. What they carried stays in the room.
    pub fn leave(&mut self, who: Id) {
        self.announce(who, "leaves the game.");
        self.players.remove(&fold(&self[who].name));
        self.destroy(who);
    }

    /// Takes all that `who` has been told since the last time.
    pub fn take_output(&mut self, who: Id) -> String {
        self.mailbox(who).map(Mailbox::take).unwrap_or_default()
    }

    pub(crate) fn mailbox(&mut self, who: Id) -> Option<&mut Mailbox> {
        self.things.get_mut(who)?.mailbox.as_mut()
    }

    pub(crate) fn has_quit(&self, who: Id) -> bool {
        self[who].mailbox.as_ref().is_some_and(Mailbox::is_closed)
    }

    pub(crate) fn level(&self, who: Id) -> u32 {
        self.get(who).map_or(0, |thing| thing.level)
    }

    pub(crate) fn start_room(&self) -> Id {
        self.start
    }
}
