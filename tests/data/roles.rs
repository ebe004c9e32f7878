//! Roles with parameters.

use mudverb::prelude::*;

use crate::realm::*;

trait Nodes: Game {
    fn has(&self, who: Self::Id, node: &str) -> bool;
}

impl Nodes for Realm {
    fn has(&self, who: usize, node: &str) -> bool {
        who == MORTAL && node == "world ban"
    }
}

const TOP: u32 = 100;

role! {
    perm<G: Nodes>(node: &str) = |game: &G, who| game.has(who, node);
    between(min: u32, max: u32) = all(level(min), not(level(max + 1)));
    staff = any(level(TOP), perm("world ban"));
}

#[command(role = any(level(31), perm("world ban")))]
#[command(role = between(2, TOP), name = "build")]
#[command(role = staff, name = "kick")]
#[command(role = not(perm("world ban")), name = "grumble")]
fn ban(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
fn rank(cx: &mut Cx<Realm>) {
    let holds = cx.all_hold(|realm, who| level::allows(realm, who, 31));
    cx.reply(holds.to_string());
}

#[test]
fn they_stand_wherever_a_role_can() {
    let mut realm = Realm::default();
    assert_eq!(realm.who_can("ban"), [true; 3]);
    assert_eq!(realm.who_can("build"), [false, true, false]);
    assert_eq!(realm.who_can("kick"), [true, false, true]);
    assert_eq!(realm.who_can("grumble"), [false, true, true]);
    assert_eq!(realm.who_can("area delete 1"), [false, false, true]);
}

#[test]
fn the_table_shows_their_arguments() {
    let role = |path| {
        Commands::<Realm>::load().unwrap().iter().find(|it| it.path() == path).unwrap().role()
    };
    assert_eq!(role("ban"), r#"any(level(31), perm("world ban"))"#);
    assert_eq!(role("area delete"), "all(level(31), admin)");
}

#[test]
fn the_game_can_ask_them_with_values_of_its_own_and_no_shadow_answers() {
    let mut realm = Realm::default();
    realm.add_shadow(MORTAL, Disguise).unwrap();
    assert!(perm::allows(&realm, MORTAL, &["world", "ban"].join(" ")));
    assert_eq!([1, 2].map(|min| level::allows(&realm, MORTAL, min)), [true, false]);
    assert_eq!([realm.run(ADMIN, "rank"), realm.run(MORTAL, "force 2 rank")], ["true", "false"]);
}
