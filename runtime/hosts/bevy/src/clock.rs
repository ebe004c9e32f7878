//! Lag and cooldowns, on Bevy's clock.
//!
//! `Time<Virtual>` starts at zero in every run, so a time on it means nothing in a saved game. Each
//! [`Timers`] therefore holds the time that was left at the last frame, and each frame subtracts the
//! time that has passed.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_platform::time::Instant;
use bevy_time::{Time, Virtual};
use mudverb::Pacing;

use crate::{Realm, Timers};

#[derive(Resource)]
pub(crate) struct Clock {
    /// When the plugin was added, for an app without `TimePlugin`.
    started: Instant,
    /// The game's time when `tick` last ran. `None` before the first frame.
    last_tick: Option<Duration>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { started: Instant::now(), last_tick: None }
    }
}

pub(crate) fn tick(world: &mut World) {
    let (now, passed) = (Realm::of(world).now(), Realm::of(world).since_tick());
    world.resource_mut::<Clock>().last_tick = Some(now);
    // A query would leave out disabled entities, whose time passes too.
    let timers = world.register_component::<Timers>();
    let archetypes = world.archetypes().iter().filter(|archetype| archetype.contains(timers));
    for entity in Vec::from_iter(archetypes.flat_map(|it| it.entities()).map(|it| it.id())) {
        if let Some(mut timers) = world.get_mut::<Timers>(entity)
            && *timers != Timers::default()
        {
            timers.pass(passed);
        }
    }
}

impl Realm {
    /// The time since `tick` last ran, which is what the timers count from.
    fn since_tick(&self) -> Duration {
        let last_tick = self.world.get_resource::<Clock>().and_then(|clock| clock.last_tick);
        last_tick.map_or(Duration::ZERO, |last_tick| self.now().saturating_sub(last_tick))
    }
}

impl Pacing for Realm {
    fn now(&self) -> Duration {
        let by_the_wall = || Some(self.world.get_resource::<Clock>()?.started.elapsed());
        let time = self.world.get_resource::<Time<Virtual>>().map(Time::elapsed);
        time.or_else(by_the_wall).unwrap_or_default()
    }

    fn timers(&self, who: Entity) -> Option<&mudverb::Timers> {
        Some(&self.world.get::<Timers>(who)?.0)
    }

    fn timers_mut(&mut self, who: Entity) -> Option<&mut mudverb::Timers> {
        // Otherwise a forgotten component would turn every cooldown off.
        self.world.get_entity_mut(who).ok()?.insert_if_new(Timers::default());
        Some(&mut self.world.get_mut::<Timers>(who)?.into_inner().0)
    }

    fn lag_left(&self, who: Entity) -> Duration {
        self.timers(who).map_or(Duration::ZERO, |timers| timers.lag_left(self.since_tick()))
    }

    fn add_lag(&mut self, who: Entity, lag: Duration) {
        let now = self.since_tick();
        self.timers_mut(who).into_iter().for_each(|timers| timers.add_lag(now, lag));
    }

    fn cooldown_left(&self, who: Entity, name: &str) -> Duration {
        self.timers(who).map_or(Duration::ZERO, |it| it.cooldown_left(self.since_tick(), name))
    }

    fn start_cooldown(&mut self, who: Entity, name: &str, length: Duration) {
        let now = self.since_tick();
        self.timers_mut(who).into_iter().for_each(|it| it.start_cooldown(now, name, length));
    }
}
