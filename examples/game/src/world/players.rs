//! Players coming and going.

use std::net::IpAddr;

use mudverb::prelude::*;
use mudverb::text::fold;
use mudverb_host::{Gmcp, Hosted, NameError, Outbox};

use super::{Health, Thing};
use crate::text::capitalize;
use crate::{Id, Realm, quest};

const OPENING_PAGE: &str = "getting started";

impl Hosted for Realm {
    fn outbox(&mut self) -> &mut Outbox<Id> {
        &mut self.outbox
    }

    fn admit(&mut self, address: IpAddr) -> Result<(), String> {
        self.bans.check(|ban| ban.has_address(address))
    }

    /// A plain player who can be told things, but has no name or place yet.
    fn connect(&mut self) -> Id {
        let guest = self.things.insert(Thing {
            description: "An adventurer, much like yourself.".into(),
            health: Some(Health::full(40)),
            damage: 1,
            level: 1,
            is_player: true,
            ..Thing::default()
        });
        self.tell(guest, "Welcome to the mudverb example game.");
        guest
    }

    async fn login(task: Task<Self>) -> Result<Id, Failure> {
        crate::login::login(task).await
    }

    fn welcome(&mut self, who: Id) {
        let name = self[who].name.clone();
        let aliases = self.saved(&name).map(|saved| saved.aliases.clone());
        if let (Some(aliases), Some(connection)) = (aliases, self.outbox.connection_mut(who)) {
            connection.set_aliases(aliases);
        }
        self.tell(who, &format!("Welcome, {name}. Type \"help\" to see what you can do.\n"));
        let opening = self.pages.iter().find(|page| page.name == OPENING_PAGE);
        if let Some(page) = opening.filter(|_| self[who].place == Some(self.start)) {
            self.tell(who, &page.text.clone());
        }
        self.show_room(who);
    }

    fn prompt(&mut self, who: Id) -> String {
        self.prompt_with_health(who)
    }

    fn listens_to(&self, who: Id) -> bool {
        self[who].snooper.is_some()
    }

    fn hear(&mut self, who: Id, line: &str) {
        // Either of them may have changed level since the snooping began.
        if let Some(snooper) = self[who].snooper.filter(|&it| self.level(it) > self.level(who)) {
            self.tell(snooper, &format!("{} types: {line}", self[who].name));
        }
    }

    fn hear_gmcp(&mut self, who: Id, message: &Gmcp) {
        if message.package.eq_ignore_ascii_case("Core.Ping") {
            self.outbox.post_gmcp(who, "Core.Ping", "");
        }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        vec![("NAME", "The mudverb example game".into()), ("ROOMS", self.rooms.len().to_string())]
    }

    /// What they carried goes with them if they are saved, and otherwise stays in the room.
    fn disconnect(&mut self, who: Id) {
        // A monster that an admin had switched into lives on.
        if !self[who].is_player {
            return;
        }
        let name = self[who].name.clone();
        if self.players.remove(&fold(&name)).is_some() && self.has_accounts() {
            quest::return_keys(self, who);
            self.save(who, None);
            self.destroy_contents(who);
        } else {
            self.taken_names.remove(&name);
        }
        self.announce(who, "leaves the game.");
        self.destroy(who);
    }

    fn tick(&mut self) {
        self.save_changes();
    }
}

impl Realm {
    /// The character of the person at the console.
    pub fn console(&self) -> Id {
        self.console
    }

    /// Brings a guest into the world as a new character, or says what is wrong with the name.
    pub fn enter(&mut self, guest: Id, name: &str) -> Result<Id, NameError> {
        self[guest].name = self.free_name(name)?;
        self.taken_names.insert(&self.things[guest].name);
        self.arrive(guest, self.start);
        Ok(guest)
    }

    pub(crate) fn free_name(&self, typed: &str) -> Result<String, NameError> {
        Ok(capitalize(&self.taken_names.check(typed)?))
    }

    /// Gives the saved character to play. If they are in the world already, the host hangs up on whoever
    /// has them.
    pub(crate) fn come_back(&mut self, guest: Id, name: &str) -> Result<Id, String> {
        self.bans.check(|ban| ban.has_name(name))?;
        if let Some(&who) = self.players.get(&fold(name)) {
            return Ok(who);
        }
        let saved = self.saved(name).cloned().ok_or("There is no such character.")?;
        let room = saved.restore(self, guest).unwrap_or(self.start);
        self.arrive(guest, room);
        Ok(guest)
    }

    fn arrive(&mut self, who: Id, room: Id) {
        self.players.insert(fold(&self[who].name), who);
        self.move_to(who, Some(room));
        self.announce(who, "enters the game.");
    }

    /// Puts whoever has switched into `who` back in their own body. Says whether anyone had.
    pub(crate) fn switch_back(&mut self, who: Id) -> bool {
        let own = self.outbox.connection(who).map(|connection| connection.own_actor());
        own.is_some_and(|own| own != who && self.outbox.switch(who, own))
    }

    pub(crate) fn level(&self, who: Id) -> u32 {
        self.get(who).map_or(0, |thing| thing.level)
    }

    pub(crate) fn start_room(&self) -> Id {
        self.start
    }
}
