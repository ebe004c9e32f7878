//! The table as data, and handlers as ordinary functions.

use std::{ptr, thread};

use mudverb::CommandInfo;

use crate::prelude::*;

realm!();

struct Wand;

namespace!("area" for Realm, role = immortal);

const ABOVE_DELETE: u32 = line!();
/// Delete an area.
///
/// There is no undo.
#[command(role = admin, ns = "area", alias = ["rm", "del"], flag = -3, priority = 4, nomask)]
fn delete(cx: &mut Cx<Realm>, id: u32) -> Result<(), String> {
    cx.reply(format!("Area {id} is gone."));
    Ok(())
}

stubs! {
    zap(role = anyone, on = Wand, hidden) => true;
    look(role = any(admin, not(immortal))) => true;
}

fn commands() -> &'static Commands<Realm> {
    Commands::load().unwrap()
}

fn info(path: &str) -> &'static CommandInfo {
    commands().iter().find(|info| info.path() == path).unwrap()
}

#[test]
fn the_table_lists_this_games_commands_by_path() {
    let paths: Vec<_> = commands().iter().map(CommandInfo::path).collect();
    assert_eq!(paths, ["area delete", "look", "zap"]);
}

#[test]
fn info_gives_back_what_was_declared() {
    let delete = info("area delete");
    assert_eq!((delete.name(), delete.aliases()), ("delete", &["rm", "del"][..]));
    assert_eq!((i32::from(delete.flag()), delete.priority()), (-3, 4));
    assert_eq!((delete.is_nomask(), delete.is_hidden(), delete.set()), (true, false, None));
    assert_eq!(delete.help(), "Delete an area.\n\nThere is no undo.");
    assert_eq!(delete.usage(), ["area delete <id>"]);
    assert!(delete.role().contains("immortal") && delete.role().contains("admin"), "{delete:?}");
    assert_eq!(info("look").role(), "any(admin, not(immortal))");

    let (file, line) = delete.location();
    assert_eq!(file, file!());
    assert!([4, 5].contains(&(line - ABOVE_DELETE)), "the attribute or the function, not {line}");
}

#[test]
fn options_that_were_left_out_have_their_defaults() {
    let zap = info("zap");
    assert_eq!((zap.flag(), zap.priority(), zap.aliases(), zap.help()), (AA_VERB, 0, &[][..], ""));
    assert_eq!((zap.is_nomask(), zap.is_hidden()), (false, true));
    assert!(zap.set().is_some_and(|set| set.ends_with("Wand")), "{zap:?}");
}

#[test]
fn every_thread_shares_one_table() {
    let play = || (commands(), Realm::default().play(PLAYER, "look").summary());
    for thread in [(); 4].map(|()| thread::spawn(play)) {
        let (table, summary) = thread.join().unwrap();
        assert!(ptr::eq(table, commands()));
        assert_eq!(summary, "look");
    }
}

#[test]
fn with_cx_calls_a_handler_without_its_role_or_the_hooks() {
    let mut realm = Realm::default();
    realm.frozen = true;
    let result = commands().with_cx(&mut realm, PLAYER, |cx| {
        assert_eq!((cx.actor, cx.this), (PLAYER, PLAYER));
        assert_eq!((cx.verb(), cx.path(), cx.arg()), ("", "", None));
        assert!(ptr::eq(cx.commands(), commands()));
        delete(cx, 7)
    });
    assert_eq!(result, Ok(()));

    // A blank line runs nothing, and so collects what was recorded before it.
    let outcome = realm.play(PLAYER, "");
    assert_eq!(outcome.steps, ["tell"]);
    assert_eq!(outcome.told, [(PLAYER, "Area 7 is gone.".into())]);
}

#[test]
fn a_line_run_inside_with_cx_has_only_the_actors_rights() {
    for (who, result) in [(PLAYER, Err(FailureKind::Denied)), (ADMIN, Ok(()))] {
        let ran = commands().with_cx(&mut Realm::default(), who, |cx| cx.run("area delete 1"));
        assert_eq!(ran.map_err(|failure| failure.kind()), result);
    }
}
