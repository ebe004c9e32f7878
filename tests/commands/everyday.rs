//! Lines as people type them, in a small but ordinary game.

use crate::prelude::*;

realm!();

stubs! {
    list(role = anyone, ns = "area") => true;
    info(role = immortal, ns = "area") => true;
    delete(role = admin, ns = "area") => true;
    ban(role = anyone, flag = AA_IMM_ARGS) => true;
    bank(role = anyone) => true;
    shout(role = anyone, flag = -2) => true;
    shutdown(role = admin, flag = -2) => true;
}

#[command(role = anyone, alias = ["эхо", "İx"])]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(&*text);
}

#[command(role = anyone)]
fn get(cx: &mut Cx<Realm>, item: &str) {
    cx.reply(item);
}

#[command(role = anyone)]
fn pay(cx: &mut Cx<Realm>, who: &str, amount: f64) {
    cx.reply(format!("{who} {amount}"));
}

#[command(role = anyone)]
fn tip(cx: &mut Cx<Realm>, who: &str, coins: u32) {
    cx.reply(format!("{who} {coins}"));
}

#[test]
fn arguments_reach_the_handler_whole() {
    for (line, reply) in [
        ("эхо hello", "hello"),
        ("ЭХО hello", "hello"),
        // Lower-casing `İ` changes its length, which must not shift the argument.
        ("İx hello", "hello"),
        ("say a  b", "a  b"),
        ("get 剑", "剑"),
        ("get dragon's", "dragon's"),
        ("get dragon’s", "dragon’s"),
        ("get \"red key\"", "red key"),
        ("pay bob 1.5", "bob 1.5"),
        ("tip bob 4294967295", "bob 4294967295"),
    ] {
        let outcome = Realm::default().play(PLAYER, line);
        assert_eq!(
            (outcome.result, outcome.told),
            (Ok(()), vec![(PLAYER, reply.into())]),
            "{line}"
        );
    }
}

#[test]
fn bad_arguments_never_reach_the_handler() {
    for line in [
        "get \"red key",
        "get red key",
        "pay bob NaN",
        "pay bob inf",
        "pay bob -inf",
        "pay bob 1e999",
        "tip bob 4294967296",
        "tip bob 99999999999999999999999999999999999999999999",
    ] {
        let outcome = Realm::default().play(PLAYER, line);
        assert_eq!(outcome.told, [], "{line}");
        assert_eq!(outcome.failure().kind(), FailureKind::BadArgument, "{line}");
    }
}

#[test]
fn a_players_lines_reach_what_they_meant() {
    Realm::default().expect(
        PLAYER,
        &[
            ("  AREA\tList\r\n", "list"),
            ("area lsit", "Unknown"),
            ("bank", "bank"),
            ("banbob", "ban"),
            ("sh", "shout"),
        ],
    );
}

#[test]
fn a_bare_namespace_lists_only_what_the_actor_may_use() {
    for (who, usable) in [
        (PLAYER, &["list"][..]),
        (IMMORTAL, &["info", "list"]),
        (ADMIN, &["delete", "info", "list"]),
    ] {
        let failure = Realm::default().play(who, "area").failure();
        let reason = Reason::Incomplete { namespace: "area".into(), children: strings(usable) };
        assert_eq!((failure.kind(), failure.reason()), (FailureKind::Incomplete, &reason));
        for child in ["delete", "info", "list"] {
            assert_eq!(failure.to_string().contains(child), usable.contains(&child), "{failure}");
        }
    }
}
