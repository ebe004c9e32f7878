//! Powers over places and people.

use mudverb::prelude::*;

use crate::args::Player;
use crate::roles::{admin, guide, immortal};
use crate::world::Room;
use crate::{Id, Realm};

/// A place on the map. The square is at 0 0.
#[derive(FromArg)]
struct Point {
    x: f32,
    y: f32,
}

impl Point {
    fn nearest_room(&self, realm: &Realm) -> Option<Id> {
        let distance = |room: &Room| (room.map[0] - self.x).hypot(room.map[1] - self.y);
        realm.rooms.values().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|room| room.id)
    }
}

/// Teleport to the room nearest a point on the map.
#[command(role = immortal, category = "Staff", name = "tp", overload)]
fn teleport_to_point(
    cx: &mut Cx<Realm>,
    /// Two numbers. The square is at 0 0.
    point: Point,
    /// Nobody sees you go.
    #[arg(switch, short = 'q')]
    quiet: bool,
) {
    teleport(cx, point.nearest_room(cx.game), quiet);
}

/// Teleport to a player.
#[command(role = guide, category = "Staff", name = "tp", overload, priority = 1)]
fn teleport_to_player(cx: &mut Cx<Realm>, who: Player, #[arg(switch, short = 'q')] quiet: bool) {
    teleport(cx, cx.game[who.0].place, quiet);
}

/// Run a command where another player is, and come back.
#[command(role = immortal, category = "Staff")]
fn at(cx: &mut Cx<Realm>, who: Player, command: Line) -> Result<(), Failure> {
    let home = cx.game[cx.actor].place;
    cx.game.move_to(cx.actor, cx.game[who.0].place);
    let result = cx.run(&command);
    cx.game.move_to(cx.actor, home);
    result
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
#[command(role = admin, category = "Staff")]
fn force(cx: &mut Cx<Realm>, who: Player, command: Line) -> Result<(), Failure> {
    cx.force(who.0, &command)?;
    cx.game.tell(who.0, &format!("{} made you do that.", cx.game[cx.actor].name));
    cx.reply("Done.");
    Ok(())
}

/// Run one of your own commands as another player, who need not have it.
#[command(role = admin, category = "Staff")]
fn possess(cx: &mut Cx<Realm>, who: Player, command: Line) -> Result<(), Failure> {
    if cx.chain().any(|admin| cx.game.level(who.0) >= cx.game.level(admin)) {
        return Err("You can only possess those below you.".into());
    }
    cx.run_as(who.0, &command)?;
    cx.reply("Done.");
    Ok(())
}
