//! 750 verbs that any beginning of will reach, and one command for each kind of argument.

use mudverb::prelude::*;

use crate::common::Ledger;

#[derive(Default)]
pub struct Realm {
    pub ledger: Ledger,
    pub nearby: Vec<Actions<Realm>>,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.nearby.iter().enumerate()
    }
}

include!(concat!(env!("OUT_DIR"), "/ranked.rs"));

#[command(role = player, name = "'", flag = AA_IMM_ARGS)]
#[command(role = player, name = "сказать", alias = ["équiper", "看"])]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.game.ledger.note(1, text.len());
}

#[derive(FromArg)]
enum Sky {
    Clear,
    Cloudy,
    Rain,
    HeavySnow,
}

#[command(role = player)]
fn weather(cx: &mut Cx<Realm>, sky: Sky) {
    cx.game.ledger.note(2, sky as usize);
}

#[command(role = player, name = "tp", overload, priority = 1)]
fn to_place(cx: &mut Cx<Realm>, x: f32, y: f32) {
    cx.game.ledger.note(3, (x + y) as usize);
}

#[command(role = player, name = "tp", overload)]
fn to_player(cx: &mut Cx<Realm>, who: &str) {
    cx.game.ledger.note(4, who.len());
}

#[command(role = player, pattern = "{item} in|into {bag}")]
fn insert(cx: &mut Cx<Realm>, item: &str, bag: &str) {
    cx.game.ledger.note(5, item.len() + bag.len());
}

#[command(role = player, ns = "area")]
fn edit(
    cx: &mut Cx<Realm>,
    id: usize,
    #[arg(named)] first: usize,
    #[arg(named)] last: usize,
    #[arg(switch)] quiet: bool,
) {
    cx.game.ledger.note(6, id + first + last + usize::from(quiet));
}

#[command(role = player)]
fn onward(cx: &mut Cx<Realm>) {
    cx.game.ledger.note(7, 0);
}

#[command(role = player)]
async fn reconsider(task: Task<Realm>) {
    let answer = task.ask("Really?").await;
    task.with(move |cx| cx.game.ledger.note(8, answer.len())).await;
}

pub struct Wand;

#[command(role = player, on = Wand)]
fn zap(_: &mut Cx<Realm>, _sky: Sky) -> bool {
    false
}
