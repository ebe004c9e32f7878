//! Commands for moderators.

use mudverb::prelude::*;

use crate::{Community, Member, moderator};

pack! {
    /// The commands of this module.
    pub commands = [mute, unmute]
}

/// Stop a player from speaking.
#[command(role = moderator, category = "Staff")]
pub fn mute<G: Community>(cx: &mut Cx<G>, player: Member<G>) -> Result<(), String> {
    set_muted(cx, player.0, true)
}

/// Let a muted player speak again.
#[command(role = moderator, category = "Staff")]
pub fn unmute<G: Community>(cx: &mut Cx<G>, player: Member<G>) -> Result<(), String> {
    set_muted(cx, player.0, false)
}

fn set_muted<G: Community>(cx: &mut Cx<G>, who: G::Id, muted: bool) -> Result<(), String> {
    // Whoever forced this must outrank them too. It also keeps a moderator from unmuting themselves.
    if cx.chain().any(|moderator| cx.game.reputation(who) >= cx.game.reputation(moderator)) {
        return Err("You can only moderate those below you.".into());
    }
    cx.game.set_muted(who, muted);
    let state = if muted { "muted" } else { "unmuted" };
    cx.reply(format!("{} is {state}.", cx.game.member_name(who)));
    cx.game.tell(who, &format!("You have been {state}."));
    Ok(())
}
