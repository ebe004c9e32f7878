//! Powers over places and people.

use mudverb::prelude::*;

use crate::args::Player;
use crate::roles::{admin, guide, immortal};
use crate::world::Room;
use crate::{Id, Realm};

/// Teleport to the room nearest a point on the map. The square is at 0 0.
#[command(role = immortal, name = "tp", overload)]
fn teleport_to_point(cx: &mut Cx<Realm>, x: f32, y: f32, #[arg(switch)] quiet: bool) {
    let distance = |room: &Room| (room.map[0] - x).hypot(room.map[1] - y);
    let nearest = cx.game.rooms.values().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    teleport(cx, nearest.map(|room| room.id), quiet);
}

/// Teleport to a player.
#[command(role = guide, name = "tp", overload, priority = 1)]
fn teleport_to_player(cx: &mut Cx<Realm>, who: Player, #[arg(switch)] quiet: bool) {
    teleport(cx, cx.game[who.0].place, quiet);
}

fn teleport(cx: &mut Cx<Realm>, room: Option<Id>, quiet: bool) {
    let room = room.unwrap_or(cx.game.start_room());
    if quiet {
        cx.game.move_to(cx.actor, Some(room));
        cx.game.show_room(cx.actor);
    } else {
        cx.game.travel(cx.actor, room, "vanishes.");
    }
}

/// Make a player run a command that you may both use.
#[command(role = admin)]
fn force(cx: &mut Cx<Realm>, who: Player, command: Rest) -> Result<(), Failure> {
    cx.force(who.0, &command)?;
    cx.game.tell(who.0, &format!("{} made you do that.", cx.game[cx.actor].name));
    cx.reply("Done.");
    Ok(())
}
