//! A game whose values are as awkward to type as they can be.

use mudverb::prelude::*;

/// They look like several words, quotes, keys, switches and pattern words, in several scripts.
pub const ITEMS: &[&str] = &[
    "sword",
    "red key",
    "red  key ring",
    "dragon's egg",
    "ship in bottle",
    "in",
    "down",
    "3 wishes",
    "e=mc2",
    "label=x",
    "--quiet",
    "--",
    "İron ßword",
    "старый меч",
    "剑",
    "🗡",
];

/// These hold quotes, and there are no escapes, so some cannot be typed in every place.
pub const QUOTED_ITEMS: &[&str] =
    &["5\"", "5\" nail", "\"hi\"", "\"open", "the \"best\" in town", "“curly” one", "a\" b” c"];

#[derive(Default)]
pub struct Shop {
    /// The items that the last handler was given.
    pub taken: Vec<&'static str>,
}

impl Game for Shop {
    type Id = usize;

    fn tell(&mut self, _to: usize, _text: &str) {}
}

struct Item(&'static str);

impl FromArg<Shop> for Item {
    fn from_arg(word: &str, _: &Shop, _: usize) -> Result<Self, ArgError> {
        let found = ITEMS.iter().chain(QUOTED_ITEMS).find(|item| **item == word);
        found.map(|item| Self(item)).ok_or(ArgError::mismatch())
    }

    fn complete(_: &str, _: &Shop, _: usize) -> Vec<String> {
        ITEMS.iter().chain(QUOTED_ITEMS).chain(&["sold out"]).map(ToString::to_string).collect()
    }
}

struct Dye;

impl FromArg<Shop> for Dye {
    const CHOICES: &[&str] = &["scarlet", "sky-blue", "sea green", "алый"];

    fn from_arg(word: &str, _: &Shop, _: usize) -> Result<Self, ArgError> {
        Self::CHOICES.contains(&word).then_some(Self).ok_or(ArgError::mismatch())
    }
}

#[derive(FromArg)]
enum Size {
    Small,
    ExtraLarge,
    Огромный,
}

fn take(cx: &mut Cx<Shop>, items: impl IntoIterator<Item = Item>) {
    cx.game.taken = items.into_iter().map(|item| item.0).collect();
}

#[command(role = anyone, alias = "взять", flag = -2)]
fn get(cx: &mut Cx<Shop>, item: Item) {
    take(cx, [item]);
}

#[command(role = anyone, name = "İnspect")]
fn inspect(cx: &mut Cx<Shop>, #[arg(rest)] item: Item) {
    take(cx, [item]);
}

#[command(role = anyone, name = "+", flag = AA_IMM_ARGS)]
fn add(cx: &mut Cx<Shop>, item: Item) {
    take(cx, [item]);
}

#[command(role = anyone, ns = "shop stock")]
fn sell(
    cx: &mut Cx<Shop>,
    items: Vec<Item>,
    #[arg(named)] label: Option<Item>,
    #[arg(switch)] _quiet: bool,
) {
    take(cx, items.into_iter().chain(label));
}

#[command(role = anyone, ns = "shop")]
fn paint(
    _: &mut Cx<Shop>,
    _size: Size,
    _dye: Option<Dye>,
    #[arg(named)] _trim_dye: Option<Dye>,
    #[arg(switch)] _dry_run: bool,
) {
}

#[command(role = anyone, pattern = ["{_count} {item} in|into {bag}", "{_count} {item} down"])]
fn put(
    cx: &mut Cx<Shop>,
    #[arg(default = 1)] _count: u8,
    item: Item,
    bag: Option<Item>,
    #[arg(switch)] _quiet: bool,
) {
    take(cx, [item].into_iter().chain(bag));
}

#[command(role = anyone, name = "use", overload, priority = 1)]
fn use_size(_: &mut Cx<Shop>, _size: Size, _gently: bool) {}

#[command(role = anyone, name = "use", overload, pattern = "{tool} на {item}")]
fn use_tool(cx: &mut Cx<Shop>, tool: Item, item: Item) {
    take(cx, [tool, item]);
}
