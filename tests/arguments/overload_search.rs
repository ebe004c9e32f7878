//! What ends the search among overloads.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, World, outside};

struct Search;
type Realm = World<Search>;

#[command(role = anyone, name = "drop", overload, priority = 1, pattern = "{count} coins")]
fn drop_coins(cx: &mut Cx<Realm>, #[arg(range = 1..=1000)] count: u32) {
    cx.reply(format!("coins {count}"));
}

#[command(role = anyone, name = "drop", overload, pattern = "{item}")]
fn drop_item(cx: &mut Cx<Realm>, item: &str) {
    cx.reply(format!("item {item}"));
}

fn cooled(_: &Realm, _: usize) -> Result<(), &'static str> {
    Err("Not yet.")
}

#[command(role = anyone, name = "tp", overload, priority = 1, check = cooled)]
fn to_place(_: &mut Cx<Realm>, _x: u8, _y: u8) {}

#[command(role = anyone, name = "tp", overload)]
fn to_player(cx: &mut Cx<Realm>, who: Player) {
    cx.reply(format!("{who:?}"));
}

#[command(role = anyone, name = "warp", overload, priority = 1)]
fn warp_to_place(_: &mut Cx<Realm>, _x: u8, _y: u8) {}

#[command(role = anyone, name = "warp", overload)]
fn warp_to_player(_: &mut Cx<Realm>, _who: Player) {}

#[command(role = anyone, name = "give", overload, priority = 2, pattern = "{item} to {who}")]
fn give_item(_: &mut Cx<Realm>, _item: &str, _who: Player) {}

#[command(role = anyone, name = "give", overload, priority = 1, pattern = "up")]
fn give_up(_: &mut Cx<Realm>) {}

#[command(role = not(anyone), name = "give", overload)]
fn give_level(_: &mut Cx<Realm>, _level: u8) {}

#[test]
fn an_invalid_value_ends_the_search_only_in_a_line_of_that_shape() {
    Realm::rejects(&[
        ("drop «5000» coins", outside(1, 1000), Some("count")),
        ("drop «５０００» COINS", outside(1, 1000), Some("count")),
        ("drop «1,000» coins", NotWhole, Some("count")),
    ]);
    Realm::accepts(&[
        ("drop 50 coins", "coins 50"),
        ("drop 5000 nails", "item 5000 nails"),
        ("drop 5000 coins of lead", "item 5000 coins of lead"),
        ("drop old coins", "item old coins"),
    ]);
}

#[test]
fn a_failed_check_ends_the_search_only_if_its_overload_fits_or_none_does() {
    Realm::accepts(&[("tp bob", "Player(1)")]);
    Realm::explains(&[("tp 1 2", "Not yet."), ("tp 1 2 3", "Not yet."), ("tp 1 500", "Not yet.")]);
}

#[test]
fn a_misspelt_name_is_blamed_and_not_a_missing_position() {
    Realm::rejects(&[("warp «bbo»", Mismatch, Some("who"))]);
    Realm::suggests(&[("warp bbo", &["bob"])]);
}

#[test]
fn a_bare_verb_shows_every_usable_form() {
    assert_eq!(Realm::bad_argument("give").usage, ["give <item> to <who>", "give up"]);
}
