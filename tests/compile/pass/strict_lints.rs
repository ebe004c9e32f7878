//! Generated code must not trip the caller's lints.

#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, missing_debug_implementations, missing_copy_implementations)]
#![deny(unused, unused_qualifications, unused_results, unused_lifetimes, trivial_casts)]
#![deny(rust_2018_idioms, single_use_lifetimes, unreachable_pub, let_underscore_drop)]
#![deny(trivial_numeric_casts, unused_import_braces, explicit_outlives_requirements)]

use std::any::TypeId;
use std::time::Duration;

use mudverb::prelude::*;

/// The game.
#[derive(Debug, Default)]
pub struct Realm(Shadows<Realm>);

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

impl ShadowHook for Realm {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.0)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.0)
    }
}

role! {
    /// The first player.
    pub admin = |_: &Realm, who| who == 0;
    staff = all(any(admin), not(not(|_: &Realm, _| true)));
}

namespace!("area" for Realm, role = any(staff, admin));

#[derive(FromArg)]
enum Mode {
    Fast,
}

fn awake(_: &Realm, _: usize) -> Result<(), String> {
    Ok(())
}

#[command(role = inherit, ns = "area", check = awake, pattern = "{mode} {count} for {why}")]
fn set(
    _: &mut Cx<'_, Realm>,
    _mode: Mode,
    #[arg(default = 1, range = 1..=9)] count: u8,
    #[arg(switch)] quiet: bool,
    why: Rest<'_>,
) -> bool {
    (count, quiet, &*why) == (1, true, "fun")
}

/// A place.
#[derive(Clone, Copy, Debug, FromArg)]
pub struct Pos(pub i32, pub Option<i32>);

#[derive(FromArg)]
#[arg(abbrev)]
enum Block {
    #[arg(name = "minecraft:stone")]
    Stone,
}

#[command(role = admin, ns = "world {world}", pattern = "{at}={blocks}")]
#[command(role = admin, name = "put", pattern = "{world}:{at}={blocks}")]
fn place(
    _: &mut Cx<'_, Realm>,
    /// Which world.
    #[arg(name = "name")]
    _world: &str,
    _at: Pos,
    #[arg(sep = ',', abbrev)] _blocks: Vec<Block>,
    #[arg(named, short = 'n', from_str)] _count: Option<std::num::NonZeroU8>,
    #[arg(named)] _wait: Vec<Duration>,
) {
}

#[command(role = admin)]
fn near(_: &mut Cx<'_, Realm>, _at: (u8, [u8; 2]), _line: Line<'_>) {}

#[command(role = admin, name = "near", guard)]
fn watch(_: &mut Cx<'_, Realm>) -> bool {
    false
}

struct Wand;

const HIGH: i32 = 3;

#[command(
    role = all(any(admin, staff), not(any(staff)), not(admin)),
    alias = ["pick-up", "'"],
    alias("zz", flag = -1),
    flag = AA_SHORT,
    check = [awake, |_: &Realm, _| Ok::<(), String>(())],
    category = "Magic",
    meta = [TypeId::of::<Wand>(), 5],
    overload,
    priority = 1,
    hidden
)]
#[command(role = any(admin), overload, priority = HIGH)]
#[command(role = not(admin), overload, priority = -1)]
fn zap(
    _: &mut Cx<'_, Realm>,
    #[arg(default = Duration::from_secs(1), range = Duration::ZERO..)] _time: Duration,
    #[arg(named, default = "x")] _name: &str,
    #[arg(named, default = HIGH, range = HIGH..)] _power: i32,
) {
}

#[command(role = admin)]
fn seven(_: &mut Cx<'_, Realm>, _a: u8, _b: u8, _c: u8, _d: u8, _e: u8, _f: u8, _g: Option<u8>) {}

#[command(role = admin)]
async fn wait(_: Task<Realm>, _mode: Mode, #[arg(rest)] _why: String) -> Result<(), Failure> {
    Ok(())
}

type Context<'a, 'b> = &'a mut Cx<'b, Realm>;

#[command(role = admin)]
fn aliased(_: Context<'_, '_>, _count: u8) {}

/// Ask.
#[command(role = anyone)]
pub async fn ask<G: Game>(task: Task<G>) {
    drop(task.ask("Well?").await);
}

pack!(
    /// Questions.
    pub questions = [ask]
);
install!(questions for Realm);

/// Armor.
#[shadowable]
pub fn armor(_realm: &Realm, _who: usize, bonus: &str) -> usize {
    bonus.len()
}

valid_shadow!(Realm);

#[derive(Clone)]
struct Skin;

#[shadow(Realm)]
impl Skin {
    fn harden(&self, next: Next<'_, armor>, realm: &Realm, who: usize, bonus: &str) -> usize {
        next(realm, who, bonus) + 1
    }
}

impl Naming for Realm {
    fn name(&self, _: usize, _: usize) -> std::borrow::Cow<'_, str> {
        "a thing".into()
    }
}

scope! {
    /// Oneself.
    #[derive(Clone, Copy, Debug)]
    pub Me("yourself", ASK = false) = |_: &Realm, who| { [who] };
}

pack!(reformed<G: Game> = [mudverb::builtin::help], roles = [staff => any(staff, admin)]);
install!(reformed for Realm, ns = "reformed");

fn main() {
    let mut realm = Realm::default();
    let _id = realm.add_shadow(0, Skin).unwrap();
    assert_eq!(armor(&realm, 0, "ab"), 3);
    Commands::load().unwrap().dispatch(&mut realm, 0, "area set fast --quiet for fun").unwrap();
    for line in ["world end place 1 2=minecraft:s -n 2", "put end:1=minecraft:stone", "near 1 2 3 look"] {
        Commands::load().unwrap().dispatch(&mut realm, 0, line).unwrap();
    }
}
