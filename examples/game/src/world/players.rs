//! Players coming and going.

use mudverb::prelude::*;
use mudverb::text::fold;
use mudverb_host::{Hosted, NameError, Outbox, check_name};

use super::{Health, Thing};
use crate::text::capitalize;
use crate::{Id, Realm};

/// Words that commands read as something other than a name.
const RESERVED_NAMES: [&str; 7] = ["a", "all", "an", "at", "me", "the", "you"];

impl Hosted for Realm {
    fn outbox(&mut self) -> &mut Outbox<Id> {
        &mut self.outbox
    }

    /// A plain player who can be told things, but has no name or place yet.
    fn connect(&mut self) -> Id {
        self.things.insert(Thing {
            description: "An adventurer, much like yourself.".into(),
            health: Some(Health::full(40)),
            damage: 1,
            level: 1,
            is_player: true,
            ..Thing::default()
        })
    }

    async fn login(task: Task<Self>) -> Result<Id, Failure> {
        let mut opening = "Welcome to the mudverb example game.".to_owned();
        loop {
            let name = task.ask(format!("{opening}\nWhat is your name?")).await;
            match task.with(move |cx| cx.game.enter(cx.actor, &name)).await {
                Ok(who) => return Ok(who),
                Err(problem) => opening = problem.to_string(),
            }
        }
    }

    /// What they carried stays in the room.
    fn disconnect(&mut self, who: Id) {
        self.announce(who, "leaves the game.");
        self.players.remove(&fold(&self[who].name));
        self.destroy(who);
    }

    fn welcome(&mut self, who: Id) {
        let name = &self[who].name;
        self.tell(who, &format!("Welcome, {name}. Type \"help\" to see what you can do.\n"));
        self.show_room(who);
    }
}

impl Realm {
    /// The character of the person at the console.
    pub fn console(&self) -> Id {
        self.console
    }

    /// Brings a guest into the world, or says what is wrong with the name.
    pub fn enter(&mut self, guest: Id, name: &str) -> Result<Id, NameError> {
        let creatures = self.things.values().filter(|thing| thing.is_alive());
        let taken = creatures.flat_map(|thing| thing.name.split(' ')).chain(RESERVED_NAMES);
        let name = capitalize(&check_name(name, taken)?);
        self.players.insert(fold(&name), guest);
        self[guest].name = name;
        self.move_to(guest, Some(self.start));
        self.announce(guest, "enters the game.");
        Ok(guest)
    }

    pub(crate) fn level(&self, who: Id) -> u32 {
        self.get(who).map_or(0, |thing| thing.level)
    }

    pub(crate) fn start_room(&self) -> Id {
        self.start
    }
}
