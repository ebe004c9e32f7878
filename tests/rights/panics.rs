//! A fault in a role or a check fails closed, and reaches the host.

use std::{error::Error, fmt};

use mudverb::{FailureKind, prelude::*};

use crate::realm::*;

fn offline(_: &Realm, _: usize) -> Result<(), Failure> {
    Err(Failure::fault(fmt::Error))
}

fn explosive(_: &Realm, _: usize) -> Result<(), &'static str> {
    explode()
}

#[command(role = anyone, check = offline)]
#[command(role = anyone, name = "defuse", check = explosive)]
#[command(role = broken, name = "fizzle")]
#[command(role = not(broken), name = "sputter")]
#[command(role = all(anyone, not(any(admin, broken))), name = "splutter")]
#[command(role = inherit, ns = "ruin", name = "dig")]
fn bank(cx: &mut Cx<Realm>) {
    cx.reply("ran");
}

namespace!("ruin" for Realm, role = broken);

#[command(role = anyone)]
fn probe(cx: &mut Cx<Realm>) {
    cx.reply(cx.holds::<broken>().to_string());
}

struct Teller;

#[command(role = anyone, on = Teller, name = "look", guard, check = offline)]
#[command(role = not(broken), on = Teller, name = "north", guard)]
fn queue(cx: &mut Cx<Realm>) {
    cx.reply("halt");
}

#[test]
fn a_checks_fault_keeps_its_kind_and_source() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add_set::<Teller>();
    for line in ["bank", "bank now", "run bank", "force 1 bank", "look"] {
        let failure = realm.failure(MORTAL, line);
        assert_eq!(failure.kind(), FailureKind::Error, "{line}");
        assert!(failure.source().unwrap().is::<fmt::Error>(), "{line}");
    }
}

#[test]
fn a_check_that_panics_fails_only_its_command() {
    Realm::default().check(MORTAL, &[("defuse", "<Panicked>"), ("look", "look")]);
}

#[test]
fn a_role_that_panics_denies_and_tells_the_host() {
    for line in ["fizzle", "sputter", "splutter", "ruin dig", "force 1 fizzle", "as 1 fizzle"] {
        let mut realm = Realm::default();
        let failure = realm.failure(MORTAL, line);
        assert_eq!(failure.kind(), FailureKind::Denied, "{line}");
        assert!(failure.to_string().starts_with("Unknown command"), "{line}");
        assert!(failure.source().expect(line).to_string().contains("boom"), "{line}");
        assert!(!realm.alarms.take().is_empty(), "{line}");
    }
}

#[test]
fn the_search_goes_on_past_a_role_that_panics() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(says("look", "vision", true).role::<broken>());
    realm.check(MORTAL, &[("look", "look")]);
    assert!(realm.alarms.take().contains(&"0 boom".into()));
}

#[test]
fn one_roles_panic_is_not_the_source_of_another_denial() {
    let mut realm = Realm::default();
    realm.failure(MORTAL, "fizzle");
    assert!(realm.failure(MORTAL, "reboot").source().is_none());
}

#[test]
fn holds_is_false_for_a_role_that_panics() {
    let mut realm = Realm::default();
    realm.check(MORTAL, &[("probe", "false")]);
    assert_eq!(realm.alarms.take(), ["0 boom"]);
}

#[test]
fn a_guard_whose_role_panics_stops_everyone() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add_set::<Teller>();
    realm.object(SENTRY).add(says("say", "hush", true).role::<broken>().guard());
    realm.check(ANN, &[("north", "halt"), ("force 0 n", "halt"), ("say hi", "hush")]);
    assert!(!realm.alarms.take().is_empty());
}

#[test]
fn shadows_work_again_after_a_role_has_panicked() {
    let mut realm = Realm::default();
    realm.add_shadow(MORTAL, Glass).unwrap();
    realm.failure(MORTAL, "fizzle");
    assert_eq!(hurt(&mut realm, MORTAL, 0), 1);
}
