//! Commands that say `on = Set`.

use crate::prelude::*;

realm!();

struct Wand;
struct Rod;
struct Guard;
struct Compass;

fn wave_if_named(cx: &mut Cx<Realm>, what: &str, name: &str) -> bool {
    record(cx, name);
    what == name || cx.notify_fail(format!("Wave the {name}?"))
}

#[command(role = anyone, on = Wand, name = "wave")]
fn wave_wand(cx: &mut Cx<Realm>, what: &str) -> bool {
    wave_if_named(cx, what, "wand")
}

#[command(role = anyone, on = Rod, name = "wave")]
fn wave_rod(cx: &mut Cx<Realm>, what: &str) -> bool {
    wave_if_named(cx, what, "rod")
}

fn charged(_realm: &Realm, _who: usize) -> Result<(), &'static str> {
    Err("It is spent.")
}

stubs! {
    zap(role = anyone, on = Wand, flag = -1, priority = 1) => false;
    zoom(role = anyone, on = Wand, flag = -1) => true;
    recharge(role = admin, on = Wand) => true;
    fire(role = anyone, on = Wand, check = charged) => true;
    tune(role = anyone, on = Wand, ns = "wand") => true;
    twirl(role = anyone, on = Wand, flag = -2) => true;
    twist(role = anyone, on = Wand, flag = -2) => true;

    block(role = anyone, on = Guard, name = "north") => false;
    veto(role = anyone, on = Guard, ns = "area", name = "delete") => false;
    hold(role = anyone, on = Guard, name = "quit") => true;
    scowl(role = admin, on = Guard, name = "fire") => true;

    needle(role = anyone, on = Compass, flag = -1) => true;
    nudge(role = anyone, on = Compass, flag = -1) => true;
    bearing(role = anyone, on = Compass, ns = "north") => true;

    north(role = anyone, alias = "n") => true;
    delete(role = anyone, ns = "area", flag = -3) => true;
    quit(role = anyone, nomask) => true;
    fire_bow(role = anyone, name = "fire", flag = -1) => true;
}

fn holding<Set: 'static>(id: usize) -> Realm {
    let mut realm = Realm::default();
    realm.object(id).add_set::<Set>();
    realm
}

#[test]
fn a_wand_and_a_rod_both_answer_to_wave() {
    let mut realm = holding::<Wand>(WAND);
    realm.object(ROD).add_set::<Rod>();
    realm.expect(
        PLAYER,
        &[("wave wand", "wand"), ("wave rod", "wand rod"), ("wave", "BadArgument")],
    );
    assert_eq!(realm.play(PLAYER, "wave rod").calls[1].this, ROD);
    assert_eq!(realm.play(PLAYER, "wave flag").failure().to_string(), "Wave the rod?");
}

#[test]
fn a_set_is_offered_only_by_nearby_holders() {
    for mut realm in [Realm::default(), holding::<Rod>(ROD)] {
        realm.expect(ADMIN, &[("zoom", "Unknown"), ("wand tune", "Unknown"), ("n", "north")]);
    }
}

#[test]
fn inside_a_set_commands_are_picked_like_global_ones() {
    holding::<Wand>(WAND).expect(
        PLAYER,
        &[
            ("z", "zap Declined"),
            ("ZO", "zoom"),
            ("tw", "Ambiguous"),
            ("wand tune", "tune"),
            ("wand", "Incomplete"),
            ("recharge", "Denied"),
            ("fire", "Refused"),
        ],
    );
}

#[test]
fn a_sets_tie_or_namespace_does_not_keep_a_line_from_the_global_verb() {
    holding::<Compass>(WAND)
        .expect(PLAYER, &[("n", "north"), ("north", "north"), ("north bearing", "bearing")]);
}

#[test]
fn a_set_takes_its_place_among_the_actions_by_age() {
    let mut realm = Realm::default();
    realm.offer(WAND, "old", "wave", 0, false);
    let set = realm.object(WAND).add_set::<Wand>();
    realm.object(WAND).add_set::<Rod>();
    realm.offer(WAND, "new", "wave", 0, false);
    assert_eq!(realm.object(WAND).add_set::<Wand>(), set);
    realm.expect(PLAYER, &[("wave it", "new rod wand old Declined")]);

    assert!(realm.object(WAND).remove_action(set));
    realm.expect(PLAYER, &[("wave it", "new rod old Declined"), ("zoom", "Unknown")]);
}

#[test]
fn each_holder_of_a_set_is_tried() {
    let mut realm = holding::<Wand>(WAND);
    *realm.object(ROD) = realm.object(WAND).clone();
    realm.object(ROOM).add_set::<Wand>();
    let tried: Vec<_> = realm.play(PLAYER, "zap").calls.iter().map(|call| call.this).collect();
    assert_eq!(tried, [WAND, ROD, ROOM]);
}

#[test]
fn a_sets_command_sees_whatever_reaches_the_global_command_of_its_path() {
    let mut realm = holding::<Guard>(GUARD);
    assert_eq!(realm.play(PLAYER, "n x").splits()[0], ("block", "n", Some("x")));
    assert_eq!(realm.play(PLAYER, "area del 1").splits()[0], ("veto", "del", Some("1")));
    for (line, summary) in [
        ("north", "block north"),
        ("area delete", "veto delete"),
        ("quit", "quit"),
        ("f", "fire_bow"),
    ] {
        realm.expect(PLAYER, &[(line, summary)]);
    }
    realm.expect(ADMIN, &[("f", "scowl")]);
}
