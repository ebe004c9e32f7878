//! A hidden command beside a listed one that matches the same line.

use mudverb::prelude::*;
use mudverb_tests::recorder::{ADMIN, PLAYER, admin, record};

mudverb_tests::realm!();

/// Notes that it was parsed.
struct Magic;

impl FromArg<Realm> for Magic {
    fn from_arg(word: &str, realm: &Realm, _: usize) -> Result<Self, ArgError> {
        realm.step("parse");
        if word == "mellon" { Ok(Self) } else { Err(ArgError::mismatch()) }
    }
}

mudverb_tests::stubs! {
    look(role = anyone, flag = -2) => true;
    pull(role = anyone, flag = -2) => true;
    zap(role = admin, overload) => true;
}

struct Door;

#[command(role = anyone, hidden, name = "lore", flag = -2, priority = 1)]
#[command(role = anyone, hidden, name = "loot", flag = -3, priority = -1)]
#[command(role = anyone, hidden, name = "pull", flag = -2, on = Door)]
#[command(role = admin, hidden, name = "zap", overload, priority = 1)]
fn secret(cx: &mut Cx<Realm>, _word: Magic) {
    record(cx, "secret");
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[test]
fn its_abbreviation_counts_with_a_higher_priority_or_the_same_name() {
    let mut realm = Realm::default();
    realm.object(9).add_set::<Door>();
    realm.expect(
        PLAYER,
        &[
            ("lo mellon", "secret"),
            ("lo melon", "look"),
            ("loo mellon", "look"),
            ("pu mellon", "secret"),
            ("pu melon", "pull"),
        ],
    );
}

#[test]
fn its_parser_runs_only_for_those_who_may_use_it() {
    for (who, line, summary, is_parsed) in [
        (ADMIN, "zap mellon", "secret", true),
        (PLAYER, "zap mellon", "Denied", false),
        (PLAYER, "force 2 zap mellon", "Denied", false),
        (ADMIN, "force 0 zap mellon", "Denied", false),
    ] {
        let outcome = Realm::default().play(who, line);
        let has_parsed = outcome.steps.iter().any(|step| step == "parse");
        assert_eq!((&*outcome.summary(), has_parsed), (summary, is_parsed), "{line} by {who}");
    }
}
