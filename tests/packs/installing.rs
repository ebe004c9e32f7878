//! `pack!`, and `install!` with each of its options.

use mudverb::prelude::*;

use crate::social::{self, everything, friendly, hug, moderation, mute};
use crate::town::{MODERATOR, NEWCOMER, REGULAR, Town};

#[test]
fn a_diamond_of_packs_installs_each_command_once() {
    struct Tag;
    install!(everything for Town<Tag>);
    assert_eq!(Town::<Tag>::paths(), ["hug", "karma show", "mute"]);
}

#[test]
fn a_single_command_installs_alone() {
    struct Tag;
    install!(mute for Town<Tag>);
    assert_eq!(Town::<Tag>::paths(), ["mute"]);
}

#[test]
fn a_game_can_pack_the_commands_of_several_crates() {
    struct Tag;
    pack!(mixed = [social::friendly, mudverb::builtin::help]);
    install!(mixed for Town<Tag>);
    assert_eq!(Town::<Tag>::paths(), ["help", "hug", "karma show"]);
}

#[test]
fn ns_goes_before_each_namespace_and_alias() {
    struct Tag;
    install!(everything for Town<Tag>, ns = "town hall");
    let mut town = Town::<Tag>::new();
    assert_eq!(town.play(NEWCOMER, "town hall hug"), "You town hall hug.");
    assert_eq!(town.play(REGULAR, "town hall karma show"), "20");
    assert_eq!(town.play(MODERATOR, "town hall gag bob"), "bob is muted.");
    assert_eq!(Town::<Tag>::who_can("gag bob"), [false; 3]);
}

#[test]
fn ns_moves_a_sets_commands_too() {
    struct Tag;
    install!(social::bang for Town<Tag>, ns = "court");
    let mut town = Town::<Tag>::new();
    town.actions.add_set::<social::Gavel>();
    assert_eq!(town.play(MODERATOR, "court bang"), "Order!");
}

#[test]
fn the_games_namespace_guards_what_is_installed_in_it() {
    struct Tag;
    namespace!("club" for Town<Tag>, role = social::trusted);
    install!(hug for Town<Tag>, ns = "club");
    assert_eq!(Town::<Tag>::who_can("club hug"), [false, true, true]);
}

#[test]
fn role_is_added_and_not_swapped() {
    struct Tag;
    install!(everything for Town<Tag>, role = not(social::moderator));
    assert_eq!(Town::<Tag>::who_can("hug"), [true, true, false]);
    assert_eq!(Town::<Tag>::who_can("karma show"), [false, true, false]);
    assert_eq!(Town::<Tag>::who_can("mute bob"), [false, false, false]);
}

#[test]
fn permissions_show_the_added_role() {
    struct Tag;
    use social::regular;
    install!(social::show for Town<Tag>, ns = "my", role = regular);
    let actors = [("regular", REGULAR), ("moderator", MODERATOR)];
    let table = Commands::load().unwrap().permissions(&Town::<Tag>::new(), &actors);
    assert_eq!(table.lines().last(), Some("| my karma show | all(regular, trusted) | yes | no |"));
}

#[test]
fn one_pack_installs_twice_with_different_options() {
    struct Tag;
    install!(hug for Town<Tag>);
    install!(hug for Town<Tag>, ns = "staff", role = social::moderator);
    assert_eq!(Town::<Tag>::who_can("hug"), [true, true, true]);
    assert_eq!(Town::<Tag>::who_can("staff hug"), [false, false, true]);
}

#[test]
fn except_drops_a_command_by_every_route() {
    struct Tag;
    install!(everything for Town<Tag>, except = [hug]);
    assert_eq!(Town::<Tag>::paths(), ["karma show", "mute"]);
}

#[test]
fn except_drops_all_of_an_inner_pack_even_what_another_shares() {
    struct Tag;
    install!(everything for Town<Tag>, except = [moderation]);
    assert_eq!(Town::<Tag>::paths(), ["karma show"]);
}

#[test]
fn except_knows_a_command_under_another_name() {
    struct Tag;
    use social::hug as embrace;
    install!(friendly for Town<Tag>, except = [embrace]);
    assert_eq!(Town::<Tag>::paths(), ["karma show"]);
}

#[test]
fn a_stray_except_is_a_load_error() {
    struct Tag;
    let line = line!() + 1;
    install!(friendly for Town<Tag>, except = [mute]);
    let error = Town::<Tag>::load_error();
    assert!(error.starts_with(&format!("{}:{line}: `except` names", file!())), "{error}");
    assert!(error.contains("mute`, which is not in") && error.ends_with("friendly`"), "{error}");
}
