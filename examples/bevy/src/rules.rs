//! Numbers that an operator can tune while the game runs.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;

/// Open it with `app.add_cvars::<Rules>("rules")`.
#[derive(Resource, Reflect, Clone, Copy)]
pub struct Rules {
    /// How many hit points a wand's bolt takes.
    #[reflect(@1..=100)]
    pub bolt_damage: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { bolt_damage: 10 }
    }
}
