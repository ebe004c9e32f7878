use std::fmt;

use bevy_ecs::entity_disabling::DefaultQueryFilters;
use bevy_ecs::prelude::*;
use ref_cast::RefCast;

/// Bevy's world as a [`Game`](mudverb::Game), whose ids are entities. Every crate's commands name
/// this one type.
///
/// The hierarchy says where things are: a room's children are in it, and a player's are carried.
///
/// # A game of your own
///
/// The dialect, vocabulary and limits of `Realm` are fixed, and all apps in a process share its commands.
/// For different ones, implement `Game` on your own `#[repr(transparent)]` wrapper of `World`. Borrow it
/// with the `ref-cast` crate, and run lines in an exclusive system. That needs only `mudverb`.
#[derive(RefCast)]
#[repr(transparent)]
pub struct Realm {
    /// Everything in the game.
    pub world: World,
}

impl Realm {
    /// Borrows a world as the game.
    pub fn of(world: &World) -> &Self {
        Self::ref_cast(world)
    }

    /// The same, to change.
    pub fn of_mut(world: &mut World) -> &mut Self {
        Self::ref_cast_mut(world)
    }

    /// Whether `entity` has the component `C`, as a role might ask.
    pub fn has<C: Component>(&self, entity: Entity) -> bool {
        self.world.get::<C>(entity).is_some()
    }

    /// Whether `entity` exists, and has neither `Disabled` nor a disabling component of the game's
    /// own. `World::get` does not ask that.
    pub fn is_enabled(&self, entity: Entity) -> bool {
        let filters = self.world.get_resource::<DefaultQueryFilters>();
        let mut disabling = filters.into_iter().flat_map(DefaultQueryFilters::disabling_ids);
        self.world.get_entity(entity).is_ok_and(|it| !disabling.any(|id| it.contains_id(id)))
    }

    /// The room that holds `entity`, or the player who carries it.
    pub fn place_of(&self, entity: Entity) -> Option<Entity> {
        self.world.get::<ChildOf>(entity).map(ChildOf::parent)
    }

    /// The enabled entities that are directly inside `place`.
    pub fn contents(&self, place: Entity) -> impl Iterator<Item = Entity> {
        let children = self.world.get::<Children>(place).into_iter().flatten().copied();
        children.filter(|&child| self.is_enabled(child))
    }

    /// The other enabled entities in the same place as `entity`.
    pub fn beside(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        let contents = self.place_of(entity).into_iter().flat_map(|place| self.contents(place));
        contents.filter(move |&other| other != entity)
    }
}

impl fmt::Debug for Realm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Realm").field("world", &self.world.id()).finish()
    }
}
