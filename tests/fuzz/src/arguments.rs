//! Commands whose arguments take several words, give words back, or need no spaces.

use std::{net::Ipv4Addr, time::Duration};

use mudverb::prelude::*;

use crate::{
    Realm,
    types::{Heap, Item, Pos, Rule, Setting, Sky, Tag},
};

#[command(role = anyone)]
fn summon(cx: &mut Cx<Realm>, #[arg(abbrev)] _sky: Sky, at: Option<Pos>, tag: Option<Tag>) {
    assert!(
        at.is_none_or(|Pos { x, y, z }| [x, y, z.unwrap_or(0.0)].iter().all(|n| n.is_finite()))
    );
    cx.reply(tag.map(|Tag(text)| text).unwrap_or_default());
}

#[command(role = anyone)]
fn fill(_: &mut Cx<Realm>, _from: [i16; 3], _to: Option<(i16, i16)>, _with: (Item, Sky)) {}

#[command(role = anyone)]
fn rule(_: &mut Cx<Realm>, #[arg(name = "which")] rule: Rule, _value: Setting, _tags: Vec<Tag>) {
    let _ = rule;
}

/// Its values must wait for a later sibling.
#[command(role = anyone)]
fn unrule(_: &mut Cx<Realm>, _values: Vec<Setting>, rule: Rule, #[arg(named)] _tag: Option<Tag>) {
    let _ = rule;
}

#[command(role = anyone)]
fn mute(
    _: &mut Cx<Realm>,
    _who: Option<&str>,
    _time: Duration,
    #[arg(switch, short = 'q')] _quiet: bool,
    #[arg(switch, short = 'f')] _force: bool,
    #[arg(named, short = 'n', range = 1..=9)] tag: Vec<u8>,
    _reason: Option<Rest>,
) {
    assert!(tag.iter().all(|tag| (1..=9).contains(tag)));
}

#[command(role = anyone, pattern = "{names}={text}")]
fn page(cx: &mut Cx<Realm>, #[arg(sep = ',')] names: Vec<&str>, text: Rest) {
    assert!(!text.is_empty());
    cx.reply(format!("{} {text}", names.concat()));
}

#[command(role = anyone)]
fn mail(_: &mut Cx<Realm>, #[arg(sep = ',')] _items: Vec<Item>, _note: Option<Rest>) {}

#[command(role = anyone, pattern = ["{_item}:{_sky} = {_text}", "{_item} = {_text}", "{_text}"])]
fn desc(_: &mut Cx<Realm>, _item: Option<Item>, _sky: Option<Sky>, _text: Rest) {}

#[command(role = anyone, pattern = "{_from}-{_to}")]
fn span(_: &mut Cx<Realm>, _from: i32, _to: i32) {}

#[command(role = anyone, pattern = ["{_heap} to {_at} {_tag}", "{_heap}"])]
fn melt(_: &mut Cx<Realm>, _heap: Heap, _at: Option<Pos>, _tag: Option<Tag>) {}

#[command(role = anyone)]
fn pack(_: &mut Cx<Realm>, _things: Vec<&str>, _counts: Vec<u8>, _skies: Vec<Sky>, _bag: Noun) {}

#[command(role = anyone)]
fn route(_: &mut Cx<Realm>, _stops: Vec<Pos>, _speed: u8) {}

#[command(role = anyone)]
fn connect(_: &mut Cx<Realm>, #[arg(from_str)] _hosts: Vec<Ipv4Addr>, _port: Option<u16>) {}

#[command(role = anyone, ns = "team {name}")]
fn add(cx: &mut Cx<Realm>, name: &str, _item: Item) {
    cx.reply(name);
}

#[command(role = anyone, ns = "team {name}", flag = -2)]
fn tint(cx: &mut Cx<Realm>, name: String, _sky: Sky) {
    cx.reply(name);
}

#[command(role = anyone, ns = "team")]
fn list(_: &mut Cx<Realm>) {}
