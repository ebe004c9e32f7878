//! Roles and commands that are generic over their game.

use mudverb::ShellState;
use mudverb::prelude::*;

use crate::social;
use crate::town::{MODERATOR, NEWCOMER, REGULAR, Town};

struct Full;
type Realm = Town<Full>;

install!(social::everything for Realm);
install!(social::court for Realm);

role! {
    founder = |_: &Realm, who| who == NEWCOMER;
    staff = any(founder, social::moderator);
}

#[command(role = staff)]
fn reboot(_: &mut Cx<Realm>) {}

#[command(role = social::regular)]
fn apply(_: &mut Cx<Realm>) {}

#[test]
fn a_generic_role_asks_the_game() {
    assert_eq!(Realm::who_can("hug"), [true, true, true]);
    assert_eq!(Realm::who_can("karma show"), [false, true, true]);
    assert_eq!(Realm::who_can("mute bob"), [false, false, true]);
}

#[test]
fn a_game_builds_on_a_packs_roles() {
    assert_eq!(Realm::who_can("reboot"), [true, false, true]);
    assert_eq!(Realm::who_can("apply"), [false, true, false]);
}

#[test]
fn a_generic_command_has_checks_patterns_and_the_packs_own_arguments() {
    let mut realm = Realm::new();
    assert_eq!(realm.play(REGULAR, "thank moderator with 2"), "They have 101.");
    assert_eq!(realm.play(NEWCOMER, "thank moderator with 2"), "You have none to give.");
    assert!(realm.play(REGULAR, "thank nobody with 2").contains("Who?"));
    assert!(realm.play(REGULAR, "thank moderator with 6").contains("expected 1 to 5"));
}

#[test]
fn a_generic_command_has_help() {
    let help = Commands::load().unwrap().help(&Realm::new(), MODERATOR, "gag").unwrap();
    assert_eq!(help.commands[0].summary(), "Silence a player.");
    assert_eq!(help.commands[0].usage, ["mute <name>"]);
}

#[test]
fn a_generic_command_stays_a_function() {
    let mut realm = Realm::new();
    Commands::load().unwrap().with_cx(&mut realm, NEWCOMER, |cx| social::mute(cx, "Bob"));
    assert_eq!(realm.told, ["Bob is muted."]);
}

#[test]
fn a_generic_set_needs_its_object_and_its_role() {
    let mut realm = Realm::new();
    assert!(realm.play(MODERATOR, "bang").starts_with("Unknown command"));
    realm.actions.add_set::<social::Gavel>();
    assert_eq!(realm.play(MODERATOR, "bang"), "Order!");
    assert!(realm.play(REGULAR, "bang").starts_with("Unknown command"));
}

/// A moderator's shell, paused at the question of `banish bob`.
fn asked() -> (Realm, Shell<Realm>) {
    let (mut realm, mut shell) = (Realm::new(), Shell::new(Commands::load().unwrap(), MODERATOR));
    shell.input(&mut realm, "banish bob").unwrap();
    assert_eq!(shell.state(), ShellState::Asking);
    (realm, shell)
}

#[test]
fn a_generic_async_command_asks_and_resumes() {
    let (mut realm, mut shell) = asked();
    shell.input(&mut realm, "yes").unwrap();
    assert_eq!(realm.told, ["Really?", "bob is banished."]);
}

#[test]
fn a_generic_async_command_ends_when_its_role_is_lost() {
    let (mut realm, mut shell) = asked();
    realm.karma[MODERATOR] = 0;
    shell.input(&mut realm, "yes").unwrap();
    assert!(shell.last_failure().is_some());
    assert!(!realm.told.iter().any(|text| text.contains("banished")), "{:?}", realm.told);
}
