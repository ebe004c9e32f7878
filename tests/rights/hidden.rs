//! A hidden command changes nothing that a player reads until it is typed.

use mudverb::prelude::*;
use mudverb_tests::recorder::{PLAYER, Recorder, action};

/// Declares a game with the commands that players know of.
macro_rules! known {
    () => {
        use mudverb::prelude::*;
        use mudverb_tests::recorder::record;

        mudverb_tests::realm!();
        mudverb_tests::stubs! {
            shout(role = anyone, flag = -2) => true;
            stand(role = anyone, flag = -2) => true;
            stare(role = anyone, flag = -2) => true;
            list(role = anyone, ns = "area") => true;
        }

        #[command(role = anyone)]
        fn say(cx: &mut Cx<Realm>, _text: Rest) {
            record(cx, "say");
        }

        #[command(role = anyone, overload)]
        fn pull(cx: &mut Cx<Realm>, _lever: u8) {
            record(cx, "pull");
        }
    };
}

mod plain {
    known!();
}

mod secret {
    known!();

    #[derive(FromArg)]
    enum Magic {
        Mellon,
    }

    fn never(_: &Realm, _: usize) -> Result<(), &'static str> {
        Err("The door is asleep.")
    }

    pub struct Door;

    #[command(role = anyone, on = Door, name = "say", hidden)]
    #[command(role = anyone, on = Door, name = "shout", hidden, check = never)]
    #[command(role = anyone, name = "pull", hidden, overload, priority = 1)]
    #[command(role = anyone, name = "grin", hidden)]
    #[command(role = anyone, name = "area", hidden)]
    #[command(role = anyone, name = "utter", hidden)]
    #[command(role = anyone, name = "sho", hidden)]
    #[command(role = anyone, name = "stan", hidden, nomask)]
    #[command(role = anyone, ns = "say", name = "friend", hidden)]
    #[command(role = anyone, ns = "grin", name = "at", hidden)]
    fn open(cx: &mut Cx<Realm>, _word: Magic) {
        record(cx, "open");
    }

    #[command(role = anyone, on = Door, name = "pull", hidden, pattern = "rope saying {_text}")]
    fn ring(cx: &mut Cx<Realm>, _text: Rest) {
        record(cx, "ring");
    }

    mudverb_tests::stubs! {
        shazam(role = anyone, hidden, flag = -2) => true;
        stash(role = anyone, hidden, flag = -2) => true;
        griddle(role = anyone, hidden, flag = -2) => true;
        xyzzy(role = anyone, hidden, flag = -2) => true;
        xylem(role = anyone, hidden, flag = -2) => true;
        shoulder(role = anyone, on = Door, hidden, flag = -4) => true;
        warp(role = anyone, hidden, ns = "area") => true;
        dump(role = anyone, hidden, ns = "debug") => true;
    }
}

fn furnished<Table>() -> Recorder<Table> {
    let mut realm = Recorder::default();
    realm.socials.get_or_insert_default().add(action("social", "grin", -2, true));
    realm.socials.get_or_insert_default().add(action("bow", "bow", -2, true));
    realm
}

fn with_secrets() -> secret::Realm {
    let mut realm = furnished();
    realm.object(9).add_set::<secret::Door>();
    realm.object(9).add(action("starve", "starve", -4, true).hidden());
    realm.socials.as_mut().unwrap().add(action("bowl", "bowl", -2, true).hidden());
    realm
}

/// All that the player can read of a line, and each hook that runs for it.
fn reading<Table>(realm: &mut Recorder<Table>, line: &str) -> String {
    let commands = Commands::load().unwrap();
    let help = commands.help(realm, PLAYER, line).map(|help| help.to_string());
    let words: Vec<_> =
        commands.complete(realm, PLAYER, line).into_iter().map(|c| c.text).collect();
    let typed =
        Shell::new(commands, PLAYER).input(realm, line).map_err(|failure| failure.to_string());
    let steps = realm.play(PLAYER, "").steps;
    format!("{help:?} {words:?} {typed:?} {steps:?}")
}

#[track_caller]
fn reads_the_same(lines: &[&str]) {
    let readings = lines.iter().map(|line| {
        (line, reading(&mut with_secrets(), line), reading(&mut furnished::<plain::Table>(), line))
    });
    let wrong: Vec<_> = readings.filter(|(_, secret, plain)| secret != plain).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn its_argument_errors_and_checks_do_not_show_beside_a_known_command() {
    reads_the_same(&["say", "say melon", "say mel", "shout", "shout hi", "pull", "pull melon"]);
}

#[test]
fn it_loses_every_tie() {
    reads_the_same(&["sh", "sh hi", "st", "sta", "xy"]);
}

#[test]
fn it_is_never_listed_completed_or_suggested() {
    reads_the_same(&[
        "",
        "s",
        "shazm",
        "xyzy",
        "debug",
        "debug dum",
        "debgu",
        "area ",
        "area wrap",
    ]);
}

#[test]
fn it_keeps_no_word_from_a_namespace_or_the_fallback() {
    reads_the_same(&["area", "area x", "area list", "gr", "gri", "grin", "grin bob"]);
}

#[test]
fn it_has_no_say_in_where_a_line_that_does_not_fit_it_splits() {
    reads_the_same(&["pull 1;stand", "pull x;stand", "gr;stand", "xy;stand"]);
}

#[test]
fn it_runs_when_it_is_typed() {
    with_secrets().expect(
        PLAYER,
        &[
            ("say mellon", "open"),
            ("pull mellon", "open"),
            ("pull rope saying hi", "ring"),
            ("grin mellon", "open"),
            ("area mellon", "open"),
            ("shout mellon", "Refused"),
            ("sha", "shazam"),
            ("area warp", "warp"),
            ("debug dump", "dump"),
            ("utter", "BadArgument"),
        ],
    );
}

#[test]
fn it_is_passed_over_for_an_abbreviation_or_a_shallower_path() {
    reads_the_same(&["sho", "sho hi", "stan", "say friend", "say friend or foe", "grin at bob"]);
}

#[test]
fn an_objects_abbreviation_does_not_win_over_a_known_command() {
    reads_the_same(&["shou", "star"]);
}

#[test]
fn it_loses_a_tie_in_the_fallback() {
    reads_the_same(&["bo", "bow"]);
}

#[test]
fn a_nomask_one_that_the_line_does_not_fit_changes_no_stack() {
    reads_the_same(&["stan x;shout"]);
}

#[test]
fn a_nomask_one_that_the_line_does_not_fit_leaves_the_known_command_guarded() {
    let mut realm = with_secrets();
    realm.object(8).add(action("guard", "stand", 0, true).guard());
    realm.expect(PLAYER, &[("stand", "guard"), ("stan", "guard"), ("stan mellon", "open")]);
}

#[test]
fn it_keeps_no_word_from_a_fallback_that_catches_all_or_matches_its_start() {
    for verb in ["", "ut", "utter"] {
        let mut realm = with_secrets();
        realm.socials.as_mut().unwrap().add(action("social", verb, 1, true));
        realm.expect(PLAYER, &[("utter", "social"), ("utter mellon", "open")]);
    }
}
