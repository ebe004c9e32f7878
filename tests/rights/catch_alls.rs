//! A line that a catch-all declines goes on as if it were not there.

use mudverb::{Action, prelude::*};

use crate::realm::*;

fn listener() -> Action<Realm> {
    Action::new("", AA_SHORT, |_| false).unwrap()
}

#[test]
fn a_listener_changes_no_failure() {
    let lines = [
        "lok",
        "xyzzy",
        "reboot",
        "area",
        "area x",
        "account",
        "account x",
        "qu",
        "say",
        "look x",
        "",
        "grinn",
        "sulk",
        "force 1 lok",
        "force 0 reboot",
        "help lok",
    ];
    let places: [fn(&mut Realm); 4] = [
        |realm| _ = realm.object(SENTRY).add(listener()),
        |realm| _ = realm.object(SENTRY).add(listener().hidden()),
        |realm| _ = realm.object(SENTRY).add(listener().guard()),
        |realm| _ = realm.socials.add(listener()),
    ];
    for (index, place) in places.iter().enumerate() {
        for who in [MORTAL, ANN] {
            let mut realm = Realm::default();
            realm.socials.add(says("grin", "grin", true));
            realm.socials.add(says("sulk", "sulk", false));
            let read = |realm: &mut Realm| {
                lines.map(|line| {
                    let result = Commands::load().unwrap().dispatch(realm, who, line);
                    (line, result.map_err(|failure| (failure.kind(), failure.to_string())))
                })
            };
            let alone = read(&mut realm);
            place(&mut realm);
            for (heard, alone) in read(&mut realm).iter().zip(&alone) {
                assert_eq!(heard, alone, "place {index}, actor {who}");
            }
        }
    }
}

#[test]
fn a_listener_changes_nothing_in_a_shell() {
    let script = [
        ("look;n", "look north0"),
        ("lok;look", "<Unknown> <Dropped>"),
        ("say a;b", "say(a;b)"),
        ("alias x look;n", "x = look;n"),
        ("x", "look north0"),
        ("!", "look north0"),
        ("later look", "Now?"),
        ("yes", "look"),
        ("", ""),
    ];
    let mut realm = Realm::default();
    realm.check(MORTAL, &script);
    realm.object(SENTRY).add(listener());
    realm.check(MORTAL, &script);
}

#[test]
fn a_listener_in_the_fallback_loses_no_stacked_command() {
    let mut realm = Realm::default();
    realm.socials.add(says("grin", "grin", true));
    realm.socials.add(listener());
    realm.check(
        MORTAL,
        &[
            ("look;n", "look north0"),
            ("lok;look", "<Unknown> <Dropped>"),
            ("grin;look", "grin look"),
        ],
    );
}

#[test]
fn a_listener_hears_a_plain_line_once() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add(says("", "[{}]", false));
    realm.check(MORTAL, &[("look", "[look] look"), ("lok", "[lok] <Unknown>")]);
    realm.check(MORTAL, &[("say hi ;)", "[say hi ;)] say(hi ;))")]);
}

#[test]
fn a_catch_all_may_word_the_failure() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add_action("", AA_SHORT, |cx| cx.notify_fail("Pick one.")).unwrap();
    assert_eq!(realm.failure(MORTAL, "xyzzy").to_string(), "Pick one.");
}

#[test]
fn an_editor_gets_each_line_whole() {
    let mut realm = Realm::default();
    let editor = |cx: &mut Cx<Realm>| {
        cx.reply(format!("[{}]", cx.raw_line()));
        true
    };
    realm.object(BOOTS).add_action("", AA_SHORT, editor).unwrap();
    for line in ["  x = 1;", "\tlook;n", "  alias a b", " !", "", "   ", " quitter; quitting"] {
        realm.check(MORTAL, &[(&format!("{line}\r\n"), &format!("[{line}]"))]);
    }
}

#[test]
fn a_guard_for_every_command_stands_before_a_catch_all() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(says("", "menu", true));
    realm.object(SENTRY).add(says("", "halt", true).guard());
    realm.check(MORTAL, &[("xyzzy", "halt"), ("look", "halt"), ("quit", "quit")]);
}

#[test]
fn a_guard_does_not_swallow_a_stack_when_a_listener_is_near() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(listener());
    realm.object(SENTRY).add(says("north", "halt", true).guard());
    realm.check(MORTAL, &[("look;north", "look halt"), ("north now;look", "halt look")]);
}

#[test]
fn a_guard_sees_each_command_once_when_a_listener_is_near() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(listener());
    realm.object(SENTRY).add(says("say", "[{}]", false).guard());
    realm.check(MORTAL, &[("say a;b", "[say a;b] say(a;b)")]);
    realm.object(SENTRY).add(says("north", "[{}]", false).guard());
    realm.check(MORTAL, &[("n ;look", "[n] north0 look")]);
}

#[test]
fn a_shadow_does_not_swallow_a_stack_when_a_listener_is_near() {
    let mut realm = Realm::default();
    let gag = Hook(|cx| if cx.path() == "north" { Err("Stuck.".into()) } else { Ok(false) });
    realm.add_shadow(MORTAL, gag).unwrap();
    realm.object(BOOTS).add(listener());
    realm.check(MORTAL, &[("n ;look", "<Refused> look")]);
}

#[test]
fn no_catch_all_hears_an_answer() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add(says("", "[{}]", false));
    realm.check(MORTAL, &[("later quit", "[later quit] Now?"), ("hunter2", "quit")]);
}
