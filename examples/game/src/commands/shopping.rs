//! The innkeeper's trade.

use mudverb::prelude::*;

use crate::args::{Creature, Ware};
use crate::roles::player;
use crate::world::{Act, Kind, Thing};
use crate::{Id, Realm};

fn is_at_a_shop(realm: &Realm, who: Id) -> Result<(), &'static str> {
    let has_seller = realm.beside(who).any(|id| realm[id].kind == Kind::Innkeeper);
    if has_seller { Ok(()) } else { Err("Nobody sells anything here. Try the tavern.") }
}

/// See what is for sale.
#[command(role = player, category = "Items", check = is_at_a_shop)]
fn list(cx: &mut Cx<Realm>) {
    let wares = cx.game.wares.iter().map(|&id| &cx.game[id]);
    let rows: String = wares.map(|it| format!("\n{:>3}  {}", it.price, it.name)).collect();
    cx.reply(format!("Prices, in coins:{rows}"));
}

/// Buy something: `buy pie`, `buy two ales`.
#[command(role = player, category = "Items", alias = "order", check = is_at_a_shop, pattern = ["{order}", "{order} from {_seller}"])]
fn buy(
    cx: &mut Cx<Realm>,
    order: Counted<Ware>,
    _seller: Option<One<Creature>>,
) -> Result<(), String> {
    let cost = u64::from(order.count) * u64::from(cx.game[order.id].price);
    let purse = cx.game.all_carried(cx.actor, Kind::Coin);
    let coins = usize::try_from(cost).ok().and_then(|cost| purse.get(..cost));
    let coins = coins.ok_or_else(|| format!("That costs {cost}, and you have {}.", purse.len()))?;
    let paid = cx.game.names(coins.iter().copied());
    coins.iter().for_each(|&coin| cx.game.destroy(coin));

    // The buyer gets the very one that they named, so that `drink it` works next.
    cx.game.sell(order.id, copy_of(&cx.game[order.id]), cx.actor);
    let more = (1..order.count).map(|_| cx.game.create(copy_of(&cx.game[order.id]), cx.actor));
    let bought = Vec::from_iter(more.chain([order.id]));
    cx.act(["buy", "buys"], &format!(" {} for {paid}.", cx.game.names(bought)));
    Ok(())
}

fn copy_of(ware: &Thing) -> Thing {
    let mut copy = Thing::default();
    (copy.name, copy.description) = (ware.name.clone(), ware.description.clone());
    (copy.kind, copy.price) = (ware.kind, ware.price);
    copy
}
