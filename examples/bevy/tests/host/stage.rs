//! An app with two wizards in a hall.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_mudverb::mudverb::ActionId;
use bevy_mudverb::prelude::*;
use mudverb_bevy_example::*;

pub struct Stage {
    pub app: App,
    pub hall: Entity,
    pub ann: Entity,
    pub bob: Entity,
}

impl Stage {
    pub fn new() -> Self {
        let mut app = App::new();
        let world = app.add_plugins(MudverbPlugin).world_mut();
        let hall = world.spawn(Actions::default()).id();
        let [ann, bob] = ["Ann", "Bob"].map(|name| {
            let player = (Name::new(name), Wizard, Health(15), Shadows::default());
            world.spawn((player, ChildOf(hall))).id()
        });
        Self { app, hall, ann, bob }
    }

    pub fn realm(&mut self) -> &mut Realm {
        Realm::of_mut(self.app.world_mut())
    }

    pub fn spawn_in(&mut self, place: Entity, thing: impl Bundle) -> Entity {
        self.realm().world.spawn((thing, ChildOf(place))).id()
    }

    pub fn offers(&mut self, entity: Entity) -> &mut Actions {
        self.realm().world.get_mut::<Actions>(entity).unwrap().into_inner()
    }

    /// A new room, and the hall's exit to it.
    pub fn dig(&mut self, verb: &str) -> (Entity, ActionId) {
        let room = self.realm().world.spawn_empty().id();
        (room, add_exit(self.offers(self.hall), verb, room).unwrap())
    }

    /// Runs one frame with these lines queued, and gives all that was told.
    pub fn frame(&mut self, lines: &[(Entity, &str)]) -> Vec<(Entity, String)> {
        for &(actor, line) in lines {
            self.realm().world.write_message(Typed::new(actor, line));
        }
        self.app.update();
        let mut told = self.realm().world.resource_mut::<Messages<Told>>();
        told.drain().map(|Told { to, text, .. }| (to, text)).collect()
    }

    /// Runs one line in a frame of its own, and gives what its actor read.
    pub fn play(&mut self, actor: Entity, line: &str) -> String {
        let told = self.frame(&[(actor, line)]).into_iter().filter(|&(to, _)| to == actor);
        told.map(|(_, text)| text).collect::<Vec<_>>().join("\n")
    }
}
