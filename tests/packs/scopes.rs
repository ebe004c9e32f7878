//! `scope!` in a pack, and its constants.

use std::borrow::Cow;

use mudverb::prelude::*;

use crate::town::{NEWCOMER, Town};

trait Stalls: Naming<Id = usize> {
    fn wares(&self) -> &[String];
}

struct Market;

impl Naming for Town<Market> {
    fn name(&self, thing: usize, _: usize) -> Cow<'_, str> {
        self.wares()[thing].as_str().into()
    }
}

impl Stalls for Town<Market> {
    fn wares(&self) -> &[String] {
        static WARES: std::sync::LazyLock<[String; 2]> =
            std::sync::LazyLock::new(|| ["a red apple", "a green apple"].map(String::from));
        &*WARES
    }
}

const SOLD_OUT: &str = "Sold out.";

scope! {
    Wares<G: Stalls>("something for sale", SOLD_OUT) = |game: &G, _| 0..game.wares().len();
    First<G: Stalls>(ASK = false, NOT_FOUND = "None.") = |game: &G, _| 0..game.wares().len();
    Brief<G: Stalls>(ABBREVIATE = true) = |game: &G, _| 0..game.wares().len();
    #[cfg(any())]
    Absent = |game: &NoSuchGame, _| game.nothing();
}

#[command(role = anyone)]
fn buy<G: Stalls>(cx: &mut Cx<G>, ware: One<Wares<G>>) {
    cx.reply_with(|game, _| &game.wares()[ware.id]);
}

#[command(role = anyone)]
fn grab<G: Stalls>(cx: &mut Cx<G>, ware: One<First<G>>) {
    cx.reply_with(|game, _| &game.wares()[ware.id]);
}

#[command(role = anyone)]
fn taste<G: Stalls>(cx: &mut Cx<G>, ware: One<Brief<G>>) {
    cx.reply_with(|game, _| &game.wares()[ware.id]);
}

pack!(shopping = [buy, grab, taste]);
install!(shopping for Town<Market>);

fn play(line: &str) -> String {
    Town::<Market>::new().play(NEWCOMER, line)
}

#[test]
fn the_texts_come_in_order_or_by_name() {
    assert_eq!([play("buy pear"), play("grab pear")], [SOLD_OUT, "None."]);
    assert_eq!(<Wares<Town<Market>> as Scope>::EXPECTED, "something for sale");
}

#[test]
fn a_scope_may_allow_abbreviations() {
    assert_eq!([play("taste gre app"), play("buy gre app")], ["a green apple", SOLD_OUT]);
}

#[test]
fn a_scope_asks_unless_it_says_not_to() {
    let question = play("buy apple");
    assert!(question.contains("red apple") && question.contains("green apple"), "{question}");
    assert_eq!([play("buy green apple"), play("grab apple")], ["a green apple", "a red apple"]);
}
