//! A third game, with things to name and commands that take time.

use std::{borrow::Cow, time::Duration};

use mudverb::prelude::*;

use crate::{Fuzzed, invariants};

const PLAYER: usize = 0;
const ROOM: usize = 1;
const BAG: usize = 2;
const GONE: usize = usize::MAX;

const LAG: Duration = Duration::from_secs(2);
const COOLDOWN: Duration = Duration::from_secs(5);

/// Each thing's name and first place. The names overlap, and hold the language's own words.
const THINGS: &[(&str, usize)] = &[
    ("Ann", GONE),
    ("the bazaar", GONE),
    ("a red bag", ROOM),
    ("a blue bag", ROOM),
    ("a gold box", ROOM),
    ("a troll", ROOM),
    ("a red troll", ROOM),
    ("a rusty sword", ROOM),
    ("a sharp sword", ROOM),
    ("a goose", ROOM),
    ("all", ROOM),
    ("an all-seeing eye", ROOM),
    ("salt and pepper", ROOM),
    ("İron ßword", ROOM),
    ("剑", ROOM),
    ("a key", BAG),
    ("a 2nd key", BAG),
    ("a gold coin", BAG),
    ("a gold coin", PLAYER),
    ("a gold coin", PLAYER),
    ("a red key", PLAYER),
    ("a red sword", PLAYER),
    ("a ship in a bottle", PLAYER),
    ("a bottle", PLAYER),
    ("a potion (lit)", PLAYER),
    ("a 5\" nail", PLAYER),
];

#[derive(Clone, Default)]
pub struct Bazaar {
    places: Vec<usize>,
    now: Duration,
    timers: Timers,
    /// The game's own account of when the player may act, and kick, again.
    rested_at: Duration,
    may_kick_at: Duration,
}

impl Bazaar {
    fn contents(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..THINGS.len()).filter(move |&id| self.places[id] == place)
    }

    /// A thing that is out of scope, or given twice, is not where it is taken from.
    fn carry(&mut self, ids: &[usize], from: usize, to: usize) {
        assert!(!ids.is_empty());
        for &id in ids {
            assert_eq!(std::mem::replace(&mut self.places[id], to), from, "{:?}", THINGS[id]);
        }
    }

    fn tire(&mut self) {
        assert!(self.now >= self.rested_at, "a command ran during lag");
        self.rested_at = self.now + LAG;
    }
}

impl Fuzzed for Bazaar {
    fn fresh() -> Self {
        Self { places: THINGS.iter().map(|&(_, place)| place).collect(), ..Self::default() }
    }

    fn pass(&mut self, time: Duration) {
        self.now += time;
    }
}

impl Game for Bazaar {
    type Id = usize;

    // Low enough for a short input to fill the queue.
    const MAX_STACKED: usize = 6;

    fn tell(&mut self, _to: usize, text: &str) {
        invariants::printable(text);
    }

    fn tell_failure(&mut self, _to: usize, failure: &Failure) {
        invariants::harmless(failure);
    }
}

impl Naming for Bazaar {
    fn name(&self, thing: usize, _viewer: usize) -> Cow<'_, str> {
        THINGS[thing].0.into()
    }

    fn keywords(&self, thing: usize, _viewer: usize) -> impl Iterator<Item = &str> {
        THINGS[thing].0.ends_with("sword").then_some("blade").into_iter()
    }

    fn plural(&self, thing: usize, _viewer: usize) -> Option<Cow<'_, str>> {
        (THINGS[thing].0 == "a goose").then_some("geese".into())
    }
}

impl Pacing for Bazaar {
    fn now(&self) -> Duration {
        self.now
    }

    fn timers(&self, who: usize) -> Option<&Timers> {
        (who == PLAYER).then_some(&self.timers)
    }

    fn timers_mut(&mut self, who: usize) -> Option<&mut Timers> {
        (who == PLAYER).then_some(&mut self.timers)
    }
}

scope! {
    Here = |bazaar: &Bazaar, _who| bazaar.contents(ROOM);
    Carried = |bazaar: &Bazaar, who| bazaar.contents(who);
}

/// In the parameter `bag`, or else on the ground.
struct Loose;

impl Scope for Loose {
    type Game = Bazaar;

    fn things(words: &Words<'_, Bazaar>) -> impl Iterator<Item = usize> {
        words.game.contents(words.sibling::<One<Here>>("bag").map_or(ROOM, |bag| bag.id))
    }
}

install!(mudverb::builtin::help for Bazaar);

#[command(role = anyone, pattern = ["{things}", "{things} from {bag}"])]
fn get(cx: &mut Cx<Bazaar>, things: Many<Loose>, bag: Option<One<Here>>) {
    cx.game.carry(&things.ids, bag.map_or(ROOM, |bag| bag.id), cx.actor);
}

#[command(role = anyone, name = "drop")]
fn put_down(cx: &mut Cx<Bazaar>, things: Many<Carried>, #[arg(switch)] _quiet: bool) {
    cx.game.carry(&things.ids, cx.actor, ROOM);
}

#[command(role = anyone, pattern = ["{things} in|into {bag}", "{things} {bag}"])]
fn put(cx: &mut Cx<Bazaar>, things: Many<Carried>, bag: One<Here>) {
    assert_eq!(cx.game.places[bag.id], ROOM);
    cx.game.carry(&things.ids, cx.actor, bag.id);
}

#[command(role = anyone)]
fn give(cx: &mut Cx<Bazaar>, who: One<Here>, gift: One<Carried>, _words: Option<Rest>) {
    cx.game.carry(&[gift.id], cx.actor, who.id);
}

#[command(role = anyone, name = "wield", overload, priority = 1)]
fn wield_slot(_: &mut Cx<Bazaar>, _slot: u8) {}

#[command(role = anyone, name = "wield", overload)]
fn wield_thing(cx: &mut Cx<Bazaar>, weapon: One<Carried>) {
    assert_eq!(cx.game.places[weapon.id], cx.actor);
}

#[command(role = anyone, lag = LAG, pattern = ["{foe}", "{foe} with {_weapon}"])]
fn bash(cx: &mut Cx<Bazaar>, foe: One<Here>, _weapon: Option<One<Carried>>) {
    cx.game.tire();
    cx.game.carry(&[foe.id], ROOM, GONE);
}

#[command(role = anyone, lag = LAG, cooldown = COOLDOWN)]
fn kick(cx: &mut Cx<Bazaar>, _foe: Option<One<Here>>) {
    cx.game.tire();
    assert!(cx.game.now >= cx.game.may_kick_at, "a command ran during its cooldown");
    cx.game.may_kick_at = cx.game.now + COOLDOWN;
}

#[command(role = anyone, lag = LAG)]
fn rest(cx: &mut Cx<Bazaar>) {
    cx.game.tire();
}

#[command(role = anyone, cooldown = COOLDOWN)]
async fn sell(
    task: Task<Bazaar>,
    things: Many<Carried>,
    #[arg(named)] _price: Option<One<Here>>,
) -> Result<(), Failure> {
    task.ask("Really?").await;
    task.with(move |cx| cx.game.carry(&things.ids, cx.actor, GONE)).await;
    Ok(())
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Bazaar>, #[arg(range = 0..=0)] who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}
