//! A pack that fits any game, and reaches `Realm` through a trait of its own.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

/// What the pack needs of a game.
pub trait Reputation: Game {
    /// How well `who` is thought of.
    fn karma(&self, who: Self::Id) -> u32;
}

role! {
    /// Someone whose word counts.
    pub respected<G: Reputation> = |game: &G, who| game.karma(who) > 50;
}

/// Tell everyone how good you are.
#[command(role = respected)]
pub fn boast<G: Reputation>(cx: &mut Cx<G>) {
    cx.reply(format!("Your karma is {}.", cx.game.karma(cx.actor)));
}

pack!(
    /// The commands, for an app to install.
    pub commands = [boast]
);

/// An app answers the pack's question by giving entities this.
#[derive(Component)]
pub struct Karma(pub u32);

/// An app owns neither `Reputation` nor `Realm`, so the orphan rule makes the pack write this impl.
impl Reputation for Realm {
    fn karma(&self, who: Entity) -> u32 {
        self.world.get::<Karma>(who).map_or(0, |karma| karma.0)
    }
}
