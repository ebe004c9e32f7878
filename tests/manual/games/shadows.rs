use mudverb::prelude::*;
use mudverb_manual::session::{Played, play};

struct Realm(Shadows<Realm>);

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        println!("{text}");
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, _id: usize) -> Option<&Shadows<Self>> {
        Some(&self.0)
    }

    fn shadows_mut(&mut self, _id: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.0)
    }
}

valid_shadow!(Realm);

#[shadowable]
fn damage(_realm: &mut Realm, _who: usize, amount: u32) -> u32 {
    amount
}

#[derive(Clone)]
struct Stoneskin;

#[shadow(Realm)]
impl Stoneskin {
    fn absorb(&self, next: Next<damage>, realm: &mut Realm, who: usize, amount: u32) -> u32 {
        next(realm, who, amount.saturating_sub(5))
    }

    fn stiff(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        if cx.path() == "dance" {
            Err("You are too stiff.".into())
        } else {
            next(cx)
        }
    }
}

#[command(role = anyone)]
fn stoneskin(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.game
        .add_shadow(cx.actor, Stoneskin)
        .map_err(Failure::fault)?;
    cx.reply("Your skin turns to stone.");
    Ok(())
}

#[command(role = anyone)]
fn stumble(cx: &mut Cx<Realm>) {
    let lost = damage(cx.game, cx.actor, 8);
    cx.reply(format!("You fall, and lose {lost} hit points."));
}

#[command(role = anyone)]
fn dance(cx: &mut Cx<Realm>) {
    cx.reply("You dance.");
}

pub fn main() -> Played {
    play(Realm(Shadows::default()), &[("ann", 0)])
}
