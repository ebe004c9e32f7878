//! Editing areas.

use mudverb::prelude::*;

use crate::roles::{admin, immortal, player};
use crate::world::Area;
use crate::{Id, Realm};

namespace!("area" for Realm, role = player, help = "An area is a named range of room numbers.");

/// The id of an area that exists.
#[derive(PartialEq)]
struct AreaId(u32);

const NO_SUCH_AREA: &str = "There is no such area. Try \"area list\".";

impl FromArg<Realm> for AreaId {
    const EXPECTED: &str = "an area's number";

    fn from_arg(word: &str, realm: &Realm, actor: Id) -> Result<Self, ArgError> {
        let id = u32::from_arg(word, realm, actor)?;
        let exists = realm.areas.by_id.contains_key(&id);
        exists.then_some(Self(id)).ok_or(ArgError::invalid(NO_SUCH_AREA))
    }

    fn complete(_typed: &str, realm: &Realm, _actor: Id) -> Vec<String> {
        realm.areas.by_id.keys().map(u32::to_string).collect()
    }
}

/// List the areas.
#[command(role = inherit, category = "Building", ns = "area")]
fn list(cx: &mut Cx<Realm>) {
    let areas = cx.game.areas.by_id.iter();
    let rows: Vec<_> = areas.map(|(id, area)| format!("{id:>3}  {}", area.name)).collect();
    cx.reply(if rows.is_empty() { "There are no areas.".into() } else { rows.join("\n") });
}

/// Describe an area.
#[command(role = immortal, category = "Building", ns = "area")]
fn info(cx: &mut Cx<Realm>, id: AreaId) {
    let Area { name, rooms } = &cx.game.areas.by_id[&id.0];
    let built = cx.game.rooms.range(rooms.clone()).count();
    let (start, end) = (rooms.start(), rooms.end());
    cx.reply(format!("Area {}, {name}: rooms {start} to {end}, {built} built.", id.0));
}

/// Create an area.
#[command(role = admin, category = "Building", ns = "area")]
fn create(cx: &mut Cx<Realm>, name: Rest) {
    let id = cx.game.areas.create(&name);
    cx.reply(format!("Created area {id}, {name}."));
}

/// Change an area's range of rooms.
#[command(role = admin, category = "Building", ns = "area")]
fn set(
    cx: &mut Cx<Realm>,
    id: AreaId,
    #[arg(named)] room_start: Option<u32>,
    #[arg(named)] room_end: Option<u32>,
) -> Result<(), &'static str> {
    let rooms = &mut cx.game.areas.by_id.get_mut(&id.0).ok_or(NO_SUCH_AREA)?.rooms;
    let wanted = room_start.unwrap_or(*rooms.start())..=room_end.unwrap_or(*rooms.end());
    if wanted.is_empty() {
        return Err("room_start must not be above room_end.");
    }
    *rooms = wanted;
    info(cx, id);
    Ok(())
}

/// Give an area another name.
#[command(role = admin, category = "Building", ns = "area {id}")]
fn rename(cx: &mut Cx<Realm>, id: AreaId, name: Rest) -> Result<(), &'static str> {
    cx.game.areas.by_id.get_mut(&id.0).ok_or(NO_SUCH_AREA)?.name = name.to_string();
    info(cx, id);
    Ok(())
}

/// Delete an area. Its rooms stay.
#[command(role = admin, category = "Building", ns = "area")]
fn delete(cx: &mut Cx<Realm>, id: AreaId) {
    cx.game.areas.by_id.remove(&id.0);
    cx.reply(format!("Deleted area {}.", id.0));
}

/// Destroy the monsters and loose items in an area. It asks first.
#[command(role = admin, category = "Building", ns = "area")]
async fn purge(task: Task<Realm>, id: AreaId) -> Result<(), &'static str> {
    let answer = task.ask(format!("Destroy everything loose in area {}? (yes/no)", id.0)).await;
    if !matches!(answer.to_lowercase().as_str(), "yes" | "y") {
        return Err("Nothing was purged.");
    }
    task.with(move |cx| {
        let area = cx.game.areas.by_id.get(&id.0).ok_or(NO_SUCH_AREA)?;
        let rooms: Vec<_> =
            cx.game.rooms.range(area.rooms.clone()).map(|(_, room)| room.id).collect();
        let count: usize = rooms.into_iter().map(|room| clear_room(cx.game, room)).sum();
        cx.reply(format!("Purged area {}. Things destroyed: {count}.", id.0));
        Ok(())
    })
    .await
}

/// A destroyed bag spills its contents, so this goes on until only players are left.
fn clear_room(realm: &mut Realm, room: Id) -> usize {
    let next = |realm: &Realm| realm.contents(room).find(|&id| !realm[id].is_player);
    let mut count = 0;
    while let Some(id) = next(realm) {
        realm.announce(id, "vanishes.");
        realm.destroy(id);
        count += 1;
    }
    count
}
