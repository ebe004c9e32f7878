//! A random world as data, so that each edition can build its own.

use fastrand::Rng;
use mudverb::{Action, prelude::*};

use crate::{
    commands::{Door, Sentry, Shrine},
    editions::Edition,
    script,
    witness::{Call, Source, enter, nest},
    world::{ADMIN, IDS, Need, PLAYERS, Stage, State, World, admin, builder, mortal},
};

/// What a shadow does with its owner's commands.
#[derive(Clone, Debug)]
pub enum Ward {
    Watch,
    Freeze,
    Forbid(&'static str),
    Run(String),
}

impl Ward {
    pub fn random(rng: &mut Rng) -> Self {
        match rng.u8(..6) {
            0 => Self::Freeze,
            1 | 2 => Self::Forbid(rng.choice(["north", "shout", "buy", "quit"]).unwrap()),
            3 => Self::Run(script::simple(rng)),
            _ => Self::Watch,
        }
    }

    pub fn consent<G: Stage>(&self, cx: &mut Cx<G>) -> Result<(), Failure> {
        enter(cx, "shadow", Source::Shadow, Need::Anyone);
        match self {
            Self::Freeze => return Err("You are frozen.".into()),
            Self::Forbid(path) if cx.path() == *path => return Err("It is forbidden.".into()),
            Self::Run(line) if cx.game.witness.depth == 0 => {
                relay(cx, Source::Shadow, Call::Run, line)
            }
            _ => {}
        }
        Ok(())
    }
}

fn relay<G: Stage>(cx: &mut Cx<G>, source: Source, call: Call, line: &str) {
    if let Err(failure) = nest(cx, source, call, line) {
        cx.reply(failure.to_string());
    }
}

/// What a run-time action does.
#[derive(Clone, Debug)]
enum Deed {
    Handle,
    Decline,
    /// Leaves the vicinity, and declines.
    Vanish,
    Relay(Call, String),
}

#[derive(Clone, Debug)]
struct Offer {
    verb: &'static str,
    flag: i32,
    need: Need,
    hidden: bool,
    guard: bool,
    takes_rest: bool,
    deed: Deed,
}

#[rustfmt::skip]
const VERBS: [(&str, i32); 16] = [
    ("", 1), ("", 1), ("", 1), ("north", 0), ("north", 0), ("look", 0), ("shout", 0), ("dig", 0),
    ("dash", -1), ("dash", 0), ("grin", -2), ("quit", 0), ("pa", 1), ("buy", 0), ("area", 0),
    ("reboot", 0),
];

impl Offer {
    fn random(rng: &mut Rng) -> Self {
        let needs = [Need::Anyone, Need::Anyone, Need::Mortal, Need::Builder, Need::Admin];
        let hidden = rng.u8(..10) == 0;
        let verbs = if hidden { &[("shazoo", -2), ("xyzzy", 0)] } else { &VERBS[..] };
        let &(verb, flag) = rng.choice(verbs).unwrap();
        let other = rng.usize(..PLAYERS);
        let call = rng.choice([Call::Run, Call::Run, Call::Force(other), Call::RunAs(other)]);
        let deed = match rng.u8(..8) {
            // A catch-all that keeps every line would leave little else to see.
            _ if verb.is_empty() && rng.u8(..4) > 0 => Deed::Decline,
            0 | 1 => Deed::Handle,
            2 | 3 => Deed::Decline,
            4 => Deed::Vanish,
            _ => Deed::Relay(call.unwrap(), script::simple(rng)),
        };
        let (guard, takes_rest) = (!hidden && rng.u8(..4) == 0, rng.u8(..4) == 0);
        Self { verb, flag, need: rng.choice(needs).unwrap(), hidden, guard, takes_rest, deed }
    }

    /// A guard's role says whom it stops, so no guard is a denied command.
    fn exists_in<E: Edition>(&self) -> bool {
        (E::HAS_STAFF || self.need != Need::Admin || self.guard) && (E::HAS_SECRETS || !self.hidden)
    }

    fn action<G: Stage>(&self, number: usize, source: Source) -> Action<G> {
        let Self { verb, need, deed, .. } = self.clone();
        let source = if self.guard { Source::Guard } else { source };
        let handler = move |cx: &mut Cx<G>| {
            enter(cx, &format!("{verb}#{number}"), source, need);
            match &deed {
                Deed::Vanish => cx.game.away[cx.this] = cx.this >= PLAYERS,
                Deed::Relay(call, line) => relay(cx, source, *call, line),
                Deed::Handle | Deed::Decline => {}
            }
            matches!(deed, Deed::Handle | Deed::Relay(..))
        };
        let action = Action::new(verb, self.flag.try_into().unwrap(), handler).unwrap();
        let action = if self.hidden { action.hidden() } else { action };
        let action = if self.guard { action.guard() } else { action };
        let action = if self.takes_rest { action.takes_rest() } else { action };
        match need {
            Need::Anyone => action,
            Need::Mortal => action.role::<mortal>(),
            Need::Builder => action.role::<builder>(),
            Need::Admin => action.role::<admin>(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    ranks: [u8; IDS],
    /// Each object's set, if its number names one, and its actions.
    objects: Vec<(u8, Vec<Offer>)>,
    socials: Vec<Offer>,
}

impl Plan {
    pub fn random(rng: &mut Rng) -> Self {
        let offers = |rng: &mut Rng| (0..rng.u8(..3)).map(|_| Offer::random(rng)).collect();
        let mut socials: Vec<_> = offers(rng);
        // Always there, so that a bare `grin` never types the hidden one.
        socials.push(Offer {
            verb: "grin",
            flag: -2,
            need: Need::Anyone,
            hidden: false,
            guard: false,
            takes_rest: rng.bool(),
            deed: Deed::Relay(Call::Run, script::simple(rng)),
        });
        Self {
            ranks: [(); IDS].map(|()| rng.u8(..=ADMIN)),
            objects: (PLAYERS..IDS).map(|_| (rng.u8(..5), offers(rng))).collect(),
            socials,
        }
    }

    pub fn build<E: Edition>(&self) -> World<E> {
        let actions = |set, offers: &[Offer], source| {
            let mut actions = Actions::default();
            match set {
                Some(0) => _ = actions.add_set::<Door>(),
                Some(1) => _ = actions.add_set::<Sentry>(),
                Some(2) => _ = actions.add_set::<Shrine>(),
                _ => {}
            }
            for (number, offer) in offers.iter().enumerate().filter(|it| it.1.exists_in::<E>()) {
                actions.add(offer.action(number, source));
            }
            actions
        };
        let objects = self.objects.iter();
        World {
            state: State { ranks: self.ranks, gold: 2, ..State::default() },
            objects: objects.map(|it| actions(Some(it.0), &it.1, Source::Object)).collect(),
            socials: actions(None, &self.socials, Source::Fallback),
            shadows: Default::default(),
        }
    }
}
