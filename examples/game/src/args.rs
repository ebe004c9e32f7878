//! Where parameters look for things.

use std::borrow::Cow;
use std::collections::BTreeSet;

use mudverb::Gender;
use mudverb::prelude::*;

use crate::world::{Kind, name_of};
use crate::{Id, Realm};

/// Someone who is playing, wherever they are.
pub type Player = mudverb_social::Member<Realm>;

impl Naming for Realm {
    const ABBREVIATE: bool = true;

    fn name(&self, thing: Id, _viewer: Id) -> Cow<'_, str> {
        name_of(self, thing).into()
    }

    fn keywords(&self, thing: Id, viewer: Id) -> impl Iterator<Item = &str> {
        let here = self[viewer].place;
        let own = match thing {
            _ if thing == viewer => "me myself self",
            _ if Some(thing) == here => "around here room",
            _ if self[thing].kind == Kind::Coin => "money",
            _ if self[thing].kind == Kind::Ale => "ale beer",
            _ => &self[thing].keywords,
        };
        // The next room is also named by the way there, as `north` or `n`.
        let exits = here.into_iter().flat_map(|here| &self[here].exits);
        let ways = exits.filter(move |&(_, &to)| to == thing);
        ways.flat_map(|(way, _)| [way, way.get(..1).unwrap_or(way)]).chain([own])
    }

    fn is_scenery(&self, thing: Id, _viewer: Id) -> bool {
        self[thing].kind.is_scenery()
    }

    fn gender(&self, thing: Id, _viewer: Id) -> Option<Gender> {
        match &self[thing] {
            thing if matches!(thing.kind, Kind::Guard | Kind::SleepingGuard) => Some(Gender::He),
            thing if thing.kind == Kind::Innkeeper => Some(Gender::She),
            // Players have not said, so `him` and `her` will both do.
            thing if thing.is_player => None,
            _ => Some(Gender::It),
        }
    }
}

scope! {
    pub Carried("something you carry", "You are not carrying that.") =
        |realm: &Realm, actor| realm.contents(actor);
    pub Item("an item", "You see no such item here.") =
        |realm: &Realm, actor| realm.within_reach(actor).filter(|&id| !realm[id].is_alive() && !realm[id].kind.is_scenery());
    pub Container("a container", "You see no such container here.") =
        |realm: &Realm, actor| realm.within_reach(actor).filter(|&id| realm[id].kind == Kind::Container);
    pub Creature("someone here", "They are not here.") =
        |realm: &Realm, actor| realm.beside(actor).filter(|&id| realm[id].is_alive());
    pub Near("something here", "You do not see that here.") =
        |realm: &Realm, actor| realm.within_reach(actor);
    pub Visible("something here", "You do not see that here.") =
        |realm: &Realm, actor| realm.within_reach(actor).chain([actor]).chain(realm[actor].place).chain(next_rooms(realm, actor));
    // Not abbreviated, or `go s` in the tavern would lead west to the square.
    pub NextRoom("a way to go", "You cannot go that way.", ABBREVIATE = false) = |realm: &Realm, actor| next_rooms(realm, actor);
    pub Ware("something for sale", "That is not for sale.") = |realm: &Realm, _| realm.wares.iter().copied();
}

/// Each once, though two exits may lead to it.
fn next_rooms(realm: &Realm, who: Id) -> impl Iterator<Item = Id> {
    let exits = realm[who].place.into_iter().flat_map(|room| realm[room].exits.values());
    BTreeSet::from_iter(exits.copied()).into_iter()
}

/// In the container that the line names, or else on the ground.
pub struct Loose;

impl Scope for Loose {
    type Game = Realm;
    const EXPECTED: &str = "something to pick up";
    const NOT_FOUND: Option<&str> = Some("You see nothing like that to pick up.");

    fn things(words: &Words<Realm>) -> impl Iterator<Item = Id> {
        let (realm, container) = (words.game, words.sibling::<One<Container>>("container"));
        let place = container.map(|it| it.id).or(realm[words.actor].place);
        place.into_iter().flat_map(|it| realm.contents(it)).filter(|&id| !realm[id].is_alive())
    }
}
