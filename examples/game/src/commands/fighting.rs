//! Starting a fight. `combat` has its rules.

use mudverb::prelude::*;

use crate::Realm;
use crate::args::Creature;
use crate::combat::fight_round;
use crate::roles::{bear, player};

/// Strike one blow, which takes a second. Monsters strike back; type `!` to go on.
#[command(role = player, category = "Fighting", alias = "hit", flag = -1, lag = "1s", pattern = "{victim}")]
fn kill(cx: &mut Cx<Realm>, victim: One<Creature>) {
    fight_round(cx.game, cx.actor, ["hit", "hits"], victim.id);
}

/// Attack as only a bear can.
#[command(role = bear, category = "Fighting", lag = "2s", pattern = "{victim}")]
fn maul(cx: &mut Cx<Realm>, victim: One<Creature>) {
    fight_round(cx.game, cx.actor, ["maul", "mauls"], victim.id);
}
