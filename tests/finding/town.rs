//! The game for the tests that spell out what a player finds.

#![expect(unused_variables, reason = "most commands here are only looked up, never run")]

use std::cell::Cell;

use mudverb::{Action, prelude::*};

pub const PLAYER: usize = 0;
pub const ADMIN: usize = 1;
pub const WAND: usize = 2;
pub const GUARD: usize = 3;

#[derive(Default)]
pub struct Town {
    pub told: Vec<String>,
    pub nearby: Vec<(usize, Actions<Town>)>,
    pub socials: Actions<Town>,
    /// Calls of [`Outlaw`]'s parser and completer, and of [`awake`].
    pub calls: Cell<usize>,
}

impl Game for Town {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        self.told.push(text.into());
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.nearby.iter().map(|(id, actions)| (*id, actions))
    }

    fn fallback(&self, _actor: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl Town {
    /// With a wand and a guard nearby, and two socials.
    pub fn new() -> Self {
        let action = |verb| Action::new(verb, AA_VERB, |_| true).unwrap();
        let [mut wand, mut guard, mut socials] = [(); 3].map(|()| Actions::default());
        wand.add_set::<Wand>();
        guard.add(action("north").help("Pass the guard."));
        guard.add(action("bribe").hidden());
        guard.add(action("dismiss").role::<admin>());
        socials.add(action("grin").help("Show your teeth."));
        socials.add(action("wail"));
        Self { nearby: vec![(WAND, wand), (GUARD, guard)], socials, ..Self::default() }
    }

    /// What `who` reads after typing `line`.
    pub fn play(&mut self, who: usize, line: &str) -> String {
        match table().dispatch(self, who, line) {
            Ok(()) => std::mem::take(&mut self.told).join("\n"),
            Err(failure) => failure.to_string(),
        }
    }

    pub fn completions(&self, who: usize, line: &str) -> Vec<String> {
        table().complete(self, who, line).into_iter().map(|completion| completion.text).collect()
    }
}

pub fn table() -> &'static Commands<Town> {
    Commands::load().unwrap()
}

role! { pub admin = |_: &Town, who| who == ADMIN; }

install!(mudverb::builtin::help for Town);
namespace!("area" for Town, help = "See and edit areas.");
namespace!("area room" for Town, role = admin, help = "Edit rooms.");

fn awake(town: &Town, _who: usize) -> Result<(), &'static str> {
    town.calls.set(town.calls.get() + 1);
    Ok(())
}

struct Wand;

#[derive(FromArg)]
enum Sky {
    Clear,
    Cloudy,
    Снег,
}

/// Someone who is banned, which only staff may know.
struct Outlaw;

impl FromArg<Town> for Outlaw {
    fn from_arg(word: &str, town: &Town, _: usize) -> Result<Self, ArgError> {
        town.calls.set(town.calls.get() + 1);
        assert_ne!(word, "Crash", "a bug in the game");
        if word.starts_with('M') { Ok(Self) } else { Err(ArgError::mismatch()) }
    }

    fn complete(typed: &str, town: &Town, _: usize) -> Vec<String> {
        town.calls.set(town.calls.get() + 1);
        assert_ne!(typed, "crash", "a bug in the game");
        ["Mordred", "Mad Max", "Mordred", "Pardoned"].map(String::from).into()
    }
}

/// List the areas.
#[command(role = anyone, ns = "area")]
fn list(_: &mut Cx<Town>) {}

/// Renumber an area's
/// rooms.
///
/// Both ends count.
#[command(role = admin, ns = "area", alias = "edit")]
fn set(
    _: &mut Cx<Town>,
    id: u32,
    #[arg(named)] room_start: Option<u32>,
    #[arg(named)] sky: Option<Sky>,
    #[arg(switch)] quiet: bool,
) {
}

/// Dig a room.
#[command(role = inherit, ns = "area room")]
fn dig(_: &mut Cx<Town>) {}

/// Walk north.
#[command(role = anyone, alias = "n", check = awake)]
fn north(_: &mut Cx<Town>) {}

/// See what you carry.
#[command(role = anyone, alias = ["i", "items"], flag = -3)]
fn inventory(_: &mut Cx<Town>) {}

/// Put something away.
#[command(role = anyone, pattern = ["{item} in|into {bag}", "{item} down"])]
fn put(_: &mut Cx<Town>, item: Noun, bag: Option<&str>) {}

/// Lift a ban.
#[command(role = admin, check = awake)]
fn unban(_: &mut Cx<Town>, who: Outlaw) {}

/// Travel far.
#[command(role = anyone, overload)]
fn warp(cx: &mut Cx<Town>, place: &str) {
    cx.reply(format!("You warp to {place}."));
}

/// Travel to a point.
#[command(role = admin, name = "warp", overload, priority = 1)]
fn warp_to_point(_: &mut Cx<Town>, x: i32, y: i32) {}

/// Make a warp point.
#[command(role = admin, ns = "warp", name = "set")]
fn warp_set(cx: &mut Cx<Town>) {
    cx.reply("Point made.");
}

/// Wave the wand.
#[command(role = anyone, on = Wand)]
fn wave(_: &mut Cx<Town>, sky: Sky, gently: Option<bool>) {}

#[command(role = anyone, hidden, alias = "plugh")]
fn xyzzy(cx: &mut Cx<Town>, sky: Option<Sky>) {
    cx.reply("Nothing happens.");
}

#[command(role = anyone, ns = "area", hidden)]
fn secret(_: &mut Cx<Town>) {}

#[command(role = anyone, ns = "debug", hidden, nomask)]
fn dump(cx: &mut Cx<Town>) {
    cx.reply("Dumped.");
}
