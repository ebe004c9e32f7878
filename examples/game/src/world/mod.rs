//! The game's state, and the questions that mudverb asks of it.

mod area;
mod bans;
mod clock;
mod load;
mod messages;
mod players;
mod rights;
mod screen;
mod thing;

use std::collections::{BTreeMap, VecDeque};
use std::iter::successors;
use std::ops::{Index, IndexMut};

use mudverb::prelude::*;
use mudverb::{Access, BadArgument, CommandInfo, HelpTopic, Notice, Problem, Reason, Record};
use mudverb_host::{Names, Outbox};
use rustc_hash::FxHashMap;
use slotmap::SlotMap;

use crate::saving::Saves;

pub use area::{Area, Areas};
pub use bans::{Ban, Bans};
use clock::Clock;
pub use messages::{Act, name_of};
pub use rights::{ByRoleAlone, can_be_granted};
pub use screen::Colour;
pub use thing::{Health, Kind, Room, Thing};

slotmap::new_key_type! {
    /// Names a room, a creature or an item. The id of a destroyed thing never names another.
    pub struct Id;
}

/// The whole world.
#[derive(Default)]
pub struct Realm {
    things: SlotMap<Id, Thing>,
    start: Id,
    console: Id,
    console_has_colour: bool,
    pub(crate) rooms: BTreeMap<u32, Room>,
    pub(crate) areas: Areas,
    /// By folded name.
    pub(crate) players: FxHashMap<String, Id>,
    /// What no new character may be called.
    pub(crate) taken_names: Names,
    /// One of each thing that the innkeeper sells. They are nowhere.
    pub(crate) wares: Vec<Id>,
    socials: Actions<Realm>,
    /// Lines for `exec`, by name.
    pub(crate) scripts: BTreeMap<String, String>,
    clock: Clock,
    pub(crate) outbox: Outbox<Id>,
    pub(crate) bans: Bans,
    /// `None` if the game has no folder to save in.
    pub(crate) saves: Option<Saves>,
    grants: Vec<rights::Grant>,
    /// The latest of the staff's commands.
    log: VecDeque<String>,
    pages: Vec<HelpTopic>,
}

impl Game for Realm {
    type Id = Id;

    const SYNTAX: Syntax = Syntax::new().comment("//");

    // Together these bound what one connection can store, and what one line can print.
    const MAX_LINE: usize = 1024;
    const MAX_STACKED: usize = 16;
    const MAX_ALIASES: usize = 32;

    fn tell(&mut self, to: Id, text: &str) {
        self.outbox.post(to, text);
    }

    /// A parameter type's own sentence says it all, without the usage.
    fn tell_failure(&mut self, to: Id, failure: &Failure) {
        match failure.reason() {
            Reason::BadArgument(BadArgument {
                problem: Problem::Rejected { message },
                suggestions,
                ..
            }) => {
                let hint = suggestions
                    .first()
                    .map(|near| format!(" Did you mean \"{}\"?", near.trim_matches('"')));
                self.tell(to, &format!("{message}{}", hint.unwrap_or_default()))
            }
            _ => self.tell(to, &failure.to_string()),
        }
    }

    /// Help fits the player's window.
    fn tell_notice(&mut self, to: Id, notice: &Notice<'_>) {
        self.tell(to, &format!("{notice:width$}", width = self.width(to)));
    }

    fn vicinity(&self, actor: Id) -> impl Iterator<Item = (Id, &Actions<Self>)> {
        let (carried, place) = (&self[actor].offerers, self[actor].place);
        let beside = place
            .into_iter()
            .flat_map(|place| &self[place].offerers)
            .filter(move |&&id| id != actor);
        carried.iter().chain(beside).copied().chain(place).map(|id| (id, &self[id].actions))
    }

    fn fallback(&self, _actor: Id) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }

    fn access(&self, who: Id, command: &CommandInfo) -> Access {
        self.access_of(who, command)
    }

    fn audit(&mut self, record: &Record<'_, Self>) {
        self.log_if_staff(record);
    }

    fn help_topics(&self, _who: Id) -> Vec<HelpTopic> {
        self.pages.clone()
    }
}

impl Realm {
    /// How many rooms, creatures, items and guests there are.
    pub fn thing_count(&self) -> usize {
        self.things.len()
    }

    pub(crate) fn get(&self, id: Id) -> Option<&Thing> {
        self.things.get(id)
    }

    pub(crate) fn contents(&self, id: Id) -> impl Iterator<Item = Id> {
        self[id].contents.iter().copied()
    }

    /// Everything else in the same place.
    pub(crate) fn beside(&self, id: Id) -> impl Iterator<Item = Id> {
        let here = self[id].place.into_iter().flat_map(|place| self.contents(place));
        here.filter(move |&other| other != id)
    }

    pub(crate) fn within_reach(&self, who: Id) -> impl Iterator<Item = Id> {
        self.contents(who).chain(self.beside(who))
    }

    /// The first thing of a kind that `who` carries, in a bag or not.
    pub(crate) fn carried(&self, who: Id, kind: Kind) -> Option<Id> {
        self.all_carried(who, kind).first().copied()
    }

    pub(crate) fn all_carried(&self, who: Id, kind: Kind) -> Vec<Id> {
        let inside = self.contents(who).flat_map(|id| self.all_carried(id, kind));
        self.contents(who).filter(|&id| self[id].kind == kind).chain(inside).collect()
    }

    /// The first thing of a kind, anywhere in the world.
    pub(crate) fn find(&self, kind: Kind) -> Option<Id> {
        self.things.iter().find(|(_, thing)| thing.kind == kind).map(|(id, _)| id)
    }

    /// Whether `id` is `holder`, or is inside it at any depth.
    pub(crate) fn is_within(&self, id: Id, holder: Id) -> bool {
        successors(Some(id), |&inner| self[inner].place).any(|outer| outer == holder)
    }

    /// The only way that things change place, which keeps `place`, `contents` and `offerers` in step.
    pub(crate) fn move_to(&mut self, id: Id, place: Option<Id>) {
        if let Some(old) = std::mem::replace(&mut self[id].place, place) {
            self[old].contents.retain(|&other| other != id);
            self[old].offerers.retain(|&other| other != id);
            self[old].weapon.take_if(|weapon| *weapon == id);
        }
        if let Some(new) = place {
            self[new].contents.push(id);
            if !self[id].is_player {
                self[new].offerers.push(id);
            }
        }
    }

    pub(crate) fn create(&mut self, thing: Thing, place: Id) -> Id {
        let id = self.things.insert(thing);
        self.move_to(id, Some(place));
        id
    }

    /// Hands a ware to its buyer, and puts `next` on sale in its place.
    pub(crate) fn sell(&mut self, ware: Id, next: Thing, buyer: Id) {
        let next = self.things.insert(next);
        self.wares.iter_mut().filter(|id| **id == ware).for_each(|id| *id = next);
        self.move_to(ware, Some(buyer));
    }

    /// Removes all that a thing holds, at any depth.
    pub(crate) fn destroy_contents(&mut self, id: Id) {
        while let Some(&held) = self[id].contents.last() {
            self.destroy(held);
        }
    }

    /// Removes a thing, and leaves what it held in its place.
    pub(crate) fn destroy(&mut self, id: Id) {
        // An admin may be playing it.
        if self.switch_back(id) {
            self.tell(id, "You are yourself again.");
        }
        for held in self[id].contents.clone() {
            self.move_to(held, self[id].place);
        }
        self.move_to(id, None);
        self.things.remove(id);
    }
}

impl Index<Id> for Realm {
    type Output = Thing;

    fn index(&self, id: Id) -> &Thing {
        &self.things[id]
    }
}

impl IndexMut<Id> for Realm {
    fn index_mut(&mut self, id: Id) -> &mut Thing {
        &mut self.things[id]
    }
}
