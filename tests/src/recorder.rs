//! A game that writes down what the library does to it.

use std::{cell::RefCell, collections::HashMap, marker::PhantomData};

use mudverb::{Action, ActionId, CommandInfo, Flag, prelude::*};

/// Holds no role. Neither does any id above [`ADMIN`].
pub const PLAYER: usize = 0;
/// Holds `immortal`.
pub const IMMORTAL: usize = 1;
/// Holds `immortal` and `admin`.
pub const ADMIN: usize = 2;

/// The game. Each `Table` type makes it a different game, with commands of its own.
pub struct Recorder<Table: 'static> {
    /// Levels by id. Anyone else has level 0.
    pub levels: HashMap<usize, u32>,
    /// Everyone's vicinity.
    pub near: Vec<(usize, Actions<Self>)>,
    /// Everyone's fallback.
    pub socials: Option<Actions<Self>>,
    /// Makes `before` refuse.
    pub frozen: bool,
    /// Makes the [`step`](Self::step) that starts with these words panic.
    pub panic_at: Option<&'static str>,
    calls: Vec<Call>,
    steps: RefCell<Vec<String>>,
    told: Vec<(usize, String)>,
    table: PhantomData<Table>,
}

/// What a handler saw in its `Cx`.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Call {
    pub name: String,
    pub verb: String,
    pub arg: Option<String>,
    pub path: String,
    pub line: String,
    pub actor: usize,
    pub this: usize,
}

/// Everything that came of one line.
#[derive(Debug)]
pub struct Outcome {
    /// The handlers that ran, in order.
    pub calls: Vec<Call>,
    /// The hooks, handlers and other steps that ran, in order.
    pub steps: Vec<String>,
    /// Who was told what.
    pub told: Vec<(usize, String)>,
    /// What `dispatch` returned.
    pub result: Result<(), Failure>,
}

impl<Table> Game for Recorder<Table> {
    type Id = usize;

    fn tell(&mut self, to: usize, text: &str) {
        self.step("tell");
        self.told.push((to, text.into()));
    }

    fn before(&mut self, actor: usize, command: &CommandInfo) -> Result<(), Failure> {
        self.step(format!("before {} by {actor}", command.path()));
        if self.frozen { Err("You are frozen.".into()) } else { Ok(()) }
    }

    fn after(&mut self, actor: usize, command: &CommandInfo, result: &Result<bool, Failure>) {
        let result = result.as_ref().map_err(Failure::kind);
        self.step(format!("after {} by {actor}: {result:?}", command.path()));
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.trip("vicinity");
        self.near.iter().map(|(id, actions)| (*id, actions)).inspect(|_| self.trip("next object"))
    }

    fn fallback(&self, _actor: usize) -> Option<&Actions<Self>> {
        self.trip("fallback");
        self.socials.as_ref()
    }
}

impl<Table> Default for Recorder<Table> {
    fn default() -> Self {
        Self {
            levels: [(IMMORTAL, 101), (ADMIN, 110)].into(),
            near: Vec::new(),
            socials: None,
            frozen: false,
            panic_at: None,
            calls: Vec::new(),
            steps: RefCell::default(),
            told: Vec::new(),
            table: PhantomData,
        }
    }
}

impl<Table> Recorder<Table> {
    /// Dispatches a line.
    pub fn play(&mut self, who: usize, line: &str) -> Outcome {
        let result = Commands::load().unwrap().dispatch(self, who, line);
        let (calls, told) = (std::mem::take(&mut self.calls), std::mem::take(&mut self.told));
        Outcome { calls, steps: self.steps.take(), told, result }
    }

    /// Plays each line for `who`, and compares its [`Outcome::summary`].
    #[track_caller]
    pub fn expect(&mut self, who: usize, rows: &[(&str, &str)]) {
        for (line, summary) in rows {
            assert_eq!(self.play(who, line).summary(), *summary, "{line:?} by {who}");
        }
    }

    /// Notes that some game code ran.
    pub fn step(&self, step: impl Into<String>) {
        let step = step.into();
        self.steps.borrow_mut().push(step.clone());
        self.trip(&step);
    }

    /// Panics if [`panic_at`](Self::panic_at) says so.
    pub fn trip(&self, step: &str) {
        if self.panic_at.is_some_and(|start| step.starts_with(start)) {
            panic!("secret: tripped at {step}");
        }
    }

    /// The actions of a nearby object. A new object comes last in the vicinity.
    pub fn object(&mut self, id: usize) -> &mut Actions<Self> {
        let index = self.near.iter().position(|(near, _)| *near == id).unwrap_or_else(|| {
            self.near.push((id, Actions::default()));
            self.near.len() - 1
        });
        &mut self.near[index].1
    }

    /// Gives a nearby object an [`action()`].
    pub fn offer(
        &mut self,
        id: usize,
        name: &str,
        verb: &str,
        flag: i32,
        handles: bool,
    ) -> ActionId {
        self.object(id).add(action(name, verb, flag, handles))
    }
}

impl Outcome {
    /// The handlers that ran and then any failure's kind, such as `"wand rod Declined"`.
    pub fn summary(&self) -> String {
        let names = self.calls.iter().map(|call| call.name.clone());
        let kind = self.result.as_ref().err().map(|failure| format!("{:?}", failure.kind()));
        names.chain(kind).collect::<Vec<_>>().join(" ")
    }

    /// Each handler's name, `verb()` and `arg()`.
    pub fn splits(&self) -> Vec<(&str, &str, Option<&str>)> {
        self.calls.iter().map(|call| (&*call.name, &*call.verb, call.arg.as_deref())).collect()
    }

    /// The failure of a line that must have failed.
    #[track_caller]
    pub fn failure(self) -> Failure {
        self.result.expect_err("the line should fail")
    }
}

/// Notes that the handler `name` ran.
pub fn record<Table>(cx: &mut Cx<Recorder<Table>>, name: &str) {
    cx.game.calls.push(Call {
        name: name.into(),
        verb: cx.verb().into(),
        arg: cx.arg().map(Into::into),
        path: cx.path().into(),
        line: cx.line().into(),
        actor: cx.actor,
        this: cx.this,
    });
    cx.game.step(format!("handler {name}"));
}

/// A run-time action that records its call and returns `handles`. The flag is LPMud's number.
pub fn action<Table>(name: &str, verb: &str, flag: i32, handles: bool) -> Action<Recorder<Table>> {
    let name = name.to_owned();
    let handler = move |cx: &mut Cx<Recorder<Table>>| {
        record(cx, &name);
        handles
    };
    Action::new(verb, Flag::try_from(flag).unwrap(), handler).unwrap()
}

/// Lets one role serve every [`Recorder`].
pub trait Ranked: Game {
    /// Someone's level.
    fn level(&self, who: Self::Id) -> u32;
}

impl<Table> Ranked for Recorder<Table> {
    fn level(&self, who: usize) -> u32 {
        self.trip("role");
        self.levels.get(&who).copied().unwrap_or(0)
    }
}

role! {
    /// Level over 100.
    pub immortal<G: Ranked> = |game: &G, who| game.level(who) > 100;
    /// Level over 105.
    pub admin<G: Ranked> = |game: &G, who| game.level(who) > 105;
}

/// Declares `Realm`, a [`Recorder`] whose table belongs to the calling module.
#[macro_export]
macro_rules! realm {
    () => {
        pub enum Table {}
        pub type Realm = $crate::recorder::Recorder<Table>;
    };
}

/// Declares commands of `Realm` that take any argument and record their call:
/// `function(options) => handles;`.
#[macro_export]
macro_rules! stubs {
    ($($name:ident($($option:tt)*) => $handles:expr;)*) => {$(
        #[mudverb::command($($option)*)]
        fn $name(cx: &mut mudverb::Cx<Realm>, _text: Option<mudverb::Rest>) -> bool {
            $crate::recorder::record(cx, stringify!($name));
            $handles
        }
    )*};
}
