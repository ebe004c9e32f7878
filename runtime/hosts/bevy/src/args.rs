//! Entities and vectors as parameters.

use bevy_ecs::entity::{EntityGeneration, EntityIndex};
use bevy_ecs::prelude::*;
use bevy_ecs::resource::IsResource;
use bevy_math::{IVec2, IVec3, UVec2, UVec3, Vec2, Vec3, Vec4};
use mudverb::{ArgError, FromWords, One, Scope, Words};

use crate::Realm;

/// The scope of every enabled entity by its `Name` or by an id such as `26v0`, for `Many<Named>`. An
/// `Entity` parameter is a `One<Named>`. `all` means those that have a name, and an id never
/// names a resource's entity. If several entities have one name, the player is asked which.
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
        // A query's order changes with each component added, and `2.orc` must not. The query gives
        // long runs that are in order already, which this sort is quick to merge.
        named.sort_by_key(|entity| entity.index_u32());
        named.into_iter()
    }

    fn by_id(words: &Words<'_, Realm>, word: &str) -> Option<Entity> {
        let word = mudverb::text::fold(word);
        let (index, generation) = word.split_once('v')?;
        let index = EntityIndex::from_raw_u32(index.parse().ok()?)?;
        let generation = EntityGeneration::from_bits(generation.parse().ok()?);
        let entity = Entity::from_index_and_generation(index, generation);
        Self::also_holds(words, entity).then_some(entity)
    }

    fn written_id(_: &Words<'_, Realm>, entity: Entity) -> Option<String> {
        Some(entity.to_string())
    }

    fn also_holds(words: &Words<'_, Realm>, entity: Entity) -> bool {
        // Bevy keeps each resource in an entity, which a slip of one digit must not despawn.
        words.game.is_enabled(entity) && !words.game.has::<IsResource>(entity)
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
