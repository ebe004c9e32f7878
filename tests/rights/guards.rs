//! A guard stops its verb, however the line comes to it.

use mudverb::prelude::*;

use crate::realm::*;

struct Sentry;

#[command(role = mortal, on = Sentry, name = "north", guard)]
fn block(cx: &mut Cx<Realm>) {
    cx.reply("halt");
}

struct Warden;

#[command(role = anyone, on = Warden, name = "area", guard)]
#[command(role = anyone, on = Warden, ns = "mod", name = "hug", guard)]
#[command(role = anyone, on = Warden, name = "later", guard)]
#[command(role = anyone, on = Warden, name = "bellow", guard)]
fn ward(cx: &mut Cx<Realm>) {
    cx.reply("halt");
}

#[command(role = anyone, alias = "bellow")]
#[command(role = anyone, name = "^", flag = AA_IMM_ARGS)]
fn yell(cx: &mut Cx<Realm>, _text: Rest) {
    cx.reply("yell");
}

#[command(role = anyone)]
fn hug<G: Game>(cx: &mut Cx<G>) {
    cx.reply("hug");
}

role! { newcomer<G: Game<Id = usize>> = |_: &G, who| who == MORTAL; }

#[command(role = newcomer, name = "hug", guard)]
fn shy<G: Game<Id = usize>>(cx: &mut Cx<G>) {
    cx.reply("shy");
}

pack!(cuddles = [hug, shy]);
install!(cuddles for Realm, ns = "mod");
install!(cuddles for Realm, ns = "staff", role = admin);

struct Gate;

#[command(role = anyone, on = Gate, alias = "go", flag = -3)]
fn enter(cx: &mut Cx<Realm>) {
    cx.reply("enter");
}

fn guarded() -> Realm {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(runs("dash"));
    realm.object(SENTRY).add_set::<Sentry>();
    realm.socials.add(runs("stroll"));
    realm
}

#[test]
fn a_guard_stops_every_spelling_and_any_arguments() {
    let lines = ["north", "n", "NOR", "ｎｏｒｔｈ", "north now", "n \"open", "north --x"];
    guarded().check(MORTAL, &lines.map(|line| (line, "halt")));
}

#[test]
fn a_guard_stops_a_nested_line() {
    let lines = ["dash north", "stroll n", "run dash run n", "as 0 n", "force 0 dash n"];
    guarded().check(MORTAL, &lines.map(|line| (line, "halt")));
    guarded().check(MORTAL, &[("later n", "Now?"), ("yes", "halt")]);
}

#[test]
fn a_guards_role_is_judged_on_the_actor_alone() {
    guarded().check(
        ANN,
        &[
            ("north", "north1"),
            ("dash north", "north1"),
            ("force 0 north", "halt"),
            ("as 0 north", "halt"),
            ("force 0 force 1 north", "north1"),
        ],
    );
}

#[test]
fn a_guard_stops_a_stacked_aliased_or_shadows_line() {
    let mut realm = guarded();
    realm.add_shadow(MORTAL, Hook(|cx| Ok(cx.path() == "yell" && cx.run("n").is_ok()))).unwrap();
    realm.check(
        MORTAL,
        &[
            ("alias x n;look", "x = n;look"),
            ("look;x", "look halt look"),
            ("!", "look halt look"),
            ("yell hi", "halt"),
        ],
    );
}

#[test]
fn a_guard_stands_before_an_object_that_comes_earlier() {
    let mut realm = guarded();
    realm.object(BOOTS).add(says("north", "exit", true));
    realm.check(MORTAL, &[("north", "halt"), ("n", "halt")]);
    realm.check(ANN, &[("north", "exit"), ("force 0 n", "halt")]);
}

#[test]
fn a_guard_stands_before_an_exit_that_has_its_commands_alias() {
    let mut realm = guarded();
    realm.object(BOOTS).add(says("n", "exit", true));
    realm.check(MORTAL, &[("n", "halt")]);
}

#[test]
fn a_guard_names_a_command_by_alias_namespace_or_installed_path() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add_set::<Warden>();
    let lines = ["yell hi", "bellow", "area reset", "AREA reset now", "mod hug", "later look"];
    realm.check(ANN, &lines.map(|line| (line, "halt")));
    realm.check(ANN, &[("reboot", "reboot1"), ("staff hug", "hug")]);
}

#[test]
fn a_packs_guard_moves_with_its_pack() {
    Realm::default().check(MORTAL, &[("mod hug", "shy"), ("staff hug", "<Denied>")]);
    Realm::default().check(ANN, &[("mod hug", "hug"), ("force 0 mod hug", "shy")]);
}

#[test]
fn an_installs_role_does_not_let_run_as_past_a_packs_guard() {
    Realm::default().check(ANN, &[("as 0 staff hug", "shy")]);
}

#[test]
fn a_guard_names_an_objects_or_the_fallbacks_verb_however_it_is_spelled() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add_set::<Gate>();
    realm.socials.add_action("grin", (-2).try_into().unwrap(), |_| true).unwrap();
    for verb in ["enter", "grin", "^"] {
        realm.object(SENTRY).add(says(verb, "halt", true).guard());
    }
    let lines = ["enter", "ent", "go", "gr", "grin widely", "^hi"];
    realm.check(MORTAL, &lines.map(|line| (line, "halt")));
}

#[test]
fn a_guard_does_not_give_away_a_verb_that_is_missing_or_denied() {
    let mut realm = Realm::default();
    let lines = ["up", "upp", "reboot", "area", "area reset", "area x"];
    let before = lines.map(|line| realm.failure(MORTAL, line).to_string());
    for verb in ["up", "reboot", "area"] {
        realm.object(SENTRY).add(says(verb, "halt", true).guard());
    }
    assert_eq!(lines.map(|line| realm.failure(MORTAL, line).to_string()), before);
    let commands = Commands::<Realm>::load().unwrap();
    assert!(commands.help(&realm, MORTAL, "up").is_none());
    assert!(commands.complete(&realm, MORTAL, "up").is_empty());
}

#[test]
fn a_guard_that_lets_a_line_pass_runs_once_and_changes_no_error() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(says("north", "exit", false));
    realm.object(SENTRY).add(says("north", "nod", false).guard());
    realm.check(MORTAL, &[("n", "nod exit north0"), ("n now", "nod exit <BadArgument>")]);
}

#[test]
fn a_guard_has_no_say_in_where_a_line_splits() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add(says("", "[{}]", false).takes_rest().guard());
    realm.check(
        MORTAL,
        &[
            ("look;n", "[look] look [n] north0"),
            ("say a;b", "[say a;b] say(a;b)"),
            ("look;quit", "[look] look quit"),
            ("xyzzy", "<Unknown>"),
        ],
    );
}

#[test]
fn hooks_run_for_a_guard_and_no_shadow_can_skip_it() {
    let mut realm = guarded();
    realm.add_shadow(MORTAL, Hook(|_| Ok(true))).unwrap();
    realm.check(MORTAL, &[("north", "halt")]);
    realm.frozen = true;
    realm.check(MORTAL, &[("north", "<Refused>")]);
    assert_eq!(realm.ended, ["north true", "north <Refused>"]);
}

#[test]
fn a_guard_in_the_fallback_stands_only_where_the_fallback_is_asked() {
    let mut realm = Realm::default();
    realm.socials.add(says("", "halt", true).guard());
    realm.socials.add(says("grin", "grin", true));
    realm.check(MORTAL, &[("grin", "halt"), ("force 1 grin", "halt"), ("look", "look")]);
}

#[test]
fn a_guard_in_the_fallback_stops_a_forced_line_whose_global_command_the_chain_lacks() {
    let mut realm = Realm::default();
    realm.socials.add(says("", "halt", true).guard());
    realm.object(BOOTS).add(says("reboot", "boots", true));
    realm.check(ANN, &[("reboot", "boots")]);
    realm.check(MORTAL, &[("force 1 reboot", "halt")]);
}

#[test]
fn a_guard_cannot_borrow_its_visitors_rights() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add(runs("north").guard());
    realm.check(ANN, &[("north reboot", "<Denied>"), ("north look", "look")]);
}

#[test]
fn a_namespaces_role_does_not_let_run_as_past_a_guard() {
    namespace!("vault" for Realm, role = admin);

    #[command(role = inherit, ns = "vault")]
    fn open(cx: &mut Cx<Realm>) {
        cx.reply("open");
    }

    #[command(role = mortal, ns = "vault", name = "open", guard)]
    fn bar(cx: &mut Cx<Realm>) {
        cx.reply("halt");
    }

    Realm::default().check(ANN, &[("vault open", "open"), ("as 0 vault open", "halt")]);
}

#[test]
fn a_guard_on_an_alias_stands_before_an_exit_with_the_full_name() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(says("north", "exit", true));
    realm.object(SENTRY).add(says("n", "halt", true).guard());
    realm.check(MORTAL, &[("north", "halt"), ("nor", "halt"), ("n", "halt")]);
}

#[test]
fn a_guard_that_lets_a_line_pass_words_no_error() {
    let mut realm = Realm::default();
    let alone = realm.failure(MORTAL, "north now").to_string();
    let guard = mudverb::Action::new("north", AA_VERB, |cx: &mut Cx<Realm>| cx.notify_fail("Hm."));
    realm.object(SENTRY).add(guard.unwrap().guard());
    assert_eq!(realm.failure(MORTAL, "north now").to_string(), alone);
}

struct Wards;

macro_rules! wards {
    ($($name:ident $priority:literal)*) => {$(
        #[command(role = anyone, on = Wards, name = "north", guard, priority = $priority)]
        fn $name(cx: &mut Cx<Realm>) -> bool {
            cx.reply(stringify!($priority));
            false
        }
    )*};
}

wards!(ward1 1 ward2 2 ward3 3);

#[test]
fn an_objects_guards_come_newest_first_and_a_sets_by_priority() {
    let (mut realm, mut expected) = (Realm::default(), "north0".to_owned());
    for number in 0..40 {
        let guard = mudverb::Action::new("north", AA_VERB, move |cx: &mut Cx<Realm>| {
            cx.reply(format!("action{number}"));
            false
        });
        realm.object(SENTRY).add(guard.unwrap().guard());
        expected = format!("action{number} {expected}");
        if number == 20 {
            realm.object(SENTRY).add_set::<Wards>();
            expected = format!("3 2 1 {expected}");
        }
    }
    realm.check(MORTAL, &[("north", &expected)]);
}
