//! `Game::access`.

use mudverb::{Access, prelude::*};

use crate::realm::*;

fn with(grants: &[(usize, &'static str, Access)]) -> Realm {
    let grants = grants.iter().map(|&(who, path, access)| (who, path, Some(access))).collect();
    Realm { grants, ..Realm::default() }
}

#[command(role = level(31), ns = "area")]
fn reset(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
async fn ponder(task: Task<Realm>) {
    task.ask("Well?").await;
}

#[test]
fn a_grant_stands_in_for_every_role_on_the_path_of_that_one_command() {
    let mut realm = with(&[(MORTAL, "area delete", Access::Grant)]);
    assert_eq!(realm.who_can("area delete 1"), [true, false, true]);
    assert_eq!(realm.who_can("area reset"), [false, true, true]);
    assert_eq!(realm.completions(MORTAL, "area "), ["delete"]);
}

#[test]
fn a_denied_command_does_not_exist() {
    let mut realm = with(&[(ADMIN, "say", Access::Deny)]);
    assert_eq!([realm.run(ADMIN, "say hi"), realm.run(ADMIN, " SAY hi")], ["<Denied>"; 2]);
    assert_eq!(realm.completions(ADMIN, "sa"), [""; 0]);
    assert_eq!(Commands::load().unwrap().help(&realm, ADMIN, "say"), None);
}

#[test]
fn each_link_of_a_chain_is_asked() {
    let mut realm = with(&[(MORTAL, "area delete", Access::Grant), (BUILDER, "say", Access::Deny)]);
    assert_eq!(realm.who_can("force 0 area delete 1"), [true, false, true]);
    assert_eq!(realm.who_can("force 0 say hi"), [true, false, true]);
    assert_eq!(realm.who_can("force 1 say hi"), [false; 3]);
}

#[test]
fn it_sees_no_shadow_and_denies_if_it_panics() {
    let mut realm = Realm { grants: vec![(ADMIN, "say", None)], ..Realm::default() };
    realm.add_shadow(MORTAL, Disguise).unwrap();
    assert_eq!(realm.who_can("say hi"), [true, true, false]);
    assert_eq!(realm.alarms.take(), ["2 say"]);
}

#[test]
fn it_covers_actions_and_the_shells_verbs_but_opens_no_guard() {
    let mut realm = with(&[(MORTAL, "pull", Access::Grant), (MORTAL, "alias", Access::Deny)]);
    realm.room.add(Action::new("pull", AA_VERB, |_| true).unwrap().role::<admin>());
    assert_eq!(realm.who_can("pull"), [true, false, true]);
    let mut shell = Shell::new(Commands::load().unwrap(), MORTAL);
    shell.input(&mut realm, "alias x say").unwrap();
    assert_eq!(shell.aliases().count(), 0);

    let mut realm = with(&[(MORTAL, "", Access::Deny), (BUILDER, "", Access::Grant)]);
    let halt = |cx: &mut Cx<Realm>| cx.run("xyzzy").is_err();
    let is_mortal = |_: &Realm, who| who == MORTAL;
    realm.room.add(Action::new("", AA_SHORT, halt).unwrap().guard().role_if("mortal", is_mortal));
    assert_eq!([realm.run(MORTAL, "say hi"), realm.run(BUILDER, "say hi")], ["", "say(hi)"]);
}

#[test]
fn a_paused_command_ends_when_access_is_withdrawn() {
    let (mut realm, mut shell) = (Realm::default(), Shell::new(Commands::load().unwrap(), MORTAL));
    shell.input(&mut realm, "ponder").unwrap();
    realm.grants.push((MORTAL, "ponder", Some(Access::Deny)));
    shell.input(&mut realm, "yes").unwrap();
    assert_eq!(realm.screen, ["Well?", "You can no longer do that."]);
}

#[test]
fn the_permissions_table_shows_its_effect() {
    let realm = with(&[(MORTAL, "area delete", Access::Grant), (ADMIN, "say", Access::Deny)]);
    let table =
        Commands::load().unwrap().permissions(&realm, &[("mortal", MORTAL), ("admin", ADMIN)]);
    assert!(table.contains("| area delete | all(level(31), admin) | yes | yes |\n"), "{table}");
    assert!(table.contains("| say | anyone | yes | no |\n"), "{table}");
}
