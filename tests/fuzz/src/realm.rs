//! The world: two actors in one room.

use std::sync::LazyLock;

use mudverb::prelude::*;

use crate::{Fuzzed, invariants, objects, shadows::Echo};

const PLAYER: usize = 0;
const STAFF: usize = 1;
const ROOM: usize = 2;

/// Every input is tried as each of these.
pub const ACTORS: [usize; 2] = [PLAYER, STAFF];

#[derive(Clone, Default)]
pub struct Realm {
    pub(crate) demoted: bool,
    pub(crate) asleep: bool,
    pub(crate) room: Actions<Realm>,
    socials: Actions<Realm>,
    shadows: [Shadows<Realm>; 2],
}

role! { pub staff = |realm: &Realm, who| who == STAFF && !realm.demoted; }

impl Fuzzed for Realm {
    fn fresh() -> Self {
        static START: LazyLock<Realm> = LazyLock::new(|| {
            let mut realm =
                Realm { room: objects::room(), socials: objects::socials(), ..Realm::default() };
            realm.add_shadow(PLAYER, Echo).expect("the player takes shadows");
            realm
        });
        START.clone()
    }
}

impl Game for Realm {
    type Id = usize;

    // Low enough for a short input to reach.
    const MAX_ALIASES: usize = 4;

    fn tell(&mut self, _to: usize, text: &str) {
        invariants::printable(text);
    }

    fn tell_failure(&mut self, _to: usize, failure: &Failure) {
        invariants::harmless(failure);
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        std::iter::once((ROOM, &self.room))
    }

    fn fallback(&self, _actor: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, id: usize) -> Option<&Shadows<Self>> {
        self.shadows.get(id)
    }

    fn shadows_mut(&mut self, id: usize) -> Option<&mut Shadows<Self>> {
        self.shadows.get_mut(id)
    }
}
