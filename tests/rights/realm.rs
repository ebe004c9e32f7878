//! The game that most of these tests share. Each command replies with what it was given.

use std::{mem, panic};

use mudverb::{Action, CommandInfo, Reason, prelude::*};

pub const MORTAL: usize = 0;
pub const ANN: usize = 1;
pub const KEEPER: usize = 3;
pub const BOOTS: usize = 4;
pub const SENTRY: usize = 5;

/// Lines, each with all that anyone is then told.
pub type Script<'a> = &'a [(&'a str, &'a str)];

#[derive(Default)]
pub struct Realm {
    pub screen: Vec<String>,
    /// What `Game::after` has seen.
    pub ended: Vec<String>,
    /// What `Game::role_panicked` has heard.
    pub alarms: std::cell::RefCell<Vec<String>>,
    pub near: Vec<(usize, Actions<Realm>)>,
    pub socials: Actions<Realm>,
    pub shadows: [Shadows<Realm>; 6],
    pub frozen: bool,
}

impl Realm {
    pub fn level(&self, who: usize) -> u32 {
        [1, 106, 108, 110, 0, 0][who]
    }

    /// The actions of a nearby object. A new object comes last in the vicinity.
    pub fn object(&mut self, id: usize) -> &mut Actions<Self> {
        let index = self.near.iter().position(|(near, _)| *near == id).unwrap_or_else(|| {
            self.near.push((id, Actions::default()));
            self.near.len() - 1
        });
        &mut self.near[index].1
    }

    /// Types each line into one new shell, and reports every line that goes wrong.
    #[track_caller]
    pub fn check(&mut self, who: usize, script: Script) {
        let mut shell = Shell::new(Commands::load().unwrap(), who);
        let mut wrong = Vec::new();
        for (line, expected) in script {
            // Failures are on the screen as well.
            shell.input(self, line).ok();
            let read = mem::take(&mut self.screen).join(" ");
            if read != *expected {
                wrong.push(format!("{line:?} gave {read:?}, not {expected:?}"));
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }

    #[track_caller]
    pub fn failure(&mut self, who: usize, line: &str) -> Failure {
        Commands::load().unwrap().dispatch(self, who, line).expect_err(line)
    }
}

impl Game for Realm {
    type Id = usize;

    // There, frames are larger and the default is smaller.
    #[cfg(windows)]
    const MAX_STACK_BYTES: usize = 3840 * 1024;

    fn tell(&mut self, _: usize, text: &str) {
        self.screen.push(text.into());
    }

    fn tell_failure(&mut self, to: usize, failure: &Failure) {
        self.tell(to, &label(failure));
    }

    fn before(&mut self, _: usize, _: &CommandInfo) -> Result<(), Failure> {
        if self.frozen { Err("Frozen.".into()) } else { Ok(()) }
    }

    fn after(&mut self, _: usize, command: &CommandInfo, result: &Result<bool, Failure>) {
        let result = result.as_ref().map_or_else(label, bool::to_string);
        self.ended.push(format!("{} {result}", command.path()));
    }

    fn role_panicked(&self, who: usize, _: &CommandInfo, message: &str) {
        self.alarms.borrow_mut().push(format!("{who} {message}"));
    }

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.near.iter().map(|(id, actions)| (*id, actions))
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
}

pub fn label(failure: &Failure) -> String {
    match failure.reason() {
        Reason::StackDropped => "<Dropped>".into(),
        Reason::SendAlone => "<SendAlone>".into(),
        _ => format!("<{:?}>", failure.kind()),
    }
}

/// Panics without the cost and noise of a backtrace.
pub fn explode() -> ! {
    panic::resume_unwind(Box::new("boom"))
}

/// An action that replies `text`, and returns `handles`.
pub fn says(verb: &str, text: &'static str, handles: bool) -> Action<Realm> {
    let flag = if verb.is_empty() { AA_SHORT } else { AA_VERB };
    let handler = move |cx: &mut Cx<Realm>| {
        cx.reply(text.replace("{}", cx.line()));
        handles
    };
    Action::new(verb, flag, handler).unwrap()
}

/// An action that runs the rest of its line.
pub fn runs(verb: &str) -> Action<Realm> {
    let handler = |cx: &mut Cx<Realm>| {
        if let Err(failure) = cx.run(cx.arg().unwrap()) {
            cx.reply(label(&failure));
        }
        true
    };
    Action::new(verb, AA_VERB, handler).unwrap()
}

valid_shadow!(Realm);

/// Runs its own code in place of each command.
#[derive(Clone)]
pub struct Hook(pub fn(&mut Cx<Realm>) -> Result<bool, Failure>);

#[shadow(Realm)]
impl Hook {
    fn first(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        if self.0(cx)? { Ok(true) } else { next(cx) }
    }
}

#[shadowable]
pub fn hurt(_realm: &mut Realm, _who: usize, amount: u32) -> u32 {
    amount
}

/// Hurts the other one back.
#[derive(Clone)]
pub struct Thorns(pub usize);

#[shadow(Realm)]
impl Thorns {
    fn prick(&self, next: Next<hurt>, realm: &mut Realm, who: usize, amount: u32) -> u32 {
        hurt(realm, self.0, 1);
        next(realm, who, amount)
    }
}

/// Passes each command on, and adds one to each hurt.
#[derive(Clone)]
pub struct Glass;

#[shadow(Realm)]
impl Glass {
    fn pass(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        next(cx)
    }

    fn cut(&self, next: Next<hurt>, realm: &mut Realm, who: usize, amount: u32) -> u32 {
        next(realm, who, amount + 1)
    }
}

role! {
    pub mortal = |realm: &Realm, who| realm.level(who) <= 100;
    pub admin = |realm: &Realm, who| realm.level(who) > 105;
    pub keeper = |realm: &Realm, who| realm.level(who) >= 110;
    pub broken = |_: &Realm, _who| explode();
}

#[command(role = anyone, alias = "n", flag = -2)]
fn north(cx: &mut Cx<Realm>) {
    cx.reply(format!("north{}", cx.actor));
}

#[command(role = anyone)]
fn look(cx: &mut Cx<Realm>) {
    cx.reply("look");
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("say({text})"));
}

#[command(role = anyone, nomask, flag = -2, alias = "bye")]
fn quit(cx: &mut Cx<Realm>) {
    cx.reply("quit");
}

#[command(role = anyone, nomask)]
#[command(role = anyone, nomask, ns = "account", name = "secret")]
fn password(cx: &mut Cx<Realm>, word: &str) {
    cx.reply(format!("password[{}]", word.len()));
}

#[command(role = admin)]
#[command(role = admin, ns = "area", name = "reset")]
fn reboot(cx: &mut Cx<Realm>) {
    cx.reply(format!("reboot{}", cx.actor));
}

#[command(role = anyone)]
fn run(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.run(&line)
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[command(role = anyone, name = "as")]
fn run_as(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.run_as(who, &line)
}

#[command(role = anyone)]
async fn later(task: Task<Realm>, #[arg(rest)] line: String) -> Result<(), Failure> {
    task.ask("Now?").await;
    task.with(move |cx| cx.run(&line)).await
}
