//! Enchantments. No other module may define a shadow.

use mudverb::prelude::*;

use crate::combat::{attack_damage, receive_damage};
use crate::world::{Act, name_of};
use crate::{Id, Realm};

valid_shadow!(Realm);

impl ShadowHook for Realm {
    fn shadows(&self, id: Id) -> Option<&Shadows<Self>> {
        self.get(id).map(|thing| &thing.shadows)
    }

    fn shadows_mut(&mut self, id: Id) -> Option<&mut Shadows<Self>> {
        self.get(id)?;
        Some(&mut self[id].shadows)
    }

    /// One of each kind.
    fn prevent_shadow(&self, id: Id, name: &str) -> bool {
        self[id].shadows.iter().any(|(_, held)| held == name)
    }
}

#[derive(Clone, Copy, FromArg, PartialEq)]
pub enum Spell {
    Bear,
    Invulnerability,
    Stoneskin,
}

impl Spell {
    pub fn cast_on(self, realm: &mut Realm, who: Id) -> Result<(), &'static str> {
        let (added, feeling) = match self {
            Self::Bear => (realm.add_shadow(who, BearForm), "You become a bear."),
            Self::Invulnerability => {
                (realm.add_shadow(who, Invulnerability), "Nothing can hurt you now.")
            }
            Self::Stoneskin => {
                (realm.add_shadow(who, Stoneskin { absorbs: 12 }), "Your skin turns to stone.")
            }
        };
        added.map_err(|_| "That spell is at work already.")?;
        realm.tell(who, feeling);
        realm.announce(who, "shimmers with magic.");
        Ok(())
    }
}

#[derive(Clone)]
struct Invulnerability;

#[shadow(Realm, name = "invulnerability")]
impl Invulnerability {
    fn shrug_off(&self, _: Next<receive_damage>, _: &mut Realm, _who: Id, _amount: u32) -> u32 {
        0
    }
}

#[derive(Clone)]
struct Stoneskin {
    absorbs: u32,
}

#[shadow(Realm, name = "stoneskin")]
impl Stoneskin {
    fn absorb(
        &self,
        me: ShadowId,
        next: Next<receive_damage>,
        realm: &mut Realm,
        who: Id,
        amount: u32,
    ) -> u32 {
        if amount >= self.absorbs {
            realm.remove_shadow(who, me);
            realm.tell(who, "Your stone skin crumbles.");
        } else if let Some(skin) = realm[who].shadows.get_mut::<Self>(me) {
            skin.absorbs -= amount;
        }
        next(realm, who, amount.saturating_sub(self.absorbs))
    }
}

#[derive(Clone)]
pub struct BearForm;

#[shadow(Realm, name = "bear")]
impl BearForm {
    fn furry(&self, next: Next<name_of>, realm: &Realm, who: Id) -> String {
        format!("{} the bear", next(realm, who))
    }

    fn claws(&self, _: Next<attack_damage>, _: &Realm, _who: Id) -> u32 {
        9
    }

    fn paws(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        match cx.path() {
            "equip" | "get" | "put" | "wave" => Err("Your paws are too clumsy for that.".into()),
            "say" => {
                cx.act(["growl", "growls"], ".");
                Ok(true)
            }
            _ => next(cx),
        }
    }
}
