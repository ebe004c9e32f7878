//! Builds the world from `world.toml`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use mudverb::HelpTopic;
use mudverb::prelude::*;
use mudverb_host::Hosted;
use serde::Deserialize;

use super::rights::Grant;
use super::{Health, Kind, Room, Thing};
use crate::socials::Social;
use crate::{Id, Realm, objects};

/// Words that commands read as something other than a name.
const RESERVED_NAMES: [&str; 11] =
    ["a", "all", "an", "around", "at", "here", "me", "myself", "self", "the", "you"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldData {
    rooms: Vec<RoomData>,
    things: Vec<ThingData>,
    wares: Vec<ThingData>,
    socials: Vec<Social>,
    grants: Vec<Grant>,
    scripts: BTreeMap<String, String>,
    help: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoomData {
    number: u32,
    map: [f32; 2],
    name: String,
    description: String,
    exits: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThingData {
    room: Option<u32>,
    name: String,
    description: String,
    count: Option<u32>,
    health: Option<u32>,
    #[serde(default)]
    kind: Kind,
    #[serde(default)]
    damage: u32,
    #[serde(default)]
    price: u32,
    #[serde(default)]
    keywords: String,
    #[serde(default)]
    says: String,
}

impl ThingData {
    fn to_thing(&self) -> Thing {
        let mut thing = Thing {
            name: self.name.clone(),
            description: self.description.clone(),
            keywords: self.keywords.clone(),
            says: self.says.clone(),
            kind: self.kind,
            health: self.health.map(Health::full),
            damage: self.damage,
            price: self.price,
            ..Thing::default()
        };
        objects::give_commands(&mut thing);
        thing
    }
}

impl Realm {
    /// A fresh world, with the console's character in it.
    pub fn load() -> Result<Self> {
        let data: WorldData = toml::from_str(include_str!("../../world.toml"))?;
        data.grants.iter().try_for_each(Grant::check)?;
        let pages = data.help.into_iter().map(|(name, text)| HelpTopic::new(name, text));
        let pages = pages.map(|page| page.category("Basics")).collect();
        let mut realm =
            Self { scripts: data.scripts, grants: data.grants, pages, ..Self::default() };
        RESERVED_NAMES.into_iter().for_each(|word| realm.taken_names.insert(word));
        realm.areas.create("Old Town");
        realm.add_rooms(&data.rooms)?;
        realm.console = realm.connect();
        for thing in &data.things {
            realm.add_things(thing)?;
        }
        realm.wares = data.wares.iter().map(|ware| realm.things.insert(ware.to_thing())).collect();
        for social in data.socials {
            realm.socials.add(social.into_action()?);
        }
        realm.enter(realm.console, "Keeper")?;
        Ok(realm)
    }

    fn add_rooms(&mut self, rooms: &[RoomData]) -> Result<()> {
        for room in rooms {
            let id = self.things.insert(Thing {
                name: room.name.clone(),
                description: room.description.clone(),
                ..Thing::default()
            });
            let earlier = self.rooms.insert(room.number, Room { id, map: room.map });
            anyhow::ensure!(earlier.is_none(), "world.toml has room {} twice", room.number);
        }
        for room in rooms {
            let from = self.room(room.number)?;
            for (way, &number) in &room.exits {
                let (to, leaving) = (self.room(number)?, format!("goes {way}."));
                let help = format!("Go to {}.", self[to].name);
                let exit = Action::new(way, AA_VERB, move |cx: &mut Cx<Realm>| {
                    cx.game.travel(cx.actor, to, &leaving);
                    true
                })?;
                self[from].exits.insert(way.clone(), to);
                self[from].actions.add(exit.help(help).category("Moving"));
            }
        }
        self.start = self.room(rooms.first().context("world.toml has no rooms")?.number)?;
        Ok(())
    }

    fn add_things(&mut self, data: &ThingData) -> Result<()> {
        if data.health.is_some() {
            data.name.split(' ').for_each(|word| self.taken_names.insert(word));
        }
        let place = data.room.map_or(Ok(self.console), |number| self.room(number))?;
        for _ in 0..data.count.unwrap_or(1) {
            self.create(data.to_thing(), place);
        }
        Ok(())
    }

    fn room(&self, number: u32) -> Result<Id> {
        let room = self.rooms.get(&number);
        Ok(room.with_context(|| format!("world.toml has no room {number}"))?.id)
    }
}
