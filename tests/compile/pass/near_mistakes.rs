//! Correct programs that look like one of the mistakes.

#![deny(warnings)]

use std::ops::Deref;

use mudverb::prelude::*;

/// Its parameter is higher-ranked, which makes rustc treat a bound on it differently.
struct Mud<Sink: 'static> {
    world: World,
    room: Actions<Self>,
    shadows: Shadows<Self>,
    sink: Option<Sink>,
}

type Realm = Mud<fn(&str)>;
type Space = Mud<()>;

struct World;

impl<Sink> Deref for Mud<Sink> {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl<Sink> Game for Mud<Sink> {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}

    fn vicinity(&self, actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        std::iter::once((actor, &self.room))
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

fn admin(_: &Realm, who: usize) -> bool {
    who == 0
}

fn second<A, B>(_: A, b: B) -> B {
    b
}

role! {
    admin = |realm: &Realm, who| admin(realm, who) && realm.sink.is_none();
    local = |realm: &Realm, who| {
        let test = |_: &Realm, who| who == 0;
        test(realm, who)
    };
    generic = any(|realm: &Realm, who| second::<&Realm, bool>(realm, who == 0), admin);
    given(test: fn(&Realm, usize) -> bool) = |realm: &Realm, who| test(realm, who);
}

#[allow(non_snake_case)]
mod Ranks {
    mudverb::role! { pub Admin = |_: &super::Realm, who| who == 0; }
}

fn coerced(_: &World, _: usize) -> Result<(), &str> {
    Ok(())
}

fn any_game<G: Game>(_: &G, _: G::Id) -> Result<(), String> {
    Ok(())
}

struct Wand;
struct Rod;

macro_rules! looks {
    ($($(#[$attribute:meta])* $name:ident: $game:ty, ($($option:tt)*);)*) => {$(
        $(#[$attribute])*
        #[command(role = anyone, name = "look", $($option)*)]
        fn $name(_: &mut Cx<$game>) -> bool {
            true
        }
    )*};
}

looks! {
    #[cfg(not(unix))] elsewhere: Realm, ();
    #[cfg(unix)] here: Realm, ();
    other_game: Space, ();
    guard: Realm, (guard, on = Rod);
    wand: Realm, (on = Wand);
    rod: Realm, (on = Rod);
    inside: Realm, (ns = "area");
    deeper: Realm, (ns = "area room", overload);
    higher: Realm, (ns = "area room", overload, priority = 1);
    lower: Realm, (ns = "area room", overload, priority = -1);
}

#[command(role = anyone, name = "look")]
fn packed<G: Game>(_: &mut Cx<G>) {}

install!(packed for Realm, ns = "pack");

const MOST: u64 = 1 << 40;

#[command(role = all(local, generic, Ranks::Admin, given(self::admin)), check = [coerced, any_game])]
#[allow(clippy::too_many_arguments)]
fn many(
    _: &mut Cx<Realm>,
    #[arg(range = 5..=5)] a: u8,
    #[arg(named, default = MOST, range = 0..=MOST)] b: u64,
    #[arg(named, default = -1.0, range = -1.0..1.0)] c: f32,
    #[arg(switch)] d: bool,
    e: &str,
    f: Option<u8>,
    g: Rest,
) {
    assert_eq!((a, b, c, d, e, f, &*g), (5, MOST, -1.0, true, "e", None, "g h"));
}

#[shadowable]
fn armor(_: &Realm, _: usize) -> u32 {
    10
}

valid_shadow!(Realm);

#[derive(Clone)]
struct Skin;

#[shadow(Realm)]
impl Skin {
    const BONUS: fn() -> u32 = || { 1 };

    fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
        #![allow(unused_parens)]
        (next(realm, who) + Self::BONUS())
    }
}

fn main() {
    let mut realm = Mud { world: World, room: Actions::default(), shadows: Shadows::default(), sink: None };
    realm.add_shadow(0, Skin).unwrap();
    assert_eq!(armor(&realm, 0), 11);
    for line in ["look", "area look", "area room look", "pack look", "many 5 --d e g h"] {
        Commands::load().unwrap().dispatch(&mut realm, 0, line).unwrap();
    }
    Commands::<Space>::load().unwrap();
}
