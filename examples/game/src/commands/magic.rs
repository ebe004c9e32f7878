//! Attaching, listing and removing the enchantments of `shadows`.

use mudverb::prelude::*;
use mudverb::text::fold;

use crate::Realm;
use crate::args::Player;
use crate::roles::{admin, bear, immortal, player};
use crate::shadows::{BearForm, Spell};
use crate::world::Act;

/// Enchant yourself with `stoneskin` or `bear`, or as an immortal with `invulnerability`.
#[command(role = player, category = "Magic")]
fn cast(cx: &mut Cx<Realm>, #[arg(abbrev)] spell: Spell) -> Result<(), &'static str> {
    if spell == Spell::Invulnerability && !cx.holds::<immortal>() {
        return Err("That spell is beyond mortals.");
    }
    spell.cast_on(cx.game, cx.actor)
}

/// Heal your wounds. The spell takes half a minute to come back.
#[command(role = player, category = "Magic", ns = "cast", lag = "1s", cooldown = "30s")]
fn heal(cx: &mut Cx<Realm>) {
    crate::combat::heal(cx.game, cx.actor);
    cx.act(["glow", "glows"], " with a healing light.");
}

/// Stop being a bear.
#[command(role = bear, category = "Magic")]
fn revert(cx: &mut Cx<Realm>) {
    if let Some((form, _)) = cx.game[cx.actor].shadows.find::<BearForm>() {
        cx.game.remove_shadow(cx.actor, form);
        cx.act(["shed", "sheds"], " the shape of a bear.");
    }
}

namespace!("shadow" for Realm, role = admin, help = "Inspect and change a player's enchantments.");

/// List a player's shadows, oldest first.
#[command(role = inherit, category = "Staff", ns = "shadow")]
fn list(cx: &mut Cx<Realm>, who: Player) {
    let who = &cx.game[who.0];
    let shadows = who.shadows.iter().map(|(id, name)| format!("{name} ({id})"));
    cx.reply(format!("{} is shadowed by {}.", who.name, crate::text::list(shadows)));
}

/// Enchant a player.
#[command(role = inherit, category = "Staff", ns = "shadow")]
fn add(cx: &mut Cx<Realm>, who: Player, spell: Spell) -> Result<(), &'static str> {
    spell.cast_on(cx.game, who.0)?;
    cx.reply(format!("You enchant {}.", cx.game[who.0].name));
    Ok(())
}

/// Remove one shadow, by its name or its number.
#[command(role = inherit, category = "Staff", ns = "shadow")]
fn remove(cx: &mut Cx<Realm>, who: Player, shadow: &str) -> Result<(), &'static str> {
    let (who, wanted) = (who.0, fold(shadow));
    let found =
        cx.game[who].shadows.iter().find(|(id, name)| *name == wanted || id.to_string() == wanted);
    let (id, name) = found.ok_or("They have no such shadow.")?;
    cx.game.remove_shadow(who, id);
    cx.reply(format!("You remove {name} from {}.", cx.game[who].name));
    cx.game.tell(who, &format!("Your {name} spell fades."));
    Ok(())
}
