//! Starting a fight. `combat` has its rules.

use mudverb::prelude::*;

use super::items::wield;
use crate::Realm;
use crate::args::{Creature, Item};
use crate::combat::fight_round;
use crate::roles::{bear, player};

/// Strike one blow, which takes a second. Monsters strike back; type `!` to go on.
#[command(
    role = player,
    category = "Fighting",
    alias = "hit",
    // These two are not shortened, or `at` would start a fight.
    alias("attack", flag = AA_VERB),
    alias("fight", flag = AA_VERB),
    flag = -1,
    lag = "1s",
    pattern = ["{victim}", "{victim} with {weapon}"],
)]
fn kill(
    cx: &mut Cx<Realm>,
    victim: One<Creature>,
    weapon: Option<One<Item>>,
) -> Result<(), &'static str> {
    if let Some(weapon) = weapon.filter(|it| cx.game[cx.actor].weapon != Some(it.id)) {
        wield(cx, weapon.id)?;
    }
    fight_round(cx.game, cx.actor, ["hit", "hits"], victim.id);
    Ok(())
}

/// Attack as only a bear can.
#[command(role = bear, category = "Fighting", lag = "2s", pattern = "{victim}")]
fn maul(cx: &mut Cx<Realm>, victim: One<Creature>) {
    fight_round(cx.game, cx.actor, ["maul", "mauls"], victim.id);
}
