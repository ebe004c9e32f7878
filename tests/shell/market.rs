//! A game whose tasks change the very things that they are checked against.

use std::{
    mem,
    task::{Context, Poll, Waker},
};

use mudverb::{CommandInfo, prelude::*};

use crate::{player::Script, realm::label};

#[derive(Default)]
pub struct Market {
    pub screen: Vec<String>,
    /// What `Game::after` has seen.
    pub ended: Vec<String>,
    pub gold: u32,
    pub room: u32,
    pub demoted: bool,
    pub frozen: bool,
    pub count: usize,
    /// Who is playing. An index changes its meaning when someone leaves.
    pub names: Vec<&'static str>,
    /// What room 0 offers.
    pub portal: Actions<Market>,
    pub socials: Actions<Market>,
    pub shadows: Shadows<Market>,
}

impl Game for Market {
    type Id = usize;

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

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        (self.room == 0).then_some((9, &self.portal)).into_iter()
    }

    fn fallback(&self, _: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl ShadowHook for Market {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

valid_shadow!(Market);

/// Runs before each command, which goes on unless this gives a result.
#[derive(Clone)]
pub struct Spell(pub fn(&mut Cx<Market>) -> Option<Result<bool, Failure>>);

#[shadow(Market)]
impl Spell {
    fn cast(&self, next: Next<AnyCommand<Market>>, cx: &mut Cx<Market>) -> Result<bool, Failure> {
        self.0(cx).unwrap_or_else(|| next(cx))
    }
}

impl Market {
    pub fn enchant(&mut self, spell: fn(&mut Cx<Market>) -> Option<Result<bool, Failure>>) {
        self.add_shadow(0, Spell(spell)).unwrap();
    }
}

pub type Change = fn(&mut Market);

pub struct Trader {
    pub market: Market,
    pub shell: Shell<Market>,
}

impl Trader {
    pub fn new() -> Self {
        let market = Market { gold: 10, names: vec!["ann", "bob", "cy"], ..Market::default() };
        Self { market, shell: Shell::new(Commands::load().unwrap(), 0) }
    }

    pub fn read(&mut self) -> String {
        mem::take(&mut self.market.screen).join(" ")
    }

    pub fn send(&mut self, line: &str) -> String {
        // Failures are on the screen as well.
        self.shell.input(&mut self.market, line).ok();
        self.read()
    }

    #[track_caller]
    pub fn check(&mut self, script: Script) {
        for (index, (line, expected)) in script.iter().enumerate() {
            assert_eq!(self.send(line), *expected, "line {index}: {line:?}");
        }
    }

    /// One turn of a frame loop.
    pub fn frame(&mut self) -> Poll<Result<(), Failure>> {
        self.shell.poll(&mut self.market, &mut Context::from_waker(Waker::noop()))
    }
}

pub async fn say(task: &Task<Market>, text: impl AsRef<str> + Send + 'static) {
    task.with(|cx| cx.reply(text)).await;
}

#[command(role = anyone)]
fn earn(cx: &mut Cx<Market>) {
    cx.game.gold += 1;
    cx.reply("earned");
}

#[command(role = anyone)]
fn run(cx: &mut Cx<Market>, line: Line) -> Result<(), Failure> {
    cx.run(&line)
}

#[command(role = anyone)]
pub async fn pray(task: Task<Market>) {
    task.ask("Sure?").await;
    say(&task, "prayed").await;
}
