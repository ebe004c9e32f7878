//! Which one global verb a line reaches.

use crate::prelude::*;

realm!();

// Each loser has the higher priority, to show that priority counts last.
stubs! {
    go(role = anyone, priority = -5) => true;
    goto(role = anyone, flag = -1, priority = 1) => true;
    g_prefix(role = anyone, name = "g", flag = AA_SHORT, priority = 9) => true;
    got_prefix(role = anyone, name = "gota", flag = AA_NOSPACE, priority = -9) => true;
    gotaway(role = admin, flag = -5) => true;
    gotal(role = admin, flag = AA_IMM_ARGS, priority = -20) => true;

    set(role = anyone, priority = 9) => true;
    colour(role = anyone, ns = "set", flag = -1) => true;
    variable(role = anyone, ns = "set", name = "$", flag = AA_IMM_ARGS, priority = -9) => true;
    level(role = admin, ns = "set") => true;

    north(role = anyone, flag = -1, priority = 2147483647) => true;
    note(role = anyone, flag = -1) => true;
    notice(role = anyone, flag = -1, priority = -1) => true;
    noticeboard(role = anyone, flag = -1, priority = -2147483648) => true;

    shout(role = anyone, flag = -2, priority = 1) => false;
    shutdown(role = admin, flag = -2) => true;
    s_prefix(role = anyone, name = "s", flag = AA_SHORT) => true;
    title(role = anyone, ns = "set") => false;
}

#[test]
fn a_whole_verb_beats_an_abbreviation_which_beats_a_prefix() {
    let rows = [("go", "go"), ("got", "goto"), ("gox", "g_prefix"), ("gotoo", "g_prefix")];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn a_prefix_verb_typed_alone_is_a_whole_verb() {
    Realm::default().expect(ADMIN, &[("g", "g_prefix"), ("g x", "g_prefix")]);
}

#[test]
fn the_longer_prefix_verb_wins() {
    Realm::default().expect(ADMIN, &[("gotax", "got_prefix"), ("gotalx", "gotal")]);
}

#[test]
fn the_deeper_path_wins_however_loosely_it_matches() {
    let rows = [("set c red", "colour"), ("set $x 1", "variable"), ("set x", "set")];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn priority_settles_abbreviations() {
    let rows = [("n", "north"), ("not", "note"), ("noti", "notice"), ("noticeb", "noticeboard")];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn a_match_that_the_actor_may_not_use_gives_way_to_the_next_best() {
    for (line, for_admin, for_player) in [
        ("gotaw", "gotaway", "got_prefix"),
        ("gotaway", "gotaway", "got_prefix"),
        ("gotalx", "gotal", "got_prefix"),
        ("set level 3", "level", "set"),
    ] {
        Realm::default().expect(ADMIN, &[(line, for_admin)]);
        Realm::default().expect(PLAYER, &[(line, for_player)]);
    }
}

#[test]
fn a_declined_line_never_falls_through_to_another_verb() {
    let rows = [("sh", "shout Declined"), ("set title", "title Declined"), ("shu", "shutdown")];
    Realm::default().expect(ADMIN, &rows);
}
