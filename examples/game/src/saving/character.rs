//! A character as their file has them.

use std::collections::BTreeMap;

use mudverb::{Access, SavedAliases};
use serde::{Deserialize, Serialize};

use crate::world::{Health, Kind, Thing};
use crate::{Id, Realm, objects};

/// Spells and their cooldowns are not saved.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: String,
    /// The hash. The console's character has none, so no caller can play it.
    pub password: Option<String>,
    pub level: u32,
    health: Option<Health>,
    room: Option<u32>,
    description: String,
    muted: bool,
    colour: Option<bool>,
    /// Whether each was granted or revoked.
    commands: BTreeMap<String, bool>,
    pub aliases: SavedAliases,
    items: Vec<Item>,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
struct Item {
    name: String,
    description: String,
    kind: Kind,
    damage: u32,
    charges: u32,
    is_wielded: bool,
    /// The place in the list of the container that it is in, which comes before it.
    inside: Option<usize>,
}

impl Character {
    pub fn of(realm: &Realm, who: Id, password: Option<String>, aliases: SavedAliases) -> Self {
        let thing = &realm[who];
        let room = realm.rooms.iter().find(|(_, room)| Some(room.id) == thing.place);
        let access = thing.access.iter().map(|(path, &it)| (path.clone(), it == Access::Grant));
        Self {
            name: thing.name.clone(),
            password,
            level: thing.level,
            health: thing.health,
            room: room.map(|(&number, _)| number),
            description: thing.description.clone(),
            muted: thing.muted,
            colour: thing.colour,
            commands: access.collect(),
            aliases,
            items: items_of(realm, who),
        }
    }

    /// Makes `who` this character, and gives the room that they were in, if it still exists.
    pub fn restore(&self, realm: &mut Realm, who: Id) -> Option<Id> {
        let access = |is_granted| if is_granted { Access::Grant } else { Access::Deny };
        let thing = &mut realm[who];
        (thing.name, thing.description) = (self.name.clone(), self.description.clone());
        (thing.level, thing.health) = (self.level, self.health);
        (thing.muted, thing.colour) = (self.muted, self.colour);
        thing.access = self.commands.iter().map(|(path, &it)| (path.clone(), access(it))).collect();

        let mut ids = Vec::new();
        for item in &self.items {
            let mut thing = Thing::default();
            (thing.name, thing.description) = (item.name.clone(), item.description.clone());
            (thing.kind, thing.damage) = (item.kind, item.damage);
            objects::give_commands(&mut thing);
            thing.charges = item.charges;
            let container = item.inside.and_then(|at| ids.get(at).copied());
            let id = realm.create(thing, container.unwrap_or(who));
            if item.is_wielded {
                realm[who].weapon = Some(id);
            }
            ids.push(id);
        }
        Some(realm.rooms.get(&self.room?)?.id)
    }
}

fn items_of(realm: &Realm, who: Id) -> Vec<Item> {
    let mut found: Vec<_> = realm.contents(who).map(|id| (id, None)).collect();
    let mut items = Vec::new();
    while let Some(&(id, inside)) = found.get(items.len()) {
        found.extend(realm.contents(id).map(|held| (held, Some(items.len()))));
        let Thing { name, description, kind, damage, charges, .. } = &realm[id];
        items.push(Item {
            name: name.clone(),
            description: description.clone(),
            kind: *kind,
            damage: *damage,
            charges: *charges,
            is_wielded: realm[who].weapon == Some(id),
            inside,
        });
    }
    items
}
