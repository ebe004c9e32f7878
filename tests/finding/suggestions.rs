//! "Did you mean".

use mudverb::{Reason, prelude::*};

use crate::town::{ADMIN, PLAYER, Town, table};

fn suggested(town: &mut Town, who: usize, line: &str) -> Vec<String> {
    match table().dispatch(town, who, line).unwrap_err().reason() {
        Reason::Unknown { suggestions, .. } => suggestions.clone(),
        other => panic!("{line:?} gave {other:?}"),
    }
}

#[track_caller]
fn assert_suggests(who: usize, rows: &[(&str, &[&str])]) {
    for (line, expected) in rows {
        assert_eq!(suggested(&mut Town::new(), who, line), *expected, "{line:?}");
    }
}

#[test]
fn each_kind_of_slip_finds_the_verb() {
    for line in ["nroth", "onrth", "noth", "norrth", "nerth", "NROTH", "nroth quickly", "n剑rth"] {
        assert_suggests(PLAYER, &[(line, &["north"])]);
    }
}

#[test]
fn a_short_word_may_be_one_slip_away_and_a_long_one_two() {
    assert_suggests(
        PLAYER,
        &[
            ("x", &[]),
            ("pt", &["put"]),
            ("nrtoh", &[]),
            ("nivnetory", &["inventory"]),
            ("nivnetoyr", &[]),
        ],
    );
}

#[test]
fn namespaces_subcommands_objects_and_the_fallback_are_suggested() {
    assert_suggests(
        ADMIN,
        &[
            ("aera list", &["area"]),
            ("area lsit", &["area list"]),
            ("area room dgi", &["area room dig"]),
            ("wvae", &["wave"]),
            ("dsimiss", &["dismiss"]),
            ("gnir", &[]),
            ("girn", &["grin"]),
        ],
    );
}

#[test]
fn denied_and_hidden_commands_are_never_suggested() {
    for line in ["unbna", "area ste", "area rom", "dsimiss", "xyzyz", "plguh", "birbe", "debgu"] {
        assert_suggests(PLAYER, &[(line, &[])]);
    }
}

#[test]
fn at_most_three_are_suggested_and_the_nearest_lead() {
    let mut town = Town::new();
    for verb in ["bangle", "dangle", "jangle", "mangle", "tingles"] {
        town.socials.add_action(verb, AA_VERB, |_| true).unwrap();
    }
    assert_eq!(suggested(&mut town, PLAYER, "tangle").len(), 3);
    assert_eq!(suggested(&mut town, PLAYER, "tingle")[0], "tingles");
}

#[test]
fn the_message_offers_them() {
    let message = Town::new().play(PLAYER, "area lsit");
    assert_eq!(message, "Unknown command \"area lsit\". Did you mean \"area list\"?");
}

#[test]
fn a_fallback_verb_that_a_global_one_covers_is_not_suggested() {
    // Typed back, `inve` would abbreviate `inventory` and never reach the social.
    let mut town = Town::new();
    town.socials.add_action("inve", AA_VERB, |_| true).unwrap();
    assert!(!suggested(&mut town, PLAYER, "onve").contains(&"inve".into()));
}
