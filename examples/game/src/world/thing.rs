use std::collections::BTreeMap;
use std::fmt;

use mudverb::Access;
use mudverb::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Id, Realm};

/// A room, a creature or an item.
#[derive(Default)]
#[repr(C)]
pub struct Thing {
    pub description: String,
    /// More words that name it.
    pub keywords: String,
    /// What a player reads who talks to it.
    pub says: String,
    pub(super) contents: Vec<Id>,
    /// A room's ways out, and where they lead. Each is an action too.
    pub exits: BTreeMap<String, Id>,
    pub actions: Actions<Realm>,
    pub weapon: Option<Id>,
    /// In coins, if it is for sale.
    pub price: u32,
    /// Of a weapon, or of a creature that has none.
    pub damage: u32,
    pub charges: u32,
    pub kind: Kind,
    pub is_player: bool,

    // Each line reads the rest of its actor's fields. Side by side, they cost a crowded server less.
    pub muted: bool,
    /// What the player has chosen, if anything.
    pub colour: Option<bool>,
    pub level: u32,
    /// Only the living have it.
    pub health: Option<Health>,
    pub place: Option<Id>,
    /// Who sees what they type.
    pub snooper: Option<Id>,
    /// Its own name. Others see `name_of`, which a shadow can change.
    pub name: String,
    /// Those of its contents that may offer actions. Players offer none, and leaving them out keeps a
    /// line in a crowded room quick.
    pub(super) offerers: Vec<Id>,
    /// What was granted or revoked, by the command's path.
    pub access: BTreeMap<String, Access>,
    pub shadows: Shadows<Realm>,
    pub timers: Timers,
}

impl Thing {
    pub fn is_alive(&self) -> bool {
        self.health.is_some()
    }
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Plain,
    Container,
    /// Part of its room, whose description tells of it.
    Scenery,
    Wand,
    Rod,
    Guard,
    SleepingGuard,
    Innkeeper,
    Coin,
    Ale,
    Food,
    Key,
    Chest,
    Crown,
    Throne,
}

impl Kind {
    /// Whether it is part of its room, and so is never listed or moved.
    pub fn is_scenery(self) -> bool {
        matches!(self, Self::Scenery | Self::Chest | Self::Throne)
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub struct Health {
    pub now: u32,
    pub most: u32,
}

impl Health {
    pub fn full(most: u32) -> Self {
        Self { now: most, most }
    }
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.now, self.most)
    }
}

/// A room's entry in the atlas.
pub struct Room {
    pub id: Id,
    pub map: [f32; 2],
}
