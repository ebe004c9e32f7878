//! Installs the social pack, and tells it about this game.

use std::collections::BTreeMap;

use mudverb::prelude::*;
use mudverb::text::fold;
use mudverb_social::Community;

use crate::roles::guide;
use crate::{Id, Realm};

// The pack's commands for moderators go to guides, so a moderator who is muted cannot mute others.
install!(mudverb_social::everything for Realm, roles = [mudverb_social::moderator => guide]);

impl Community for Realm {
    fn members(&self) -> impl Iterator<Item = Id> {
        let by_name = BTreeMap::from_iter(&self.players);
        by_name.into_values().copied()
    }

    fn find_member(&self, name: &str) -> Option<Id> {
        self.players.get(&fold(name)).copied()
    }

    fn member_name(&self, who: Id) -> String {
        self[who].name.clone()
    }

    fn reputation(&self, who: Id) -> u32 {
        self.level(who)
    }

    fn is_muted(&self, who: Id) -> bool {
        self.get(who).is_some_and(|thing| thing.muted)
    }

    fn set_muted(&mut self, who: Id, muted: bool) {
        self[who].muted = muted;
    }

    fn tell_onlookers(&mut self, who: Id, text: &str) {
        self.tell_room(who, None, text);
    }
}
