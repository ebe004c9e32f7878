//! A wand, whose command is a set, and the damage that it does.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::Rules;

/// Marks a player who can use a wand.
#[derive(Component)]
pub struct Wizard;

/// Hit points. An entity is despawned when it has none left.
#[derive(Component)]
pub struct Health(pub u32);

/// A wand's state. The same type names its set of commands.
#[derive(Component)]
pub struct Wand {
    /// It crumbles with the last one.
    pub charges: u32,
}

/// A wand, ready to spawn.
pub fn wand(charges: u32) -> impl Bundle {
    (Name::new("wand"), Wand { charges }, Actions::of_set::<Wand>())
}

role! { wizard = |realm: &Realm, who| realm.has::<Wizard>(who); }
scope! {
    Creature = |realm: &Realm, who|
        realm.beside(who).filter(|&it| realm.has::<Health>(it));
}

/// Loose a bolt at someone.
#[command(role = wizard, on = Wand)]
fn zap(cx: &mut Cx<Realm>, target: One<Creature>) -> Result<(), &'static str> {
    let name = cx.game.name(target.id, cx.actor).into_owned();
    spend_charge(cx)?;
    let rules = cx.game.world.get_resource::<Rules>().copied().unwrap_or_default();
    let dealt = receive_damage(cx.game, target.id, rules.bolt_damage);
    cx.reply(format!("You zap {name} for {dealt}."));
    Ok(())
}

fn spend_charge(cx: &mut Cx<Realm>) -> Result<(), &'static str> {
    let wand = cx.game.world.get_mut::<Wand>(cx.this);
    let mut wand = wand.filter(|wand| wand.charges > 0).ok_or("Nothing happens.")?;
    wand.charges -= 1;
    if wand.charges == 0 {
        cx.game.world.despawn(cx.this);
        cx.reply("The wand crumbles.");
    }
    Ok(())
}

/// Hurts `who`, and returns how many hit points they lost.
#[shadowable]
pub fn receive_damage(realm: &mut Realm, who: Entity, amount: u32) -> u32 {
    let Some(mut health) = realm.world.get_mut::<Health>(who) else { return 0 };
    let lost = amount.min(health.0);
    health.0 -= lost;
    if health.0 == 0 {
        realm.world.despawn(who);
    }
    lost
}
