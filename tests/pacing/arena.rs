//! A game whose clock the tests move. Each command replies with its name.

use std::mem;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use mudverb::{Reason, prelude::*};

pub const SECOND: Duration = Duration::from_secs(1);

/// Has no timers.
pub const GHOST: usize = 2;

#[derive(Default)]
pub struct Arena {
    pub now: Duration,
    pub timers: [Timers; 2],
    pub screen: Vec<String>,
    pub room: Actions<Arena>,
    pub shadows: Shadows<Arena>,
    pub demoted: bool,
    pub has_broken_clock: bool,
}

impl Game for Arena {
    type Id = usize;
    const MAX_STACKED: usize = 6;

    fn tell(&mut self, _: usize, text: &str) {
        self.screen.push(text.into());
    }

    fn tell_failure(&mut self, to: usize, failure: &Failure) {
        self.tell(to, &label(failure));
    }

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        std::iter::once((9, &self.room))
    }
}

impl Pacing for Arena {
    fn now(&self) -> Duration {
        if self.has_broken_clock {
            std::panic::resume_unwind(Box::new("boom"));
        }
        self.now
    }

    fn timers(&self, who: usize) -> Option<&Timers> {
        self.timers.get(who)
    }

    fn timers_mut(&mut self, who: usize) -> Option<&mut Timers> {
        self.timers.get_mut(who)
    }
}

impl ShadowHook for Arena {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

pub fn label(failure: &Failure) -> String {
    match failure.reason() {
        Reason::Lagging { left } => format!("<lag {left:?}>"),
        Reason::CoolingDown { command, left } => format!("<{command} in {left:?}>"),
        reason => format!("<{}>", format!("{reason:?}").split([' ', '(']).next().unwrap()),
    }
}

role! { pub fighter = |arena: &Arena, _who| !arena.demoted; }

#[command(role = fighter, alias = "slam", flag = -2, lag = "2s")]
fn bash(cx: &mut Cx<Arena>, who: &str) -> Result<bool, &'static str> {
    match who {
        "nobody" => return Err("Missed."),
        "air" => return Ok(false),
        _ => cx.reply(format!("bash({who})")),
    }
    Ok(true)
}

#[command(role = anyone, alias = "fb", flag = -2, cooldown = "30s")]
fn fireball(cx: &mut Cx<Arena>) {
    cx.reply("fireball");
}

#[command(role = anyone)]
fn look(cx: &mut Cx<Arena>) {
    cx.reply("look");
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Arena>, text: Rest) {
    cx.reply(format!("say({text})"));
}

#[command(role = anyone, nomask)]
fn quit(cx: &mut Cx<Arena>) {
    cx.reply("quit");
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Arena>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[command(role = anyone, lag = "1s", cooldown = "1m")]
async fn pray(task: Task<Arena>) -> Result<(), &'static str> {
    match task.ask("Sure?").await.as_str() {
        "yes" => task.with(|cx| cx.reply("prayed")).await,
        _ => return Err("No."),
    }
    Ok(())
}

pub struct Fighter {
    pub arena: Arena,
    pub shell: Shell<Arena>,
}

impl Fighter {
    pub fn new() -> Self {
        Self { arena: Arena::default(), shell: Shell::new(Commands::load().unwrap(), 0) }
    }

    pub fn poll(&mut self) -> Poll<Result<(), Failure>> {
        self.shell.poll(&mut self.arena, &mut Context::from_waker(Waker::noop()))
    }

    /// Each step is a line, or `+n` for `n` seconds and a poll, with what the player then reads.
    #[track_caller]
    pub fn check(&mut self, script: &[(&str, &str)]) {
        for (index, (line, expected)) in script.iter().enumerate() {
            match line.strip_prefix('+') {
                Some(seconds) => {
                    self.arena.now += SECOND * seconds.parse().unwrap();
                    drop(self.poll());
                }
                None => drop(self.shell.input(&mut self.arena, line)),
            }
            assert_eq!(
                mem::take(&mut self.arena.screen).join(" "),
                *expected,
                "step {index}: {line}"
            );
        }
    }
}

impl Arena {
    /// Dispatches without a shell, and gives what was said, or the failure.
    pub fn run(&mut self, who: usize, line: &str) -> String {
        let result = Commands::load().unwrap().dispatch(self, who, line);
        self.screen.extend(result.err().as_ref().map(label));
        mem::take(&mut self.screen).join(" ")
    }
}
