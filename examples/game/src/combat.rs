//! The rules of a fight. They know nothing of the shadows that bend them.

use mudverb::prelude::*;
use mudverb_host::Connection;

use crate::{Id, Realm};

#[shadowable]
pub fn attack_damage(realm: &Realm, who: Id) -> u32 {
    realm[realm[who].weapon.unwrap_or(who)].damage
}

/// Gives the damage that got through.
#[shadowable]
pub fn receive_damage(realm: &mut Realm, who: Id, amount: u32) -> u32 {
    if let Some(health) = &mut realm[who].health {
        health.now = health.now.saturating_sub(amount);
    }
    amount
}

pub fn heal(realm: &mut Realm, who: Id) {
    if let Some(health) = &mut realm[who].health {
        health.now = health.most;
    }
}

/// One blow, and a monster's answer to it. Players answer for themselves.
pub fn fight_round(realm: &mut Realm, attacker: Id, verbs: [&str; 2], victim: Id) {
    if strike(realm, attacker, verbs, victim) && !realm[victim].is_player {
        strike(realm, victim, ["hit", "hits"], attacker);
    }
}

/// Says whether the victim still stands.
fn strike(realm: &mut Realm, attacker: Id, verbs: [&str; 2], victim: Id) -> bool {
    let dealt = receive_damage(realm, victim, attack_damage(realm, attacker));
    realm.act_on(attacker, verbs, victim, &format!(" for {dealt} damage."));
    let stands = realm[victim].health.is_some_and(|health| health.now > 0);
    if !stands {
        fall(realm, victim);
    }
    stands
}

fn fall(realm: &mut Realm, who: Id) {
    if realm[who].is_player {
        realm.tell(who, "You fall, and wake where you began.");
        heal(realm, who);
        // Otherwise the blows that they had typed ahead would fall on whoever is in the first room.
        realm.outbox.connection_mut(who).into_iter().for_each(Connection::cancel);
        realm.travel(who, realm.start_room(), "falls, and fades away.");
    } else {
        realm.announce(who, "dies.");
        realm.tell(who, "You die.");
        realm.destroy(who);
    }
}
