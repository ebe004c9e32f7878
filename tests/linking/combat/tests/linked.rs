//! A program that names the crate, and nothing in it.

use linking_combat as _;
use linking_realm::Realm;

#[test]
fn commands_in_dependencies_are_all_present() {
    assert_eq!(Realm::paths(), ["combat help", "help", "parry", "sky set"]);
    assert_eq!(Realm::default().play("parry").unwrap(), "Your armor is 10.");
}
