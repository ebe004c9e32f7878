//! A game for `run.mjs`. On wasm a panic is a trap: nothing is dropped, and the page calls in again.

#![cfg(target_family = "wasm")]

use mudverb::prelude::*;

#[derive(Default)]
struct Realm {
    score: u32,
    shadows: Shadows<Realm>,
}

impl Game for Realm {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

impl ShadowHook for Realm {
    fn shadows(&self, (): ()) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, (): ()) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

valid_shadow!(Realm);

#[shadowable]
fn worth(_realm: &Realm, _who: (), coins: u32) -> u32 {
    100 / coins
}

#[derive(Clone)]
struct Luck;

#[shadow(Realm)]
impl Luck {
    fn double(&self, next: Next<worth>, realm: &Realm, who: (), coins: u32) -> u32 {
        2 * next(realm, who, coins)
    }
}

role! { broken = |_: &Realm, _who| panic!("a role"); }

#[command(role = anyone)]
fn earn(cx: &mut Cx<Realm>, coins: u32) {
    cx.game.score += worth(cx.game, (), coins);
}

#[command(role = broken)]
fn rule(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
fn again(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.run("again")
}

/// The score after one line in a new game, or 0 if the line fails.
#[unsafe(no_mangle)]
pub extern "C" fn play(line: usize) -> u32 {
    let mut realm = Realm::default();
    realm.add_shadow((), Luck).unwrap();
    let mut shell = Shell::new(Commands::load().unwrap(), ());
    shell.input(&mut realm, ["EARN 10;earn 50", "earn 0", "rule", "again"][line]).unwrap();
    if shell.last_failure().is_some() { 0 } else { realm.score }
}
