//! Aliases that a game has saved load as they are.

use std::collections::BTreeSet;

use crate::player::Player;

/// What version 0.1.0 gave as `Shell::aliases`, and what it made of some lines with them.
#[derive(serde::Deserialize)]
struct Recording {
    aliases: Vec<(String, String)>,
    lines: Vec<(String, String)>,
}

#[test]
fn aliases_of_format_1_load_unchanged_and_do_the_same() {
    let saved: Recording = serde_json::from_str(include_str!("aliases_format_1.json")).unwrap();
    let mut player = Player::admin();
    for (name, text) in &saved.aliases {
        player.shell.set_alias(name, text).unwrap();
    }
    let expected: BTreeSet<_> =
        saved.aliases.iter().map(|(name, text)| (&**name, &**text)).collect();
    assert_eq!(player.shell.aliases().collect::<BTreeSet<_>>(), expected);
    for (line, read) in &saved.lines {
        player.check(&[(line, read)]);
    }
}

#[test]
fn names_that_differ_only_in_how_an_accent_is_composed_both_load() {
    let saved = [("caf\u{e9}", "look composed"), ("cafe\u{301}", "look decomposed")];
    let mut player = Player::admin();
    for (name, text) in saved {
        player.shell.set_alias(name, text).unwrap();
    }
    assert_eq!(player.shell.aliases().count(), 2);
    player.check(&[("caf\u{e9}", "look(composed)"), ("cafe\u{301}", "look(decomposed)")]);
}

#[test]
fn a_name_is_found_however_its_accent_is_typed() {
    let mut player = Player::admin();
    player.shell.set_alias("cafe\u{301}", "north").unwrap();
    player.check(&[("CAF\u{c9}", "north"), ("cafe\u{301}", "north"), ("cafe", "<Unknown>")]);
}
