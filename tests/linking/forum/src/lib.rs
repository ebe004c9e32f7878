//! A pack that asks its roles in every way there is, and knows nothing of who replaces them.

use mudverb::prelude::*;

/// What the pack needs from a game.
pub trait Forum: Game {
    /// How far the game trusts someone.
    fn karma(&self, who: Self::Id) -> u32;
}

role! {
    /// Keeps the peace.
    pub moderator<G: Forum> = |game: &G, who| game.karma(who) >= 50;
    /// Owns the forum.
    pub admin<G: Forum> = |game: &G, who| game.karma(who) >= 100;
    /// A moderator who is no admin.
    pub junior = all(moderator, not(admin));
}

namespace!(
    /// The moderators' tools.
    pub tools<G: Forum> = "mod", role = moderator
);

/// Stop someone from posting.
#[command(role = moderator)]
pub fn mute<G: Forum>(_: &mut Cx<G>) {}

/// Let them post again.
#[command(role = moderator)]
pub fn unmute<G: Forum>(_: &mut Cx<G>) {}

/// List the reports.
#[command(role = inherit, ns = "mod")]
pub fn reports<G: Forum>(_: &mut Cx<G>) {}

/// Pass a report to an admin.
#[command(role = junior)]
pub fn escalate<G: Forum>(_: &mut Cx<G>) {}

/// Delete every post.
#[command(role = admin)]
pub fn wipe<G: Forum>(_: &mut Cx<G>) {}

/// Look someone up. Moderators see more.
#[command(role = anyone)]
pub fn whois<G: Forum>(cx: &mut Cx<G>) {
    cx.reply(if cx.holds::<moderator>() { "Ann, warned twice." } else { "Ann." });
}

/// Write in the locked thread.
#[command(role = anyone)]
pub fn post<G: Forum>(cx: &mut Cx<G>) {
    cx.reply("Posted.");
}

/// Only moderators get past the lock.
#[command(role = not(moderator), name = "post", guard)]
pub fn lock<G: Forum>(cx: &mut Cx<G>) {
    cx.reply("The thread is locked.");
}

pack! {
    /// The whole pack.
    pub everything = [tools, mute, unmute, reports, escalate, wipe, whois, post, lock]
}
