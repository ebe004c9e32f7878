//! A program that names the crate, and nothing in it.

use linking_combat as _;
use linking_realm::Realm;
use mudverb::Commands;

#[test]
fn commands_in_dependencies_are_all_present() {
    assert_eq!(Realm::paths(), ["combat help", "help", "parry", "sky set"]);
    assert_eq!(Realm::default().play("parry").unwrap(), "Your armor is 10.");
}

#[test]
fn a_linked_crate_its_module_and_an_installed_packs_crate_meet_a_requirement() {
    let commands = Commands::<Realm>::load().unwrap();
    let paths = ["linking_combat", "linking-combat", "linking_combat::unnamed", "mudverb"];
    assert!(std::ptr::eq(commands.require_linked(&paths).unwrap(), commands));
}

#[test]
fn part_of_a_name_and_a_module_without_commands_do_not() {
    let commands = Commands::<Realm>::load().unwrap();
    let error = commands.require_linked(&["linking", "linking_combat::shadows", ""]).unwrap_err();
    assert_eq!(error.mistakes().len(), 3);
    assert!(error.to_string().contains("`linking_combat` is linked, so check the module's name"));
}

struct Arena;

impl mudverb::Game for Arena {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

mudverb::install!(mudverb::builtin::help for Arena);

#[test]
fn commands_for_another_game_do_not_either() {
    let commands = Commands::<Arena>::load().unwrap();
    let error = commands.require_linked(&[module_path!(), "linking_combat"]).unwrap_err();
    assert_eq!(error.mistakes().len(), 1);
    assert!(error.to_string().contains("no commands from `linking_combat`"));
}
