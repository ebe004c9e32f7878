//! A game that uses every feature at once, with a small line and a large one for each.
//!
//! The allocation tests play these lines too.

use std::borrow::Cow;
use std::time::Duration;

use mudverb::prelude::*;
use mudverb::{Access, CommandInfo, Record, action};

pub struct Realm {
    pub players: Vec<String>,
    things: Vec<String>,
    nearby: Vec<Actions<Realm>>,
    cvars: Actions<Realm>,
    timers: Timers,
    seconds: u64,
    pub handled: usize,
    logged_bytes: usize,
}

impl Realm {
    /// It has `size` players, things and console variables, and a tenth as many guards.
    pub fn new(size: usize) -> Self {
        let kinds = ["iron flask", "torn map", "bone whistle", "green cloak"];
        let things = (1..size).map(|n| format!("a {} mk{n}", kinds[n % 4]));
        let mut cvars = Actions::default();
        for number in 0..size {
            let set = action!(format!("cv{number}"), AA_VERB, |cx: &mut Cx<Realm>, _to: f32| {
                cx.game.handled += 1
            });
            cvars.add(set.unwrap());
        }
        Self {
            players: (0..size).map(|n| format!("Player{n}")).collect(),
            things: things.chain(["a silver bell".into()]).collect(),
            nearby: vec![Actions::of_set::<Sentry>(); size / 10],
            cvars,
            timers: Timers::default(),
            seconds: 0,
            handled: 0,
            logged_bytes: 0,
        }
    }

    pub fn without_guards(self) -> Self {
        Self { nearby: Vec::new(), ..self }
    }
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.nearby.iter().enumerate()
    }

    fn fallback(&self, _: usize) -> Option<&Actions<Self>> {
        Some(&self.cvars)
    }

    fn access(&self, who: usize, _: &CommandInfo) -> Access {
        if who == 99 { Access::Deny } else { Access::ByRole }
    }

    fn audit(&mut self, record: &Record<'_, Self>) {
        self.logged_bytes += record.line().len();
        self.seconds += 5;
    }
}

impl Pacing for Realm {
    fn now(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    fn timers(&self, _: usize) -> Option<&Timers> {
        Some(&self.timers)
    }

    fn timers_mut(&mut self, _: usize) -> Option<&mut Timers> {
        Some(&mut self.timers)
    }
}

impl Naming for Realm {
    fn name(&self, thing: usize, _: usize) -> Cow<'_, str> {
        Cow::Borrowed(&self.things[thing])
    }
}

struct Here;

impl Scope for Here {
    type Game = Realm;

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        0..words.game.things.len()
    }
}

/// As in the manual: each reading scans the players.
struct Player;

impl FromArg<Realm> for Player {
    fn from_arg(word: &str, realm: &Realm, _: usize) -> Result<Self, ArgError> {
        let found = realm.players.iter().find(|name| mudverb::text::same(name, word));
        found.map(|_| Self).ok_or(ArgError::mismatch())
    }

    fn complete(_: &str, realm: &Realm, _: usize) -> Vec<String> {
        realm.players.clone()
    }
}

struct Sentry;

role! {
    level(least: usize) = |_: &Realm, who| who + 50 >= least;
}

#[command(role = anyone, on = Sentry, name = "enter", guard)]
fn let_pass(_: &mut Cx<Realm>) -> bool {
    false
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

macro_rules! commands {
    ($($name:ident [$($options:tt)*] ($($params:tt)*);)*) => {$(
        #[command(role = level(10), $($options)*)]
        #[allow(unused_variables)]
        fn $name(cx: &mut Cx<Realm>, $($params)*) {
            cx.game.handled += 1;
        }
    )*};
}

commands! {
    enter [] ();
    shout [] (text: Rest);
    bash [lag = "2s", cooldown = "3s"] (text: Rest);
    ring [] (thing: One<Here>);
    summon [] (who: Player);
    spawn [] (at: (f32, f32, f32), to: Option<[i32; 6]>);
    mute [] (who: &str, time: Option<Duration>, reason: Rest);
    purge [] (#[arg(switch, short = 'q')] quiet: bool, #[arg(named, short = 'n')] most: u8, what: Rest);
    page [pattern = "{who}={text}"] (who: &str, text: Rest);
    invite [ns = "team {team}"] (team: &str, text: Rest);
}

/// One feature. The large line is played in a world of ten times the size.
pub struct Row {
    pub name: &'static str,
    pub lines: [String; 2],
    pub has_guards: bool,
}

/// The two sizes of world.
pub const SIZES: [usize; 2] = [20, 200];

pub fn rows() -> Vec<Row> {
    let row = |name, small: &str, large: &str| {
        let lines = [
            small.replace('*', "come quickly"),
            large.replace('*', &["come quickly"; 10].join(" ")),
        ];
        Row { name, lines, has_guards: false }
    };
    vec![
        row("free text, with `access` and a log", "shout *", "shout *"),
        row("lag and a cooldown", "bash *", "bash *"),
        row("a forced line; ten deep", "force 1 shout *", &("force 1 ".repeat(10) + "shout hi")),
        row("a thing by name", "ring silver bell", "ring the silver bell"),
        row("a player by name", "summon player19", "summon player199"),
        row("a tuple; and an array", "spawn 1.5 -2 64", "spawn 1.5 -2 64 10 20 30 40 50 60"),
        row("an optional duration", "mute ann 1d2h *", "mute ann *"),
        row("short options", "purge -qn 3 *", "purge --most 3 -q *"),
        row("a pattern of punctuation", "page ann=*", "page ann = *"),
        row("an argument in the namespace", "team red invite *", "team red invite *"),
        row("a typed action in the fallback", "cv7 0.5", "cv177 0.5"),
        Row { has_guards: true, ..row("past 2 guards; past 20", "enter", "enter") },
    ]
}
