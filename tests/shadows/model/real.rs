//! The same world, on the library.

use mudverb::prelude::*;

use super::*;
use crate::realm::Verdict;

pub struct Real {
    story: Story,
    lists: [Shadows<Real>; OBJECTS],
    /// By serial.
    ids: Vec<ShadowId>,
}

impl Game for Real {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

impl ShadowHook for Real {
    fn shadows(&self, id: usize) -> Option<&Shadows<Self>> {
        Some(&self.lists[id])
    }

    fn shadows_mut(&mut self, id: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.lists[id])
    }
}

valid_shadow!(Real);

#[shadowable]
fn poke(real: &mut Real, who: usize) {
    real.record(Event::Reached(who, Route::Function));
}

#[command(role = anyone)]
fn act(cx: &mut Cx<Real>) {
    cx.game.record(Event::Reached(cx.actor, Route::Command));
}

#[derive(Clone)]
struct OnFunction(Probe);

#[shadow(Real)]
impl OnFunction {
    fn function(&self, me: ShadowId, next: Next<poke>, real: &mut Real, who: usize) {
        assert_eq!(me, real.ids[self.0.serial]);
        visit(&self.0, real, |real| real, |real| next(real, who));
    }
}

#[derive(Clone)]
struct OnCommand(Probe);

#[shadow(Real)]
impl OnCommand {
    fn command(&self, me: ShadowId, next: Next<AnyCommand<Real>>, cx: &mut Cx<Real>) -> Verdict {
        assert_eq!(me, cx.game.ids[self.0.serial]);
        visit(&self.0, cx, |cx| cx.game, |cx| assert_eq!(next(cx), Ok(true)));
        Ok(true)
    }
}

#[shadow(Real)]
impl Probe {
    fn function(&self, me: ShadowId, next: Next<poke>, real: &mut Real, who: usize) {
        OnFunction(*self).function(me, next, real, who);
    }

    fn command(&self, me: ShadowId, next: Next<AnyCommand<Real>>, cx: &mut Cx<Real>) -> Verdict {
        OnCommand(*self).command(me, next, cx)
    }
}

impl World for Real {
    fn new(story: Story) -> Self {
        Self { story, lists: Default::default(), ids: Vec::new() }
    }

    fn story(&mut self) -> &mut Story {
        &mut self.story
    }

    fn attach(&mut self, who: usize, probe: Probe) {
        let id = match probe.only {
            Some(Route::Function) => self.add_shadow(who, OnFunction(probe)),
            Some(Route::Command) => self.add_shadow(who, OnCommand(probe)),
            None => self.add_shadow(who, probe),
        };
        self.ids.push(id.unwrap());
    }

    fn remove(&mut self, who: usize, serial: usize) -> bool {
        self.remove_shadow(who, self.ids[serial])
    }

    fn state(&mut self, who: usize, serial: usize) -> Option<&mut Probe> {
        let (list, id) = (&mut self.lists[who], self.ids[serial]);
        match read(list, id)?.only {
            Some(Route::Function) => Some(&mut list.get_mut::<OnFunction>(id)?.0),
            Some(Route::Command) => Some(&mut list.get_mut::<OnCommand>(id)?.0),
            None => list.get_mut(id),
        }
    }

    fn clear(&mut self, who: usize) {
        self.lists[who].clear();
    }

    fn list(&self, who: usize) -> Vec<Probe> {
        let list = &self.lists[who];
        assert_eq!(list.is_empty(), list.iter().next().is_none());
        list.iter().map(|(id, _)| read(list, id).unwrap()).collect()
    }

    fn call(&mut self, who: usize, route: Route) {
        match route {
            Route::Function => poke(self, who),
            Route::Command => Commands::load().unwrap().dispatch(self, who, "act").unwrap(),
        }
    }
}

fn read(list: &Shadows<Real>, id: ShadowId) -> Option<Probe> {
    let on_function = list.get(id).map(|OnFunction(probe)| probe);
    let on_command = list.get(id).map(|OnCommand(probe)| probe);
    list.get(id).or(on_function).or(on_command).copied()
}
