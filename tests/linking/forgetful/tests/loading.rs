//! Only loading can tell that nothing installs a library's `pub` generic command.

use mudverb::MistakeKind;
use mudverb::prelude::*;

struct Other;

impl Game for Other {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

install!(linking_forgetful::wave for Other);

#[test]
fn the_librarys_own_game_is_told_of_the_command_that_nothing_installs() {
    let error = Commands::<linking_forgetful::Realm>::load().unwrap_err();
    let kinds: Vec<_> = error.mistakes().iter().map(|it| it.kind()).collect();
    assert_eq!(kinds, [MistakeKind::NeverInstalled]);
    assert!(error.to_string().contains("`install!(linking_forgetful::hug for"), "{error}");
}

#[test]
fn a_game_that_only_depends_on_the_library_loads() {
    assert_eq!(Commands::<Other>::load().unwrap().iter().len(), 1);
}
