//! A program that depends on the crate, but never names it.

use linking_realm::Realm;
use mudverb::{Commands, MistakeKind};

#[test]
fn a_crate_that_no_source_names_brings_no_commands() {
    assert_eq!(Realm::paths(), ["help", "sky set"]);
}

#[test]
fn requiring_it_fails_and_says_what_to_write() {
    let commands = Commands::<Realm>::load().unwrap();
    let error = commands.require_linked(&["linking_realm", "linking-combat"]).unwrap_err();
    let [mistake] = error.mistakes() else { panic!("{error}") };
    assert_eq!(mistake.kind(), MistakeKind::NotLinked);
    assert_eq!(
        mistake.to_string(),
        "the game `linking_realm::Realm` has no commands from `linking_combat`; write \
         `use linking_combat as _;` in the program, or `install!` its pack. \
         A `staticlib` also needs `--whole-archive`"
    );
}
