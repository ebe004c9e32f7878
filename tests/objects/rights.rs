//! Roles, hooks and nested lines in an object's actions.

use crate::prelude::*;

realm!();

struct Script;

fn obey(cx: &mut Cx<Realm>, other: Option<usize>, line: &str) -> Result<(), Failure> {
    // Posing as the visitor must not take the object out of the chain.
    cx.this = cx.actor;
    match other {
        Some(other) => cx.force(other, line),
        None => cx.run(line),
    }
}

#[command(role = anyone, on = Script)]
fn script(cx: &mut Cx<Realm>, other: Option<usize>, line: Rest) -> Result<(), Failure> {
    obey(cx, other, &line)
}

#[command(role = anyone)]
fn macro_key(cx: &mut Cx<Realm>, other: Option<usize>, line: Rest) -> Result<(), Failure> {
    obey(cx, other, &line)
}

stubs! {
    look(role = anyone) => true;
    shutdown(role = admin) => true;
    quit(role = anyone, nomask) => true;
}

role! {
    even = |_: &Realm, who| who % 2 == 0;
    broken = |_: &Realm, _who| panic!("in a role");
}

fn scripted_room(level: u32) -> Realm {
    let mut realm = Realm::default();
    realm.levels.insert(ROOM, level);
    realm.object(ROOM).add_set::<Script>();
    realm
}

#[test]
fn a_scripted_room_cannot_borrow_its_visitors_rights() {
    for line in ["script shutdown", "script 2 shutdown", "script macro_key shutdown"] {
        scripted_room(0).expect(ADMIN, &[(line, "Denied")]);
        scripted_room(110).expect(PLAYER, &[(line, "Denied")]);
        scripted_room(110).expect(ADMIN, &[(line, "shutdown")]);
    }
    scripted_room(0).expect(ADMIN, &[("script look", "look"), ("macro_key shutdown", "shutdown")]);
}

#[test]
fn a_forcer_stays_in_the_chain_of_an_objects_line() {
    scripted_room(110).expect(PLAYER, &[("macro_key 2 script shutdown", "Denied")]);
}

#[test]
fn an_objects_run_is_a_force_and_so_cannot_reach_nomask() {
    scripted_room(110)
        .expect(ADMIN, &[("script quit", "Denied"), ("script macro_key quit", "Denied")]);
}

#[test]
fn a_run_time_action_is_in_the_chain_too_even_on_the_actor() {
    for (holder, line, summary) in [
        (ROOM, "trap look", "look"),
        (ROOM, "trap shutdown", "Declined"),
        (ADMIN, "trap shutdown", "shutdown"),
        (ADMIN, "trap quit", "Declined"),
    ] {
        let mut realm = Realm::default();
        let trap = |cx: &mut Cx<Realm>| cx.run(cx.arg().unwrap()).is_ok();
        realm.object(holder).add_action("trap", AA_VERB, trap).unwrap();
        realm.expect(ADMIN, &[(line, summary)]);
    }
}

#[test]
fn an_action_needs_every_role_that_it_was_given() {
    let mut realm = Realm::default();
    realm.object(ROOM).add(action("lever", "pull", 0, true).role::<immortal>().role::<even>());
    realm.expect(ADMIN, &[("pull", "lever"), ("macro_key 0 pull", "Denied")]);
    realm.expect(IMMORTAL, &[("pull", "Denied")]);
    realm.expect(PLAYER, &[("pull", "Denied"), ("macro_key 2 pull", "Denied")]);
}

#[test]
fn a_denied_action_reads_as_if_it_were_not_there() {
    let mut realm = Realm::default();
    realm.object(ROOM).add(action("lever", "pull", 0, true).role::<admin>());
    realm.object(ROOM).add(action("eye", "look", 0, true).role::<broken>());
    realm.socials.get_or_insert_default().add(action("smite", "smite", 0, true).role::<admin>());
    let read =
        |outcome: Outcome| (outcome.steps, outcome.result.map_err(|failure| failure.to_string()));
    for line in ["pull", "pul", "look", "smite", "smit"] {
        assert_eq!(read(realm.play(PLAYER, line)), read(Realm::default().play(PLAYER, line)));
    }
    realm.expect(PLAYER, &[("smite", "Denied")]);
}

#[test]
fn actions_go_through_before_and_after() {
    let mut realm = Realm::default();
    realm.offer(ROOM, "lever", "pull", -2, true);
    let steps = ["before pull by 0", "handler lever", "after pull by 0: Ok(true)"];
    assert_eq!(realm.play(PLAYER, "pu").steps, steps);
    realm.frozen = true;
    realm.expect(PLAYER, &[("pull", "Refused")]);
}

#[test]
fn a_panic_in_an_action_ends_the_search_and_leaves_the_action_working() {
    let mut realm = Realm::default();
    realm.offer(ROOM, "eye", "look", 0, false);
    realm.panic_at = Some("handler eye");
    realm.expect(PLAYER, &[("look", "eye Panicked")]);
    realm.panic_at = None;
    realm.expect(PLAYER, &[("look", "eye look")]);
}
