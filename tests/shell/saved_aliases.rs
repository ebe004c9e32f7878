//! Aliases that a game has saved load as they are.

use crate::player::Player;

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
