//! The game that most of these tests share.

use std::{mem, panic};

use mudverb::{CommandInfo, FailureKind, prelude::*};

pub const ANN: usize = 0;
pub const BOB: usize = 1;
pub const ROOM: usize = 2;
/// An id for which the game keeps no `Shadows`.
pub const NOWHERE: usize = 3;

#[derive(Clone, Default)]
pub struct Realm {
    pub shadows: [Shadows<Realm>; 3],
    pub levels: [u32; 3],
    pub room: Actions<Realm>,
    pub socials: Actions<Realm>,
    /// One object that refuses one shadow.
    pub ward: Option<(usize, &'static str)>,
    pub frozen: bool,
    pub results: Vec<Result<bool, FailureKind>>,
    pub log: Vec<String>,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, to: usize, text: &str) {
        self.note(format!("{to}:{text}"));
    }

    fn before(&mut self, _: usize, _: &CommandInfo) -> Result<(), Failure> {
        if self.frozen { Err("Frozen.".into()) } else { Ok(()) }
    }

    fn after(&mut self, _: usize, _: &CommandInfo, result: &Result<bool, Failure>) {
        self.results.push(result.as_ref().copied().map_err(Failure::kind));
    }

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        [(ROOM, &self.room)].into_iter()
    }

    fn fallback(&self, _: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, id: usize) -> Option<&Shadows<Self>> {
        self.shadows.get(id)
    }

    fn shadows_mut(&mut self, id: usize) -> Option<&mut Shadows<Self>> {
        self.shadows.get_mut(id)
    }

    fn prevent_shadow(&self, id: usize, name: &str) -> bool {
        self.ward == Some((id, name))
    }
}

impl Realm {
    pub fn attach(&mut self, who: usize, shadow: impl Shadow<Self>) -> ShadowId {
        self.add_shadow(who, shadow).unwrap()
    }

    pub fn ids(&self, who: usize) -> Vec<ShadowId> {
        self.shadows[who].iter().map(|(id, _)| id).collect()
    }

    pub fn note(&mut self, event: impl Into<String>) {
        self.log.push(event.into());
    }

    /// What has happened since the last look.
    pub fn events(&mut self) -> String {
        mem::take(&mut self.log).join(" ")
    }

    pub fn dispatch(&mut self, who: usize, line: &str) -> Result<(), Failure> {
        Commands::load().unwrap().dispatch(self, who, line)
    }

    /// The events of one line, then its failure's kind if it had one.
    pub fn play(&mut self, who: usize, line: &str) -> String {
        if let Err(failure) = self.dispatch(who, line) {
            self.note(format!("<{:?}>", failure.kind()));
        }
        self.events()
    }

    /// The events of one call of [`touch`].
    pub fn trace(&mut self, who: usize) -> String {
        touch(self, who);
        self.events()
    }
}

#[shadowable]
pub fn touch(realm: &mut Realm, who: usize) {
    realm.note(format!("touch{who}"));
}

#[shadowable]
pub fn level(realm: &Realm, who: usize) -> u32 {
    realm.levels[who]
}

#[command(role = anyone)]
fn wave(cx: &mut Cx<Realm>) {
    cx.reply("wave");
}

/// Leaves its mark on the way into [`touch`] and into every command.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark(pub &'static str);

#[shadow(Realm, name = "mark")]
impl Mark {
    fn on_touch(&self, next: Next<touch>, realm: &mut Realm, who: usize) {
        realm.note(self.0);
        next(realm, who);
    }

    fn on_command(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Verdict {
        cx.game.note(format!("{}({})", self.0, cx.path()));
        next(cx)
    }
}

/// Adds to [`level`].
#[derive(Clone, Debug, PartialEq)]
pub struct Boost(pub u32);

#[shadow(Realm, name = "boost")]
impl Boost {
    fn raise(&self, next: Next<level>, realm: &Realm, who: usize) -> u32 {
        next(realm, who) + self.0
    }
}

pub type Verdict = Result<bool, Failure>;

/// Panics without the cost and noise of a backtrace.
pub fn explode() -> ! {
    panic::resume_unwind(Box::new("boom"))
}
