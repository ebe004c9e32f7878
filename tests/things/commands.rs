//! Scopes and commands that most tests share. Each command replies with the names of what it got.

use mudverb::prelude::*;

use crate::realm::{DOG, ROOM, Realm};

scope! {
    pub Here = |realm: &Realm, _| realm.contents(ROOM);
    pub Carried("something you carry", "You are not carrying that.") =
        |realm: &Realm, who| realm.contents(who);
}

/// In the line's `bag`, or else in the room.
pub struct Inside;

impl Scope for Inside {
    type Game = Realm;

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        words.game.contents(words.sibling::<One<Here>>("bag").map_or(ROOM, |bag| bag.id))
    }
}

role! { pub trusted = |realm: &Realm, _who| !realm.is_demoted; }

/// Replies `verb a, b / c`, with one group for each parameter.
pub fn show(cx: &mut Cx<Realm>, groups: &[&[usize]]) {
    cx.game.got.extend(groups.concat());
    let names =
        |ids: &&[usize]| Vec::from_iter(ids.iter().map(|&id| &*cx.game.things[id].name)).join(", ");
    let groups: Vec<_> = groups.iter().filter(|ids| !ids.is_empty()).map(names).collect();
    cx.reply(format!("{} {}", cx.path(), groups.join(" / ")));
}

#[command(role = trusted)]
fn zap(cx: &mut Cx<Realm>, thing: One<Here>) {
    show(cx, &[&[thing.id]]);
}

#[command(role = anyone)]
fn mark(cx: &mut Cx<Realm>, things: Many<Here>) {
    show(cx, &[&things.ids]);
}

#[command(role = anyone, pattern = ["{things}", "{things} from {bag}"])]
fn get(cx: &mut Cx<Realm>, things: Many<Inside>, bag: Option<One<Here>>) {
    things.ids.iter().for_each(|&id| cx.game.things[id].place = cx.actor);
    show(cx, &[&things.ids, bag.map(|it| it.id).as_slice()]);
}

#[command(role = anyone)]
fn drop(cx: &mut Cx<Realm>, things: Many<Carried>) {
    things.ids.iter().for_each(|&id| cx.game.things[id].place = ROOM);
    show(cx, &[&things.ids]);
}

#[command(role = anyone)]
fn wield(cx: &mut Cx<Realm>, weapon: One<Carried>) {
    show(cx, &[&[weapon.id]]);
}

#[command(role = anyone, pattern = ["{things} in {bag}", "{things} {bag}"])]
fn put(cx: &mut Cx<Realm>, things: Many<Here>, bag: One<Here>) {
    show(cx, &[&things.ids, &[bag.id]]);
}

#[command(role = anyone)]
fn give(cx: &mut Cx<Realm>, who: One<Here>, gift: One<Here>) {
    show(cx, &[&[who.id], &[gift.id]]);
}

/// Unlike `put`, it looks for its two things in different places.
#[command(role = anyone, pattern = ["{things} in|into {bag}", "{things} {bag}"])]
fn stow(cx: &mut Cx<Realm>, things: Many<Carried>, bag: One<Here>) {
    show(cx, &[&things.ids, &[bag.id]]);
}

#[command(role = anyone)]
fn hand(cx: &mut Cx<Realm>, who: One<Here>, gifts: Many<Carried>) {
    show(cx, &[&[who.id], &gifts.ids]);
}

#[command(role = anyone, ns = "order")]
fn dog(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.force(DOG, &line)
}

#[command(role = anyone)]
fn jump(cx: &mut Cx<Realm>) {
    cx.reply("jump");
}
