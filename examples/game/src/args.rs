//! Where parameters look for things.

use std::borrow::Cow;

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

    fn is_scenery(&self, thing: Id, _viewer: Id) -> bool {
        self[thing].kind == Kind::Scenery
    }

    fn gender(&self, thing: Id, _viewer: Id) -> Option<Gender> {
        match &self[thing] {
            thing if thing.kind == Kind::Guard => Some(Gender::He),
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
        |realm: &Realm, actor| realm.within_reach(actor).filter(|&id| !realm[id].is_alive() && realm[id].kind != Kind::Scenery);
    pub Container("a container", "You see no such container here.") =
        |realm: &Realm, actor| realm.within_reach(actor).filter(|&id| realm[id].kind == Kind::Container);
    pub Creature("someone here", "They are not here.") =
        |realm: &Realm, actor| realm.beside(actor).filter(|&id| realm[id].is_alive());
    pub Visible("something here", "You do not see that here.") =
        |realm: &Realm, actor| realm.within_reach(actor).chain([actor]);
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
