//! Bevy's world, seen as a game.

use std::borrow::Cow;
use std::iter::once;

use bevy_ecs::prelude::*;
use mudverb::{Actions, Game, Naming, ShadowHook, Shadows};
use ref_cast::RefCast;

/// The world as a [`Game`]. Borrow it with `Realm::ref_cast_mut(world)`.
///
/// The orphan rule forbids `impl Game for World`, and a game is `'static`, so it cannot hold a
/// `&mut World`.
#[derive(RefCast)]
#[repr(transparent)]
pub struct Realm {
    /// Everything in the game.
    pub world: World,
}

/// The commands that an entity offers to those near it.
#[derive(Component, Default)]
pub struct Offers(pub Actions<Realm>);

/// The shadows on an entity. One without this component cannot be shadowed.
#[derive(Component, Default)]
pub struct Shadowed(pub Shadows<Realm>);

/// Text for a player's connection.
#[derive(Message, Debug)]
pub struct Told {
    /// The player.
    pub to: Entity,
    /// What they read.
    pub text: String,
}

impl Realm {
    /// The room that holds `entity`, or the player who carries it.
    pub fn place_of(&self, entity: Entity) -> Option<Entity> {
        self.world.get::<ChildOf>(entity).map(ChildOf::parent)
    }

    /// What is directly inside `place`.
    pub fn contents(&self, place: Entity) -> impl Iterator<Item = Entity> {
        self.world.get::<Children>(place).into_iter().flatten().copied()
    }

    /// What else is in the same place as `entity`.
    pub fn beside(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        let contents = self.place_of(entity).into_iter().flat_map(|place| self.contents(place));
        contents.filter(move |&other| other != entity)
    }
}

impl Game for Realm {
    type Id = Entity;

    fn tell(&mut self, to: Entity, text: &str) {
        self.world.write_message(Told { to, text: text.to_owned() });
    }

    fn vicinity(&self, actor: Entity) -> impl Iterator<Item = (Entity, &Actions<Self>)> {
        once(actor)
            .chain(self.contents(actor))
            .chain(self.place_of(actor))
            .chain(self.beside(actor))
            .filter_map(|entity| Some((entity, &self.world.get::<Offers>(entity)?.0)))
    }
}

impl Naming for Realm {
    fn name(&self, entity: Entity, _viewer: Entity) -> Cow<'_, str> {
        self.world.get::<Name>(entity).map_or("", Name::as_str).into()
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, entity: Entity) -> Option<&Shadows<Self>> {
        Some(&self.world.get::<Shadowed>(entity)?.0)
    }

    fn shadows_mut(&mut self, entity: Entity) -> Option<&mut Shadows<Self>> {
        Some(&mut self.world.get_mut::<Shadowed>(entity)?.into_inner().0)
    }
}
