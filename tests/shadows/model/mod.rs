//! Random attaching, removing and calling agrees with a simple model.
//!
//! One seeded story is played on two [`World`]s. Hooks go on with the story in mid-call, so any
//! step can happen at any depth. If the worlds ever differ, so do their traces.

mod plain;
mod real;

use fastrand::Rng;

const OBJECTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Function,
    Command,
}

/// A shadow's state.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Probe {
    /// How many shadows the story attached before this one. It stands for the id.
    serial: usize,
    /// Hooks only this route, or else both.
    only: Option<Route>,
    value: u8,
}

#[derive(Debug, PartialEq)]
enum Event {
    Entered(Probe),
    Left(Probe),
    Reached(usize, Route),
    Found(bool),
    Listed(Vec<Probe>),
}

struct Story {
    rng: Rng,
    trace: Vec<Event>,
    attached: usize,
    depth: usize,
}

impl Story {
    fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), trace: Vec::new(), attached: 0, depth: 0 }
    }
}

trait World: Sized {
    fn new(story: Story) -> Self;
    fn story(&mut self) -> &mut Story;
    fn attach(&mut self, who: usize, probe: Probe);
    fn remove(&mut self, who: usize, serial: usize) -> bool;
    fn state(&mut self, who: usize, serial: usize) -> Option<&mut Probe>;
    fn clear(&mut self, who: usize);
    fn list(&self, who: usize) -> Vec<Probe>;
    fn call(&mut self, who: usize, route: Route);

    fn record(&mut self, event: Event) {
        self.story().trace.push(event);
    }

    fn step(&mut self) {
        let story = self.story();
        let who = story.rng.usize(..OBJECTS);
        let route = [Route::Function, Route::Command][story.rng.usize(..2)];
        // A recent shadow, which may be gone or on the other object.
        let recent = story.attached.checked_sub(story.rng.usize(1..8));
        let value = story.rng.u8(..);

        match (story.rng.u8(..20), recent) {
            (0..5, _) => {
                let only = story.rng.bool().then_some(route);
                let serial = story.attached;
                story.attached += 1;
                self.attach(who, Probe { serial, only, value });
            }
            (5..10, Some(serial)) => {
                let found = self.remove(who, serial);
                self.record(Event::Found(found));
            }
            (10..14, Some(serial)) => {
                let found = self.state(who, serial).map(|probe| probe.value = value);
                self.record(Event::Found(found.is_some()));
            }
            (14, _) => self.clear(who),
            _ if story.depth < 3 => {
                story.depth += 1;
                self.call(who, route);
                self.story().depth -= 1;
            }
            _ => {}
        }
        self.record(Event::Listed(self.list(who)));
    }
}

/// The body of every hook. `held` is what the hook was handed, and `world` finds the world in it.
fn visit<H, W: World>(
    probe: &Probe,
    held: &mut H,
    world: fn(&mut H) -> &mut W,
    next: impl Fn(&mut H),
) {
    world(held).record(Event::Entered(*probe));
    let nexts = [0, 1, 1, 1, 1, 1, 1, 2][world(held).story().rng.usize(..8)];
    for _ in 0..nexts {
        while world(held).story().rng.bool() {
            world(held).step();
        }
        next(held);
    }
    world(held).record(Event::Left(*probe));
}

fn play<W: World>(seed: u64) -> Vec<Event> {
    let mut world = W::new(Story::new(seed));
    for _ in 0..60 {
        world.step();
    }
    std::mem::take(&mut world.story().trace)
}

#[test]
fn random_stories_agree_with_the_model() {
    let mut hooks_run = 0;
    for seed in 0..300 {
        let (real, model) = (play::<real::Real>(seed), play::<plain::Plain>(seed));
        for (index, (real, model)) in real.iter().zip(&model).enumerate() {
            assert_eq!(real, model, "seed {seed}, event {index}");
        }
        assert_eq!(real.len(), model.len(), "seed {seed}");
        hooks_run += real.iter().filter(|event| matches!(event, Event::Entered(_))).count();
    }
    assert!(hooks_run > 5000, "the stories ran only {hooks_run} hooks");
}
