//! The model: plain vectors, copied when a call begins.

use super::*;

pub struct Plain {
    story: Story,
    lists: [Vec<Probe>; OBJECTS],
}

impl Plain {
    fn descend(&mut self, who: usize, route: Route, layers: &[Probe]) {
        let Some((newest, older)) = layers.split_last() else {
            return self.record(Event::Reached(who, route));
        };
        let next = |plain: &mut Self| plain.descend(who, route, older);
        let hooks = newest.only.is_none_or(|only| only == route);
        if hooks && self.state(who, newest.serial).is_some() {
            visit(newest, self, |plain| plain, next);
        } else {
            next(self);
        }
    }
}

impl World for Plain {
    fn new(story: Story) -> Self {
        Self { story, lists: Default::default() }
    }

    fn story(&mut self) -> &mut Story {
        &mut self.story
    }

    fn attach(&mut self, who: usize, probe: Probe) {
        self.lists[who].push(probe);
    }

    fn remove(&mut self, who: usize, serial: usize) -> bool {
        self.lists[who].extract_if(.., |probe| probe.serial == serial).count() == 1
    }

    fn state(&mut self, who: usize, serial: usize) -> Option<&mut Probe> {
        self.lists[who].iter_mut().find(|probe| probe.serial == serial)
    }

    fn clear(&mut self, who: usize) {
        self.lists[who].clear();
    }

    fn list(&self, who: usize) -> Vec<Probe> {
        self.lists[who].clone()
    }

    fn call(&mut self, who: usize, route: Route) {
        self.descend(who, route, &self.list(who));
    }
}
