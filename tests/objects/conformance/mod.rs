//! Replays what the LDMud driver did. The README here describes the recording.

use mudverb::{FailureKind, Flag, Reason};
use serde::Deserialize;

use crate::prelude::*;

realm!();

// A game needs one command. No recorded line reaches this one.
stubs! { unreached(role = anyone) => true; }

#[derive(Deserialize)]
struct Scenario {
    actions: Vec<Added>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Added {
    verb: String,
    flag: i32,
    handles: bool,
    notify_fail: Option<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Case {
    line: String,
    calls: Vec<Called>,
    handled: bool,
    message: Option<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Called {
    action: usize,
    verb: String,
    arg: Option<String>,
}

fn build(added: Vec<Added>) -> Actions<Realm> {
    let mut actions = Actions::default();
    for (index, Added { verb, flag, handles, notify_fail }) in added.into_iter().enumerate() {
        let handler = move |cx: &mut Cx<Realm>| {
            record(cx, &index.to_string());
            if let Some(text) = &notify_fail {
                cx.notify_fail(text);
            }
            handles
        };
        actions.add_action(verb, Flag::try_from(flag).unwrap(), handler).unwrap();
    }
    actions
}

fn replay(realm: &mut Realm, line: &str) -> Case {
    let Outcome { calls, result, .. } = realm.play(PLAYER, line);
    let message = result.as_ref().err().and_then(|failure| {
        let kind = if calls.is_empty() { FailureKind::Unknown } else { FailureKind::Declined };
        assert_eq!(failure.kind(), kind, "{line:?}");
        matches!(failure.reason(), Reason::Declined { message: Some(_) })
            .then(|| failure.to_string())
    });
    let called = |Call { name, verb, arg, .. }| Called { action: name.parse().unwrap(), verb, arg };
    let calls = calls.into_iter().map(called).collect();
    Case { line: line.into(), calls, handled: result.is_ok(), message }
}

fn assert_agrees(install: fn(&mut Realm, Actions<Realm>)) {
    let mut lines = 0;
    for (index, json) in include_str!("add_action.jsonl").lines().enumerate() {
        let Scenario { actions, cases } = serde_json::from_str(json).unwrap();
        let mut realm = Realm::default();
        install(&mut realm, build(actions));
        for case in cases {
            assert_eq!(replay(&mut realm, &case.line), case, "scenario {}", index + 1);
            lines += 1;
        }
    }
    assert_eq!(lines, 1411);
}

#[test]
fn an_object_does_what_ldmud_did() {
    assert_agrees(|realm, actions| *realm.object(ROOM) = actions);
}

#[test]
fn the_fallback_does_what_ldmud_did() {
    assert_agrees(|realm, actions| realm.socials = Some(actions));
}
