//! Entities and vectors as parameters.

use bevy_ecs::prelude::*;
use bevy_math::{IVec2, IVec3, UVec2, UVec3, Vec2, Vec3, Vec4};
use mudverb::{ArgError, FromWords, One, Scope, Words};

use crate::Realm;

/// The scope of every enabled entity that has a `Name`, for `Many<Named>`. An `Entity` parameter is
/// a `One<Named>`.
///
/// Completion shows all these names, so give a player's command a narrower scope.
#[derive(Clone, Copy, Debug)]
pub struct Named;

impl Scope for Named {
    type Game = Realm;
    const EXPECTED: &'static str = "an entity's name";

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = Entity> {
        let world = &words.game.world;
        let query = world.try_query_filtered::<Entity, With<Name>>();
        let mut named = query.map_or_else(Vec::new, |mut query| query.iter(world).collect());
        // A query's order changes with each component added, and `2.orc` must not.
        named.sort_unstable_by_key(|entity| entity.index_u32());
        named.into_iter()
    }
}

impl FromWords<Realm> for Entity {
    const EXPECTS: &'static str = Named::EXPECTED;

    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        words.parse().map(|one: One<Named>| one.id)
    }
}

macro_rules! vectors {
    ($($vector:ty: $expects:literal),*) => {$(
        impl FromWords<Realm> for $vector {
            const EXPECTS: &'static str = $expects;

            fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
                words.parse().map(Self::from_array)
            }
        }
    )*};
}

vectors! {
    Vec2: "two numbers",
    Vec3: "three numbers",
    Vec4: "four numbers",
    IVec2: "two whole numbers",
    IVec3: "three whole numbers",
    UVec2: "two whole numbers",
    UVec3: "three whole numbers"
}
