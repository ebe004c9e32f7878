//! Telling a room what happens in it.

use mudverb::prelude::*;

use super::Colour;
use crate::text::{capitalize, list};
use crate::{Id, Realm};

/// What others see a thing as.
#[shadowable]
pub fn name_of(realm: &Realm, id: Id) -> String {
    realm[id].name.clone()
}

impl Realm {
    /// Tells everyone beside `who`, except for `except`.
    pub(crate) fn tell_room(&mut self, who: Id, except: Option<Id>, text: &str) {
        let hearers: Vec<_> = self.beside(who).filter(|&id| Some(id) != except).collect();
        for hearer in hearers {
            self.tell(hearer, text);
        }
    }

    /// `announce(ann, "leaves.")` shows "Ann leaves." to the others in her room.
    pub(crate) fn announce(&mut self, who: Id, deed: &str) {
        self.tell_room(who, None, &format!("{} {deed}", capitalize(&name_of(self, who))));
    }

    /// Tells each side of a deed: "You hit Bob.", "Ann hits you." and "Ann hits Bob."
    pub(crate) fn act_on(&mut self, who: Id, [verb, verbs]: [&str; 2], target: Id, end: &str) {
        let (doer, other) = (capitalize(&name_of(self, who)), name_of(self, target));
        self.tell(who, &format!("You {verb} {other}{end}"));
        self.tell(target, &format!("{doer} {verbs} you{end}"));
        self.tell_room(who, Some(target), &format!("{doer} {verbs} {other}{end}"));
    }

    /// "a key and a coin (3)".
    pub(crate) fn names(&self, ids: impl IntoIterator<Item = Id>) -> String {
        let names: Vec<_> = ids.into_iter().map(|id| name_of(self, id)).collect();
        list(names.chunk_by(String::eq).map(|alike| match alike {
            [only] => only.clone(),
            _ => format!("{} ({})", alike[0], alike.len()),
        }))
    }

    /// Shows `who` the room that they are in.
    pub(crate) fn show_room(&mut self, who: Id) {
        let Some(room) = self[who].place.map(|room| &self[room]) else { return };
        let mut lines =
            vec![self.paint(who, Colour::Cyan, &room.name), self.wrap(who, &room.description)];
        let (living, items): (Vec<_>, Vec<_>) = self
            .beside(who)
            .filter(|&id| !self[id].kind.is_scenery())
            .partition(|&id| self[id].is_alive());
        for (label, ids) in [("On the ground", items), ("With you", living)] {
            if !ids.is_empty() {
                lines.push(self.wrap(who, &format!("{label}: {}.", self.names(ids))));
            }
        }
        lines.push(format!("Exits: {}.", list(room.exits.keys().cloned())));
        self.tell(who, &lines.join("\n"));
    }

    /// Moves a creature in sight of both rooms.
    pub(crate) fn travel(&mut self, who: Id, room: Id, leaving: &str) {
        self.announce(who, leaving);
        self.move_to(who, Some(room));
        self.announce(who, "arrives.");
        self.show_room(who);
    }
}

/// A helper for handlers.
pub trait Act {
    /// `act(["drop", "drops"], " a key.")` tells the actor "You drop a key.", and the room too.
    fn act(&mut self, verbs: [&str; 2], end: &str);
}

impl Act for Cx<'_, Realm> {
    fn act(&mut self, [verb, verbs]: [&str; 2], end: &str) {
        self.reply(format!("You {verb}{end}"));
        self.game.announce(self.actor, &format!("{verbs}{end}"));
    }
}
