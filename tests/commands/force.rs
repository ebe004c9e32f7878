//! Nested lines: `run`, `force`, and whose rights they have.

use crate::prelude::*;

realm!();

const OTHER_ADMIN: usize = 3;

#[command(role = anyone)]
fn run(cx: &mut Cx<Realm>, line: Rest) -> Result<(), Failure> {
    cx.run(&line)
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, other: usize, line: Rest) -> Result<(), Failure> {
    cx.force(other, &line)
}

/// Dispatches on the game's own authority.
#[command(role = anyone)]
fn host(cx: &mut Cx<Realm>, other: usize, line: Rest) -> Result<(), Failure> {
    Commands::load().unwrap().dispatch(cx.game, other, &line)
}

/// Tries to become someone else, and then runs or forces the line.
#[command(role = anyone)]
fn pose(cx: &mut Cx<Realm>, who: usize, other: Option<usize>, line: Rest) -> Result<(), Failure> {
    (cx.actor, cx.this) = (who, who);
    cx.reply("You pose.");
    match other {
        Some(other) => cx.force(other, &line),
        None => cx.run(&line),
    }
}

#[command(role = anyone, overload, priority = 1)]
fn swap(cx: &mut Cx<Realm>) -> bool {
    (cx.actor, cx.this) = (ADMIN, ADMIN);
    false
}

#[command(role = anyone)]
fn meanwhile(cx: &mut Cx<Realm>, line: Rest) -> Result<(), Failure> {
    cx.force(PLAYER, "look around")?;
    record(cx, "meanwhile");
    cx.run(&line)
}

stubs! {
    swapped(role = anyone, name = "swap", overload) => true;
    look(role = anyone) => true;
    shout(role = anyone, flag = -2) => true;
    shutdown(role = admin, flag = -2, priority = 1) => true;
    pray(role = not(immortal)) => true;
    ban(role = inherit, ns = "wiz") => true;
    quit(role = anyone, nomask, flag = -1, alias = "bye") => true;
    quaff(role = anyone, flag = -1, priority = -1) => true;
    reboot(role = admin, nomask) => true;
}

namespace!("wiz" for Realm, role = admin);

fn realm() -> Realm {
    let mut realm = Realm::default();
    realm.levels.insert(OTHER_ADMIN, 110);
    realm
}

#[test]
fn a_nested_line_acts_for_the_right_character() {
    for (line, who) in [
        ("run look", IMMORTAL),
        ("force 0 look", PLAYER),
        ("force 0 run look", PLAYER),
        ("force 0 force 2 look", ADMIN),
        ("pose 2 look", IMMORTAL),
        ("swap", IMMORTAL),
    ] {
        let outcome = realm().play(IMMORTAL, line);
        let acted: Vec<_> = outcome.calls.iter().map(|call| (call.actor, call.this)).collect();
        assert_eq!(acted, [(who, who)], "{line}");
    }
}

#[test]
fn everyone_in_the_chain_must_hold_the_role() {
    let everyone = [PLAYER, ADMIN, OTHER_ADMIN];
    for chain in (0..81).map(|number| [1, 3, 9, 27].map(|digit| everyone[number / digit % 3])) {
        let [first, second, third, fourth] = chain;
        for (line, name) in [("shutdown", "shutdown"), ("run wiz ban", "ban")] {
            let line = format!("force {second} run force {third} force {fourth} {line}");
            realm()
                .expect(first, &[(&line, if chain.contains(&PLAYER) { "Denied" } else { name })]);
        }
    }
}

#[test]
fn a_negated_role_must_hold_for_each_of_them_too() {
    realm().expect(ADMIN, &[("force 0 pray", "Denied")]);
    realm().expect(PLAYER, &[("force 2 pray", "Denied"), ("force 9 pray", "pray")]);
}

#[test]
fn a_forced_line_is_resolved_among_what_the_whole_chain_may_use() {
    realm().expect(PLAYER, &[("force 2 sh", "shout"), ("force 2 wiz", "Denied")]);
    realm().expect(ADMIN, &[("force 3 sh", "shutdown"), ("run sh", "shutdown")]);
    for line in ["shutdown", "shutdwon", "wiz", "wiz bna", "reboot"] {
        let forced = realm().play(PLAYER, &format!("force 2 {line}")).failure();
        assert_eq!(forced, realm().play(PLAYER, line).failure(), "{line}");
    }
}

#[test]
fn dispatch_starts_a_new_chain() {
    let rows = [("host 2 shutdown", "shutdown"), ("force 2 host 2 quit", "quit")];
    realm().expect(PLAYER, &rows);
}

#[test]
fn a_force_leaves_the_forcers_own_line_and_rights_as_they_were() {
    realm().expect(ADMIN, &[("meanwhile reboot", "look meanwhile reboot")]);
    let outcome = realm().play(ADMIN, "meanwhile look");
    assert_eq!(outcome.splits()[1], ("meanwhile", "meanwhile", Some("look")));
    assert_eq!(outcome.calls[1].actor, ADMIN);
}

#[test]
fn no_force_reaches_a_nomask_command() {
    for line in ["0 quit", "0 bye", "0 q", "2 quit", "0 run quit", "0 run run quit", "3 reboot"] {
        let outcome = realm().play(ADMIN, &format!("force {line}"));
        assert_eq!(outcome.summary(), "Denied", "{line}");
        assert_eq!(outcome.failure().reason(), &Reason::Unforceable, "{line}");
    }
}

#[test]
fn an_actor_can_run_their_own_nomask_command() {
    realm().expect(PLAYER, &[("quit", "quit"), ("run quit", "quit"), ("run run q", "quit")]);
}

#[test]
fn assigning_to_actor_and_this_neither_gains_nor_loses_rights() {
    realm().expect(PLAYER, &[("pose 2 shutdown", "Denied"), ("pose 2 2 shutdown", "Denied")]);
    realm().expect(ADMIN, &[("pose 0 reboot", "reboot"), ("pose 0 3 shutdown", "shutdown")]);
}

#[test]
fn assigning_to_actor_redirects_neither_replies_nor_hooks() {
    let outcome = realm().play(PLAYER, "pose 2 look");
    assert_eq!(outcome.told, [(PLAYER, "You pose.".into())]);
    assert_eq!(outcome.steps.last().unwrap(), "after pose by 0: Ok(true)");
}
