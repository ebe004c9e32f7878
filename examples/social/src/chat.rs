//! Commands for everyone.

use mudverb::prelude::*;

use crate::{Community, Member, has_voice};

pack! {
    /// The commands of this module.
    pub commands = [emote, tell, hug]
}

/// Act something out: `emote yawns.`
#[command(role = anyone, category = "Talking", check = has_voice)]
pub fn emote<G: Community>(cx: &mut Cx<G>, action: Rest) {
    let text = format!("* {} {action}", cx.game.member_name(cx.actor));
    cx.game.tell_onlookers(cx.actor, &text);
    cx.reply(text);
}

/// Speak to one player, wherever they are.
#[command(role = anyone, category = "Talking", check = has_voice)]
pub fn tell<G: Community>(cx: &mut Cx<G>, player: Member<G>, message: Rest) {
    let (from, to) = (cx.game.member_name(cx.actor), cx.game.member_name(player.0));
    cx.reply(["You tell ", &to, ": ", &message].concat());
    cx.game.tell(player.0, &[&from, " tells you: ", &message].concat());
}

/// Hug a player, however far away.
#[command(role = anyone, category = "Talking", check = has_voice)]
pub fn hug<G: Community>(cx: &mut Cx<G>, player: Member<G>) {
    if player.0 == cx.actor {
        return cx.reply("You hug yourself.");
    }
    let (from, to) = (cx.game.member_name(cx.actor), cx.game.member_name(player.0));
    cx.reply(format!("You hug {to}."));
    cx.game.tell(player.0, &format!("{from} hugs you."));
}
