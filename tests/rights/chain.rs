//! A line runs on the rights of everyone who had a hand in it.

use mudverb::{FailureKind, prelude::*};

use crate::realm::*;

install!(mudverb::builtin::help for Realm);

#[command(role = admin)]
fn mute(cx: &mut Cx<Realm>, target: usize) -> Result<(), &'static str> {
    if !cx.chain().all(|who| cx.game.level(who) > cx.game.level(target)) {
        return Err("They are not below you.");
    }
    cx.reply("muted");
    Ok(())
}

/// Set a level.
#[command(role = keeper)]
fn level(cx: &mut Cx<Realm>) {
    cx.reply("level");
}

#[command(role = anyone)]
fn rights(cx: &mut Cx<Realm>) {
    let mut chain: Vec<_> = cx.chain().collect();
    chain.sort_unstable();
    chain.dedup();
    cx.reply(format!("{chain:?} {}", cx.holds::<admin>()));
}

#[command(role = anyone)]
fn ask(cx: &mut Cx<Realm>, who: usize, verb: &str) {
    let commands = cx.commands();
    let known = [
        commands.help(cx.game, who, verb).is_some(),
        commands.help(cx.game, who, "").unwrap().to_string().contains(verb),
        !commands.complete(cx.game, who, verb).is_empty(),
        !commands.complete(cx.game, who, &format!("run {verb}")).is_empty(),
    ];
    cx.reply(known.iter().filter(|&&known| known).count().to_string());
}

#[command(role = anyone)]
fn pose(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    (cx.actor, cx.this) = (KEEPER, KEEPER);
    cx.run(&line)
}

#[command(role = anyone)]
fn afresh(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.commands().dispatch(cx.game, cx.actor, &line)
}

struct Scroll;

#[command(role = anyone, on = Scroll)]
fn puppet(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.run_as(who, &line)
}

#[test]
fn forcing_a_superior_does_not_borrow_their_rank() {
    let lines = ["mute 2", "force 3 mute 2", "as 3 mute 2", "force 3 run force 3 mute 2"];
    Realm::default().check(ANN, &lines.map(|line| (line, "<Refused>")));
    Realm::default().check(KEEPER, &[("mute 2", "muted"), ("force 1 mute 2", "<Refused>")]);
}

#[test]
fn the_chain_holds_everyone_whose_rights_count() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(runs("dash"));
    realm.object(BOOTS).add_set::<Scroll>();
    realm.socials.add(runs("stroll"));
    realm.check(
        ANN,
        &[
            ("rights", "[1] true"),
            ("force 2 force 3 rights", "[1, 2, 3] true"),
            ("force 0 force 3 rights", "[0, 1, 3] false"),
            ("as 0 rights", "[1] true"),
            ("as 0 run rights", "[1] true"),
            ("as 0 force 3 rights", "[1, 3] true"),
            ("dash rights", "[1, 4] false"),
            ("puppet 3 rights", "[1, 4] false"),
            ("stroll rights", "[1] true"),
            ("pose rights", "[1] true"),
            ("force 0 afresh rights", "[0] false"),
            ("later force 3 rights", "Now?"),
            ("yes", "[1, 3] true"),
        ],
    );
}

#[test]
fn run_as_needs_only_the_chains_rights_and_gains_none() {
    Realm::default().check(ANN, &[("as 0 reboot", "reboot0"), ("as 3 level", "<Denied>")]);
    Realm::default().check(MORTAL, &[("as 3 reboot", "<Denied>"), ("pose reboot", "<Denied>")]);
}

#[test]
fn help_and_completion_answer_for_the_whole_chain() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(runs("dash"));
    realm.check(KEEPER, &[("ask 3 level", "4"), ("dash ask 3 level", "0")]);
    realm.check(ANN, &[("force 3 ask 3 level", "0"), ("as 3 ask 3 level", "0")]);
}

#[test]
fn a_forcer_reads_what_she_would_have_read_by_typing() {
    let mut realm = Realm::default();
    for line in ["help level", "help levle", "level", "levle", "level 3"] {
        let typed = realm.failure(ANN, line).to_string();
        for verb in ["force", "as"] {
            assert_eq!(realm.failure(ANN, &format!("{verb} 3 {line}")).to_string(), typed);
        }
    }
    assert!(realm.screen.is_empty());
}

#[test]
fn a_forcer_is_told_when_the_victim_lacks_her_command() {
    let mut realm = Realm::default();
    for (line, path) in [("force 0 reboot", "reboot"), ("force 0 area reset", "area reset")] {
        let failure = realm.failure(ANN, line);
        assert_eq!(failure.kind(), FailureKind::Denied);
        assert_eq!(failure.to_string(), format!("They may not use \"{path}\"."));
    }
}

#[test]
fn nobody_is_told_of_a_command_that_the_first_forcer_lacks() {
    let mut realm = Realm::default();
    let typed = realm.failure(MORTAL, "reboot").to_string();
    for line in ["force 1 force 0 reboot", "force 1 force 4 reboot", "as 1 force 4 reboot"] {
        assert_eq!(realm.failure(MORTAL, line).to_string(), typed, "{line}");
    }
}

#[test]
fn forcing_never_skips_an_objects_command() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(runs("dash"));
    realm.object(SENTRY).add(says("north", "pit", true).role::<mortal>());
    realm.object(SENTRY).add(says("look", "vision", true).role::<admin>());
    realm.check(MORTAL, &[("n", "pit")]);
    realm.check(
        ANN,
        &[
            ("force 0 north", "<Denied>"),
            ("force 0 n", "<Denied>"),
            ("force 0 run n", "<Denied>"),
            ("as 0 n", "<Denied>"),
            ("dash look", "<Denied>"),
            ("force 0 look", "look"),
        ],
    );
}

#[test]
fn forcing_never_skips_a_hidden_command_or_a_catch_all() {
    for action in [says("north", "pit", true).hidden(), says("", "jail", true)] {
        let mut realm = Realm::default();
        realm.object(SENTRY).add(action.role::<mortal>());
        realm.check(ANN, &[("force 0 north", "<Denied>"), ("force 0 n", "<Denied>")]);
    }
}

#[test]
fn a_forced_line_meets_the_victims_shadows_and_they_keep_the_chain() {
    let mut realm = Realm::default();
    let hook =
        Hook(|cx| if cx.path() == "look" { cx.run("level").map(|()| true) } else { Ok(false) });
    realm.add_shadow(KEEPER, hook).unwrap();
    realm.check(KEEPER, &[("look", "level")]);
    realm.check(ANN, &[("force 3 look", "<Denied>"), ("as 3 look", "<Denied>")]);
}

#[test]
fn a_hidden_command_that_the_line_does_not_fit_denies_no_forced_line() {
    struct Door;

    #[command(role = mortal, on = Door, name = "say", hidden)]
    fn open(_: &mut Cx<Realm>, _code: u32) {}

    let mut realm = Realm::default();
    realm.object(SENTRY).add_set::<Door>();
    realm.check(MORTAL, &[("say hi", "say(hi)")]);
    realm.check(ANN, &[("force 0 say 7", "<Denied>"), ("force 0 say hi", "say(hi)")]);
}

#[test]
fn under_run_as_the_table_shows_what_the_chain_may_use() {
    Realm::default().check(
        ANN,
        &[("as 0 ask 0 reboot", "4"), ("force 0 ask 0 reboot", "0"), ("as 0 ask 4 reboot", "0")],
    );
}
