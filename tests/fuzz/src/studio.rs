//! A second game, with every option of `Syntax` on.

use mudverb::prelude::*;

use crate::{
    Fuzzed, invariants,
    types::{Item, Pos, Sky, Tag},
};

#[derive(Clone)]
pub struct Studio;

impl Fuzzed for Studio {
    fn fresh() -> Self {
        Self
    }
}

impl Game for Studio {
    type Id = usize;

    const SYNTAX: Syntax = Syntax::new()
        .separator(Some('|'))
        .single_quotes()
        .verb_switches()
        .prefix('/')
        .comment("//");

    fn tell(&mut self, _to: usize, text: &str) {
        invariants::printable(text);
    }

    fn tell_failure(&mut self, _to: usize, failure: &Failure) {
        invariants::harmless(failure);
    }
}

install!(mudverb::builtin::help for Studio);

#[command(role = anyone, alias = "'", flag = AA_IMM_ARGS)]
fn say(cx: &mut Cx<Studio>, #[arg(switch)] _quiet: bool, text: Rest) {
    cx.reply(text);
}

#[command(role = anyone, flag = -2)]
fn dig(
    cx: &mut Cx<Studio>,
    room: &str,
    #[arg(switch)] _teleport: bool,
    #[arg(switch)] _tell: bool,
    #[arg(switch, short = 'q')] _quiet: bool,
    #[arg(named)] _prize: Option<Item>,
) {
    cx.reply(room);
}

#[command(role = anyone)]
fn cast(_: &mut Cx<Studio>, _spell: Item, _targets: Vec<Noun>) {}

#[command(role = anyone, nomask)]
fn summon(_: &mut Cx<Studio>, _sky: Sky, _at: Option<Pos>, _tag: Option<Tag>) {}

#[command(role = anyone, pattern = ["{_items}={_text}", "{_items}"])]
fn page(_: &mut Cx<Studio>, #[arg(sep = ',')] _items: Vec<Item>, _text: Option<Rest>) {}

#[command(role = anyone, ns = "team {name}")]
fn add(cx: &mut Cx<Studio>, name: &str, _item: Item, #[arg(switch)] _quiet: bool) {
    cx.reply(name);
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Studio>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[command(role = anyone)]
async fn purge(task: Task<Studio>, what: Option<String>) -> Result<(), Failure> {
    let line = task.ask(what.unwrap_or_default()).await;
    task.with(move |cx| cx.run(&line)).await
}
