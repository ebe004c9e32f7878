//! Three packs: public commands, and admins' and hidden ones placed where they could disturb those.

use mudverb::prelude::*;

use crate::{
    witness::{Call, Source, confirm, enter, nest},
    world::{Need, PLAYERS, Stage, admin, builder, mortal},
};

pub struct Door;
pub struct Sentry;
pub struct Shrine;

#[derive(FromArg)]
pub enum Magic {
    Mellon,
}

/// `function(parameters) [options] source, need => handles;`
macro_rules! commands {
    ($pack:ident: $($name:ident($($arg:ident: $type:ty),*) [$($option:tt)*]
        $source:ident, $need:ident => $handles:expr;)*) => {
        $(#[command($($option)*)]
        pub fn $name<G: Stage>(cx: &mut Cx<G>, $($arg: $type),*) -> bool {
            $(let _ = $arg;)*
            enter(cx, stringify!($name), Source::$source, Need::$need);
            $handles
        })*
        pack!(pub $pack = [$($name),*]);
    };
}

commands! { plain:
    north() [role = anyone, alias = "n"] Global, Anyone => true;
    look(_at: Option<&str>) [role = anyone, flag = -1, overload] Global, Anyone => true;
    say(_text: Rest) [role = anyone] Global, Anyone => true;
    shout(_text: Rest) [role = anyone, flag = -2] Global, Anyone => true;
    quaff() [role = anyone, flag = -1] Global, Anyone => true;
    dig(_depth: u8) [role = builder, flag = -1] Global, Builder => true;
    die() [role = mortal, flag = -1] Global, Mortal => true;
    drop_coins(_count: u8) [role = anyone, name = "drop", overload, priority = 1] Global, Anyone => true;
    drop_thing(_thing: &str) [role = anyone, name = "drop", overload] Global, Anyone => false;
    list() [role = anyone, ns = "area", flag = -1] Global, Anyone => true;
    link(_to: u8) [role = builder, ns = "area", flag = -1] Global, Builder => true;
    quit() [role = anyone, flag = -1, nomask] Nomask, Anyone => true;
    password(_new: &str) [role = anyone, flag = -3, nomask] Nomask, Anyone => true;

    door_north() [role = mortal, on = Door, name = "north"] Object, Mortal => true;
    door_look() [role = anyone, on = Door, name = "look"] Object, Anyone => false;
    door_quit() [role = anyone, on = Door, name = "quit"] Object, Anyone => true;
    pull(_times: u8) [role = anyone, on = Door, flag = -2, overload] Object, Anyone => true;
    write(_text: Rest) [role = anyone, on = Door] Object, Anyone => true;
    purge() [role = builder, on = Shrine, flag = -2] Object, Builder => true;

    block_north() [role = mortal, on = Sentry, name = "north", guard] Guard, Mortal => true;
    block_area() [role = builder, on = Sentry, name = "area", guard] Guard, Builder => true;
    block_quit() [role = anyone, on = Sentry, name = "quit", guard] Guard, Anyone => true;
    watch_drop() [role = anyone, name = "drop", guard] Guard, Anyone => false;
}

commands! { staff:
    shutdown() [role = admin, flag = -2, priority = 1] Global, Admin => true;
    quell(_why: Rest) [role = admin, flag = -1, priority = 1] Global, Admin => true;
    grind(_what: Option<&str>) [role = admin, flag = -2] Global, Admin => true;
    drop_all(_text: Rest) [role = admin, name = "drop", overload, priority = 2] Global, Admin => false;
    load() [role = admin, ns = "area", flag = -1] Global, Admin => true;
    ban(_who: &str) [role = admin, ns = "wiz"] Global, Admin => true;
    reboot(_when: Option<u8>) [role = admin, nomask] Nomask, Admin => true;
    door_say(_text: Rest) [role = admin, on = Door, name = "say", overload] Object, Admin => true;
    push() [role = admin, on = Door, flag = -2] Object, Admin => true;
    shrine_north(_text: Option<Rest>) [role = admin, on = Shrine, name = "north"] Object, Admin => false;
}

commands! { secrets:
    shazam() [role = anyone, hidden, flag = -2] Global, Anyone => true;
    quiver() [role = anyone, hidden, flag = -2] Global, Anyone => true;
    lore(_word: Magic) [role = anyone, hidden, flag = -1, priority = 1] Global, Anyone => true;
    grin(_word: Magic) [role = anyone, hidden] Global, Anyone => true;
    drop_spell(_word: Magic, _text: Rest) [role = anyone, hidden, name = "drop", overload, priority = 3] Global, Anyone => true;
    lift() [role = anyone, hidden, ns = "area", flag = -1] Global, Anyone => true;
    join() [role = builder, hidden, ns = "cult"] Global, Builder => true;
    recover(_code: &str) [role = anyone, hidden, nomask] Nomask, Anyone => true;
    open(_word: Magic) [role = anyone, hidden, on = Door, name = "say", overload, priority = 1] Object, Anyone => true;
    pulse() [role = anyone, hidden, on = Door, flag = -2] Object, Anyone => true;
    gaze(_word: Magic, _text: Rest) [role = anyone, hidden, on = Shrine, name = "look"] Object, Anyone => true;
}

#[command(role = anyone)]
pub fn force<G: Stage>(cx: &mut Cx<G>, who: usize, line: Line) -> Result<(), Failure> {
    enter(cx, "force", Source::Global, Need::Anyone);
    nest(cx, Source::Global, Call::Force(who % PLAYERS), &line)
}

#[command(role = anyone)]
pub fn pose<G: Stage>(cx: &mut Cx<G>, who: usize, line: Line) -> Result<(), Failure> {
    enter(cx, "pose", Source::Global, Need::Anyone);
    nest(cx, Source::Global, Call::RunAs(who % PLAYERS), &line)
}

#[command(role = anyone)]
pub fn attempt<G: Stage>(cx: &mut Cx<G>, line: Line) -> Result<(), Failure> {
    enter(cx, "attempt", Source::Global, Need::Anyone);
    nest(cx, Source::Global, Call::Run, &line)
}

/// Forces a line. It is `nomask`, so that nothing in the world can stop the forcer first.
#[command(role = anyone, nomask)]
pub fn compel<G: Stage>(cx: &mut Cx<G>, who: usize, line: Line) -> Result<(), Failure> {
    nest(cx, Source::Nomask, Call::Force(who % PLAYERS), &line)
}

fn can_afford<G: Stage>(game: &G, _who: usize) -> Result<(), &'static str> {
    if game.gold > 0 { Ok(()) } else { Err("You have no gold.") }
}

#[command(role = anyone, check = can_afford)]
pub async fn buy<G: Stage>(task: Task<G>) {
    task.with(|cx| cx.game.gold = cx.game.gold.saturating_sub(1)).await;
    confirm(&task, "buy", Source::Global, Need::Anyone).await;
}

#[command(role = builder)]
pub async fn edit<G: Stage>(task: Task<G>, #[arg(rest)] line: String) -> Result<(), Failure> {
    confirm(&task, "edit", Source::Global, Need::Builder).await;
    task.with(move |cx| nest(cx, Source::Global, Call::Run, &line)).await
}

#[command(role = anyone, on = Shrine)]
pub async fn pray<G: Stage>(task: Task<G>, #[arg(rest)] line: String) -> Result<(), Failure> {
    confirm(&task, "pray", Source::Object, Need::Anyone).await;
    task.with(move |cx| nest(cx, Source::Object, Call::Run, &line)).await
}

pack!(pub public = [plain, force, pose, attempt, compel, buy, edit, pray]);
