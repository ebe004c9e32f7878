//! What Tab offers.

use mudverb::prelude::*;

use crate::town::{ADMIN, PLAYER, Town, table};

#[track_caller]
fn assert_offers(who: usize, rows: &[(&str, &[&str])]) {
    for (line, expected) in rows {
        assert_eq!(Town::new().completions(who, line), *expected, "{line:?}");
    }
}

#[test]
fn verbs_come_from_the_table_objects_and_the_fallback_sorted_and_once_each() {
    let all = ["area", "grin", "help", "inventory", "north", "put", "wail", "warp", "wave"];
    assert_offers(PLAYER, &[("", &all), ("  WA", &all[6..]), ("north", &["north"]), ("q", &[])]);
}

#[test]
fn an_objects_verbs_go_with_the_object() {
    let mut town = Town::new();
    town.nearby.clear();
    assert_eq!(town.completions(PLAYER, "wa"), ["wail", "warp"]);
    assert_eq!(town.completions(PLAYER, "wave c"), [""; 0]);
}

#[test]
fn verbs_and_subcommands_depend_on_the_role() {
    assert_offers(PLAYER, &[("area ", &["list"]), ("area room ", &[]), ("u", &[]), ("di", &[])]);
    assert_offers(
        ADMIN,
        &[
            ("area ", &["list", "room", "set"]),
            ("AREA\tRoom  ", &["dig"]),
            ("warp s", &["set"]),
            ("u", &["unban"]),
            ("di", &["dismiss"]),
        ],
    );
}

#[test]
fn an_alias_is_offered_only_where_the_name_does_not_fit() {
    assert_offers(PLAYER, &[("i", &["inventory"]), ("it", &["items"])]);
}

#[test]
fn enum_values_keys_and_switches_are_offered() {
    assert_offers(
        ADMIN,
        &[
            ("wave ", &["clear", "cloudy", "снег"]),
            ("wave CLO", &["cloudy"]),
            ("wave С", &["снег"]),
            ("wave clear y", &["yes"]),
            ("area set 1 ", &["--quiet", "room_start=", "sky="]),
            ("area edit 1 ro", &["room_start="]),
            ("area set 1 -", &["--quiet"]),
            ("area set 1 sky=clo", &["sky=cloudy"]),
            ("area set 1 room_start=", &[]),
        ],
    );
}

#[test]
fn a_dash_and_an_underscore_are_alike_in_a_half_typed_key() {
    assert_offers(ADMIN, &[("area set 1 room-s", &["room_start="])]);
}

#[test]
fn nothing_is_offered_that_the_command_has_no_room_for() {
    assert_offers(
        ADMIN,
        &[
            ("area set 1 --quiet sky=clear ", &["room_start="]),
            ("wave clear yes ", &[]),
            ("north ", &[]),
            ("nonsense ", &[]),
        ],
    );
}

#[test]
fn pattern_words_are_offered_once_the_slot_before_them_is_filled() {
    assert_offers(
        PLAYER,
        &[
            ("put ", &[]),
            ("put red key ", &["down", "in", "into"]),
            ("put red key I", &["in", "into"]),
        ],
    );
}

#[test]
fn a_pattern_word_is_not_offered_where_an_earlier_pattern_would_take_it_as_text() {
    // Typed back, `down` would be the name of the bag.
    assert_offers(PLAYER, &[("put red key into ", &[]), ("put key in bag d", &[])]);
}

#[test]
fn a_games_values_are_filtered_parsed_and_quoted() {
    assert_offers(
        ADMIN,
        &[
            ("unban ", &["\"Mad Max\"", "Mordred"]),
            ("unban mo", &["Mordred"]),
            ("unban \"Mad M", &["\"Mad Max\""]),
            ("unban P", &[]),
        ],
    );
}

#[test]
fn the_range_is_the_last_word_in_bytes() {
    for (line, range) in [
        ("area l", 5..6),
        ("area ", 5..5),
        ("\u{3000}wave\u{a0}сн", 9..13),
        ("unban \"Mad ", 6..11),
    ] {
        assert_eq!(table().complete(&Town::new(), ADMIN, line)[0].range, range, "{line:?}");
    }
}

#[test]
fn hidden_commands_are_never_completed() {
    assert_offers(PLAYER, &[("xy", &[]), ("pl", &[]), ("br", &[]), ("area s", &[]), ("de", &[])]);
    assert_offers(PLAYER, &[("debug ", &[]), ("xyzzy ", &[])]);
}

#[test]
fn bad_input_and_a_panic_in_game_code_give_no_completions() {
    let too_long = format!("wave{}c", " ".repeat(Town::MAX_LINE));
    assert_offers(ADMIN, &[("\x1b wa", &[]), (&too_long, &[])]);
    assert_offers(ADMIN, &[("unban crash", &[]), ("unban Crash ", &[])]);
}

#[test]
fn a_fallback_verb_that_a_global_one_covers_is_not_offered() {
    // Typed back, `inve` would abbreviate `inventory` and never reach the social.
    let mut town = Town::new();
    town.socials.add_action("inve", AA_VERB, |_| true).unwrap();
    assert_eq!(town.completions(PLAYER, "inv"), ["inventory"]);
}
