//! A world of named things, and a player at a shell.

use std::borrow::Cow;
use std::cell::Cell;
use std::task::{Context, Waker};
use std::time::Duration;

use mudverb::Gender;
use mudverb::prelude::*;

pub const ROOM: usize = 0;
pub const ANN: usize = 1;
pub const DOG: usize = 2;
/// Where things are that have gone.
pub const NOWHERE: usize = usize::MAX;

#[derive(Default)]
pub struct Thing {
    pub name: String,
    pub place: usize,
    pub keywords: &'static str,
    pub plural: Option<&'static str>,
    /// What Ann sees in place of the name.
    pub disguise: Option<&'static str>,
    pub is_scenery: bool,
    pub gender: Option<Gender>,
    pub actions: Actions<Realm>,
}

#[derive(Default)]
pub struct Realm {
    pub things: Vec<Thing>,
    pub told: Vec<String>,
    /// The things that handlers got.
    pub got: Vec<usize>,
    pub is_demoted: bool,
    pub now: Duration,
    pub timers: Timers,
    pub shadows: Shadows<Realm>,
    /// How often a name was asked for.
    pub lookups: Cell<usize>,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        self.told.push(text.to_owned());
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.contents(ROOM).map(|id| (id, &self.things[id].actions))
    }
}

impl Naming for Realm {
    fn name(&self, thing: usize, viewer: usize) -> Cow<'_, str> {
        self.lookups.set(self.lookups.get() + 1);
        let thing = &self.things[thing];
        thing.disguise.filter(|_| viewer == ANN).unwrap_or(&thing.name).into()
    }

    fn keywords(&self, thing: usize, _viewer: usize) -> impl Iterator<Item = &str> {
        std::iter::once(self.things[thing].keywords)
    }

    fn plural(&self, thing: usize, _viewer: usize) -> Option<Cow<'_, str>> {
        self.things[thing].plural.map(Cow::from)
    }

    fn is_scenery(&self, thing: usize, _viewer: usize) -> bool {
        self.things[thing].is_scenery
    }

    fn gender(&self, thing: usize, _viewer: usize) -> Option<Gender> {
        self.things[thing].gender
    }
}

impl Pacing for Realm {
    fn now(&self) -> Duration {
        self.now
    }

    fn timers(&self, who: usize) -> Option<&Timers> {
        (who == ANN).then_some(&self.timers)
    }

    fn timers_mut(&mut self, who: usize) -> Option<&mut Timers> {
        (who == ANN).then_some(&mut self.timers)
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, who: usize) -> Option<&Shadows<Self>> {
        (who == ANN).then_some(&self.shadows)
    }

    fn shadows_mut(&mut self, who: usize) -> Option<&mut Shadows<Self>> {
        (who == ANN).then_some(&mut self.shadows)
    }
}

impl Realm {
    pub fn contents(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.things.len()).filter(move |&id| self.things[id].place == place)
    }

    pub fn add(&mut self, name: &str, place: usize) -> usize {
        self.things.push(Thing { name: name.to_owned(), place, ..Thing::default() });
        self.things.len() - 1
    }

    /// The first thing of this name.
    pub fn id(&self, name: &str) -> usize {
        self.things.iter().position(|thing| thing.name == name).unwrap()
    }

    pub fn thing(&mut self, name: &str) -> &mut Thing {
        let id = self.id(name);
        &mut self.things[id]
    }
}

pub struct Player {
    pub realm: Realm,
    pub shell: Shell<Realm>,
}

impl Player {
    /// Ann, in a room with these things.
    pub fn among(names: &[impl AsRef<str>]) -> Self {
        let mut realm = Realm::default();
        ["room", "Ann", "dog"].iter().for_each(|name| _ = realm.add(name, NOWHERE));
        names.iter().for_each(|name| _ = realm.add(name.as_ref(), ROOM));
        Self { realm, shell: Shell::new(Commands::load().unwrap(), ANN) }
    }

    pub fn carrying(mut self, names: &[&str]) -> Self {
        names.iter().for_each(|name| _ = self.realm.add(name, ANN));
        self
    }

    /// Gives what she reads.
    pub fn input(&mut self, line: &str) -> String {
        self.shell.input(&mut self.realm, line).unwrap();
        std::mem::take(&mut self.realm.told).join("\n")
    }

    /// Lets time pass, and gives what she reads.
    pub fn wait(&mut self, seconds: u64) -> String {
        self.realm.now += Duration::from_secs(seconds);
        drop(self.shell.poll(&mut self.realm, &mut Context::from_waker(Waker::noop())));
        std::mem::take(&mut self.realm.told).join("\n")
    }

    #[track_caller]
    pub fn plays(&mut self, script: &[(&str, &str)]) {
        for (line, expected) in script {
            assert_eq!(self.input(line), *expected, "{line:?}");
        }
    }

    /// Runs a line without the shell, and gives the reply or the failure.
    pub fn dispatch(&mut self, line: &str) -> Result<String, Failure> {
        Commands::load().unwrap().dispatch(&mut self.realm, ANN, line)?;
        Ok(std::mem::take(&mut self.realm.told).join("\n"))
    }

    /// Each line that Tab can make of this one.
    pub fn complete(&self, line: &str) -> Vec<String> {
        let found = self.shell.complete(&self.realm, line).into_iter();
        found.map(|it| format!("{}{}", &line[..it.range.start], it.text)).collect()
    }
}
