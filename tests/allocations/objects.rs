//! Objects and the fallback add no allocation to a line that succeeds.

use mudverb::{Flag, prelude::*};

use crate::realm::Realm;

struct Wand;
struct Rod;

#[command(role = anyone, on = Wand, name = "wave")]
fn wave_wand(cx: &mut Cx<Realm>, _what: &str) -> bool {
    cx.notify_fail("You wave the wand about, but that is not what you meant to wave.")
}

#[command(role = anyone, on = Rod, name = "wave")]
fn wave_rod(cx: &mut Cx<Realm>, _what: &str) {
    cx.reply("rod");
}

#[command(role = anyone, alias = "n")]
fn north(cx: &mut Cx<Realm>) {
    cx.reply("north");
}

fn holding<Set: 'static>() -> Actions<Realm> {
    let mut actions = Actions::default();
    actions.add_set::<Set>();
    actions
}

/// Actions that reply with their verb, with each flag in turn.
fn replying(verbs: impl Iterator<Item = String>, handles: bool) -> Actions<Realm> {
    let mut actions = Actions::default();
    for (verb, flag) in verbs.zip([0, 1, 2, 3, -9].into_iter().cycle()) {
        let handler = move |cx: &mut Cx<Realm>| {
            cx.reply(cx.path());
            handles
        };
        actions.add_action(verb, Flag::try_from(flag).unwrap(), handler).unwrap();
    }
    actions
}

#[test]
fn a_rod_after_a_wands_notify_fail() {
    let mut realm = Realm::default();
    realm.near = vec![holding::<Wand>(), holding::<Rod>()];
    realm.assert_lines_free(&[("wave rod", "rod"), ("n", "north")]);
}

#[test]
fn a_rod_after_a_pack_full_of_wands() {
    let mut realm = Realm::default();
    realm.near = vec![holding::<Wand>(); 19];
    realm.near.push(holding::<Rod>());
    realm.assert_lines_free(&[("wave rod", "rod")]);
}

#[test]
fn a_line_among_twenty_objects_of_five_actions() {
    let object = |object| replying((0..5).map(|verb| format!("use{object:02}-{verb}-verb")), true);
    let mut realm = Realm::default();
    realm.near = (0..20).map(object).collect();
    realm.assert_lines_free(&[
        ("north", "north"),
        ("area room dig pit", "pit"),
        ("USE19-0-VERB it", "use19-0-verb"),
        ("use07-3-verbé", "use07-3-verb"),
        ("use07-4-v", "use07-4-verb"),
        ("order use00-0-verb", "use00-0-verb"),
    ]);
}

#[test]
fn a_global_command_after_a_guard_lets_it_pass() {
    let mut realm = Realm::default();
    realm.near = vec![replying(["north".into()].into_iter(), false)];
    realm.assert_lines_free(&[("north", "northnorth"), ("N", "northnorth")]);
}

#[test]
fn a_fallback_of_five_hundred_verbs() {
    let mut realm = Realm::default();
    realm.socials = replying((0..500).map(|verb| format!("grin{verb:03}-widely")), true);
    realm.assert_lines_free(&[
        ("grin000-widely bob", "grin000-widely"),
        ("GRIN499-W", "grin499-widely"),
        ("north", "north"),
    ]);
}
