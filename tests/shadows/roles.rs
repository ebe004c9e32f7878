//! A shadow changes what the game sees, and never what a role sees.

use std::panic::{AssertUnwindSafe, catch_unwind};

use mudverb::{Action, prelude::*};

use crate::realm::*;

/// Reaches `level` through a second shadowable function.
#[shadowable]
fn rank(realm: &Realm, who: usize) -> u32 {
    level(realm, who) / 100
}

role! {
    admin = |realm: &Realm, who| level(realm, who) >= 100;
    ranked = |realm: &Realm, who| rank(realm, who) >= 1;
    mortal = not(admin);
    both = all(anyone, admin, |realm: &Realm, who| level(realm, who) >= 100);
    either = any(not(anyone), by_hand);
    // The inner role's end must not switch shadows back on for the outer one.
    nested = |realm: &Realm, who| admin::allows(realm, who) | (level(realm, who) >= 100);
    broken = |realm: &Realm, who| level(realm, who) < 1000 && explode();
    survivor = |realm: &Realm, who| {
        catch_unwind(AssertUnwindSafe(|| broken::allows(realm, who))).ok();
        level(realm, who) >= 100
    };
}

#[expect(non_camel_case_types, reason = "roles are written in lower case")]
struct by_hand {}

impl Role<Realm> for by_hand {
    fn allows(realm: &Realm, who: usize) -> bool {
        level(realm, who) >= 100
    }
}

namespace!("vault" for Realm, role = by_hand);

macro_rules! commands {
    ($($name:ident($($option:tt)*);)*) => {$(
        #[command($($option)*)]
        fn $name(cx: &mut Cx<Realm>) {
            cx.reply(level(cx.game, cx.actor).to_string());
        }
    )*};
}

commands! {
    banish(role = admin);
    crown(role = ranked);
    decree(role = both);
    exile(role = either);
    judge(role = nested);
    knight(role = by_hand);
    muster(role = all(by_hand, not(mortal)));
    outlast(role = survivor);
    open(role = inherit, ns = "vault");
    pray(role = mortal);
    crash(role = broken);
}

const ADMIN_LINES: [&str; 10] = [
    "banish",
    "crown",
    "decree",
    "exile",
    "judge",
    "knight",
    "muster",
    "outlast",
    "vault open",
    "unlock",
];

/// Makes anyone look like a beginner.
#[derive(Clone)]
struct Drain;

#[shadow(Realm)]
impl Drain {
    fn lower(&self, _: Next<level>, _: &Realm, _: usize) -> u32 {
        1
    }
}

/// Ann is a mortal and Bob an admin.
fn honest() -> Realm {
    let mut realm = Realm { levels: [1, 100, 0], ..Realm::default() };
    let unlock = Action::new("unlock", AA_VERB, |cx| {
        banish(cx);
        true
    });
    realm.room.add(unlock.unwrap().role::<by_hand>());
    realm
}

/// To the game, each looks like the other.
fn disguised() -> Realm {
    let mut realm = honest();
    realm.attach(ANN, Boost(99));
    realm.attach(BOB, Drain);
    realm
}

#[test]
fn a_shadow_neither_grants_nor_takes_a_command() {
    let mut realm = disguised();
    for line in ADMIN_LINES {
        assert_eq!(realm.play(ANN, line), "<Denied>", "{line}");
        assert_eq!(realm.play(BOB, line), "1:1", "{line}");
    }
    assert_eq!([realm.play(ANN, "pray"), realm.play(BOB, "pray")], ["0:100", "<Denied>"]);
}

#[test]
fn a_shadow_does_not_lift_anyone_in_a_chain_of_force() {
    let mut realm = disguised();
    for line in ADMIN_LINES {
        assert_eq!(realm.play(ANN, &format!("order {BOB} {line}")), "<Denied>", "{line}");
        assert_eq!(realm.play(BOB, &format!("order {ANN} {line}")), "<Denied>", "{line}");
    }
}

#[test]
fn a_declared_role_ignores_shadows_when_called_directly() {
    let realm = disguised();
    let roles = [admin::allows, ranked::allows, both::allows, either::allows, nested::allows];
    for (index, allows) in roles.into_iter().enumerate() {
        assert_eq!([allows(&realm, ANN), allows(&realm, BOB)], [false, true], "role {index}");
        assert_eq!([rank(&realm, ANN), rank(&realm, BOB)], [1, 0], "after role {index}");
    }
    assert_eq!([mortal::allows(&realm, ANN), mortal::allows(&realm, BOB)], [true, false]);
}

#[test]
fn help_completion_and_suggestions_ignore_shadows() {
    let commands = Commands::<Realm>::load().unwrap();
    let readable = |mut realm: Realm, who, line: &str| {
        let stub = &line[..line.len() - 1];
        let help = ["", line].map(|topic| commands.help(&realm, who, topic).map(|h| h.to_string()));
        let words: Vec<_> =
            commands.complete(&realm, who, stub).into_iter().map(|c| c.text).collect();
        let candidates = commands.dry_run(&realm, who, line).len();
        (help, words, candidates, realm.dispatch(who, stub))
    };
    for line in ADMIN_LINES {
        let [ann, bob] = [ANN, BOB].map(|who| readable(disguised(), who, line));
        assert_eq!((ann.1.len(), bob.1.len()), (0, 1), "completions of {line}");
        assert_eq!(ann, readable(honest(), ANN, line));
        assert_eq!(bob, readable(honest(), BOB, line));
    }
}

#[test]
fn no_shadow_runs_for_a_denied_command() {
    let mut realm = honest();
    realm.attach(ANN, Mark("m"));
    assert_eq!([realm.play(ANN, "banish"), realm.play(ANN, "pray")], ["<Denied>", "m(pray) 0:1"]);
}

#[test]
fn shadows_still_apply_after_a_role_panics() {
    let mut realm = disguised();
    assert_eq!(realm.play(ANN, "crash"), "<Denied>");
    assert_eq!(level(&realm, ANN), 100);

    catch_unwind(AssertUnwindSafe(|| broken::allows(&realm, ANN))).ok();
    assert_eq!(level(&realm, ANN), 100);
}

/// Asks a role from inside a hook on the very function that the role reads.
#[derive(Clone)]
struct Humble;

#[shadow(Realm)]
impl Humble {
    fn cap(&self, next: Next<level>, realm: &Realm, who: usize) -> u32 {
        if admin::allows(realm, who) { 0 } else { next(realm, who) + 1 }
    }
}

#[test]
fn a_hook_may_ask_a_role_and_then_go_on_through_older_shadows() {
    let mut realm = disguised();
    for (who, expected) in [(ANN, 101), (BOB, 0)] {
        realm.attach(who, Humble);
        assert_eq!(level(&realm, who), expected);
    }
}

fn seasoned(realm: &Realm, who: usize) -> Result<(), &'static str> {
    if level(realm, who) >= 100 { Ok(()) } else { Err("You are too green.") }
}

commands! { boast(role = anyone, check = seasoned); }

#[test]
fn a_check_is_game_code_and_sees_shadows() {
    let mut realm = disguised();
    assert_eq!([realm.play(ANN, "boast"), realm.play(BOB, "boast")], ["0:100", "<Refused>"]);
}
