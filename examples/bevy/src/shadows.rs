//! Shadows, which only a module of this name may define.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::wand::receive_damage;

/// Softens one blow. Until then, its bearer can pick nothing up.
#[derive(Clone)]
pub struct Ward {
    /// The most damage that it stops.
    pub absorbs: u32,
}

#[shadow(Realm, name = "ward")]
impl Ward {
    fn absorb(
        &self,
        me: ShadowId,
        next: Next<receive_damage>,
        realm: &mut Realm,
        who: Entity,
        amount: u32,
    ) -> u32 {
        realm.remove_shadow(who, me);
        next(realm, who, amount.saturating_sub(self.absorbs))
    }

    fn hinder(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        if cx.path() == "take" {
            return Err(Failure::refused("You cannot reach through your ward."));
        }
        next(cx)
    }
}
