//! A pack of moderation and social commands that knows no game.
//!
//! Implement [`Community`] for your game, then write
//! `install!(mudverb_social::everything for MyGame);`.

pub mod chat;
mod member;
pub mod moderation;

use mudverb::prelude::*;

pub use member::Member;

/// The reputation that makes a member a [`moderator`].
pub const MODERATOR_REPUTATION: u32 = 50;

/// What the pack needs from a game.
pub trait Community: Game {
    /// Everyone who is playing.
    fn members(&self) -> impl Iterator<Item = Self::Id>;

    /// The member called `name`, in any letter case.
    fn find_member(&self, name: &str) -> Option<Self::Id>;

    /// The name by which [`find_member`](Self::find_member) knows them.
    fn member_name(&self, who: Self::Id) -> String;

    /// How far the game trusts them.
    fn reputation(&self, who: Self::Id) -> u32;

    /// Whether they have been muted.
    fn is_muted(&self, who: Self::Id) -> bool;

    /// Mutes or unmutes them.
    fn set_muted(&mut self, who: Self::Id, muted: bool);

    /// Shows `text` to those who can see `who`, but not to `who`.
    fn tell_onlookers(&mut self, who: Self::Id, text: &str);
}

role! {
    /// Trusted to keep the peace.
    pub moderator<G: Community> = |game: &G, who| game.reputation(who) >= MODERATOR_REPUTATION;
    /// Silenced by a moderator.
    pub silenced<G: Community> = |game: &G, who| game.is_muted(who);
}

/// A check for any command that others hear, the game's own included.
pub fn has_voice<G: Community>(game: &G, who: G::Id) -> Result<(), &'static str> {
    if game.is_muted(who) { Err("You have been muted.") } else { Ok(()) }
}

pack! {
    /// The whole pack: two packs within one.
    pub everything = [chat::commands, moderation::commands]
}
