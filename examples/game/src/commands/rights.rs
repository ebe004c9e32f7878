//! Changing who may do what, and seeing what staff did.

use mudverb::prelude::*;
use mudverb::{Access, Topic};

use crate::Realm;
use crate::args::Player;
use crate::roles::admin;
use crate::world::{ByRoleAlone, can_be_granted};

/// Let a player use one of your commands, whatever their level.
#[command(role = admin, category = "Staff", meta = ByRoleAlone)]
fn grant(cx: &mut Cx<Realm>, who: Player, command: Topic) -> Result<(), &'static str> {
    let path = set_access(cx, &who, &command, Access::Grant)?;
    cx.reply(format!("{} may now use \"{path}\".", cx.game[who.0].name));
    Ok(())
}

/// Take a command from a player, whatever their level.
#[command(role = admin, category = "Staff", meta = ByRoleAlone)]
fn revoke(cx: &mut Cx<Realm>, who: Player, command: Topic) -> Result<(), &'static str> {
    let path = set_access(cx, &who, &command, Access::Deny)?;
    cx.reply(format!("{} may no longer use \"{path}\".", cx.game[who.0].name));
    Ok(())
}

fn set_access(
    cx: &mut Cx<Realm>,
    who: &Player,
    command: &str,
    access: Access,
) -> Result<String, &'static str> {
    if cx.chain().any(|admin| cx.game.level(who.0) >= cx.game.level(admin)) {
        return Err("You can only change the rights of those below you.");
    }
    // Help lists only what the admin, and anyone who forced them, may use. So nobody hands out a command
    // that they lack.
    let help = cx.commands().help(cx.game, cx.actor, command).unwrap_or_default();
    let entry = help.commands.iter().find(|entry| entry.is_global);
    let entry = entry.ok_or("You have no such command.")?;
    let info = cx.commands().iter().find(|info| info.path() == entry.path && can_be_granted(info));
    let path = info.ok_or("That one goes by role alone.")?.path().to_owned();
    cx.game[who.0].access.insert(path.clone(), access);
    Ok(path)
}

/// Read what staff have done lately.
#[command(role = admin, category = "Staff")]
fn log(cx: &mut Cx<Realm>) {
    cx.reply(cx.game.staff_log());
}
