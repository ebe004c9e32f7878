use std::fs;
use std::path::Path;
use std::process::{Output, Stdio};

use crate::caller::Caller;
use crate::{at_console, game, shut_down, start, until_saved};

fn run_briefly(folder: &Path) -> Output {
    game().arg("--save").arg(folder).stdin(Stdio::null()).output().unwrap()
}

fn is_as_she_was(ann: &mut Caller, in_bag: &str) {
    ann.talk(&[
        ("look", "The Tavern"),
        ("score", "level 50."),
        ("score", "Weapon: a long sword."),
        ("hi", "You say: hello"),
        ("get all from bag", &format!("You take {in_bag} from an old bag.")),
        ("wave wand", "Sparks fly!"),
    ]);
}

#[test]
fn a_character_and_their_aliases_outlive_a_shutdown_and_a_kill() {
    for is_killed in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut program = start(folder.path());
        let mut ann = Caller::register(&program, "ann");
        at_console(&mut program, "level 50 ann");
        ann.expect("level 50");
        ann.send(b"put rod in bag;get bag;get wand;wield long sword;east");
        ann.talk(&[("alias hi say hello", "hi = say hello")]);
        if is_killed {
            until_saved(&folder.path().join("characters/ann.toml"), "say hello");
            drop(program);
        } else {
            shut_down(program);
            ann.expect_hang_up("Keeper shuts the game down.");
        }
        let program = start(folder.path());
        is_as_she_was(&mut Caller::log_in(&program, "ann"), "an iron rod");
    }
}

#[test]
fn a_player_who_leaves_with_the_key_leaves_it_for_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    let mut ann = Caller::register(&program, "ann");
    ann.send(b"put key in bag;get bag;east;quit");
    ann.expect_hang_up("Goodbye.");
    let mut bob = Caller::register(&program, "bob");
    bob.talk(&[("get key;down;unlock chest with key", "You take a silver crown")]);
    Caller::log_in(&program, "ann").talk(&[("open bag", "It holds nothing.")]);
}

#[test]
fn a_saved_character_of_the_first_format_still_loads() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("characters")).unwrap();
    fs::write(folder.path().join("characters/ann.toml"), include_str!("format_1/ann.toml"))
        .unwrap();
    fs::write(folder.path().join("bans.toml"), include_str!("format_1/bans.toml")).unwrap();
    let program = start(folder.path());
    let mut ann = Caller::log_in(&program, "ann");
    is_as_she_was(&mut ann, "a red key");
    ann.talk(&[("ban", "Banned: Eve at 192.0.2.7 (no spam).")]);
}

/// What a reader finds at any moment is what a `kill -9` would leave then.
#[test]
fn a_file_is_whole_at_every_moment_while_it_is_saved_again_and_again() {
    let folder = tempfile::tempdir().unwrap();
    let (program, file) = (start(folder.path()), folder.path().join("characters/ann.toml"));
    let mut ann = Caller::register(&program, "ann");
    until_saved(&file, "Ann");
    for number in 0..10 {
        let text = format!("{} {number}", "la".repeat(400));
        ann.talk(&[(&format!("alias song say {text}"), "song = ")]);
        loop {
            let saved: toml::Table = fs::read_to_string(&file).unwrap().parse().unwrap();
            assert!(saved.contains_key("items"), "{saved}");
            if saved.to_string().contains(&text) {
                break;
            }
        }
    }
}

#[test]
fn the_console_keeps_its_character_too() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = start(folder.path());
    at_console(&mut program, "drop sword;alias hi say hello");
    shut_down(program);
    let script = folder.path().join("script");
    fs::write(&script, "hi\nscore\ni\n").unwrap();
    let mut game = game();
    let output =
        game.arg("--save").arg(folder.path()).stdin(fs::File::open(script).unwrap()).output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(text.contains("You say: hello\nYou are Keeper, level 110."), "{text}");
    assert!(text.ends_with("You carry a gold coin (3).\n"), "{text}");
}

#[test]
fn a_folder_in_use_or_with_a_broken_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    let refusal = String::from_utf8(run_briefly(folder.path()).stderr).unwrap();
    assert!(refusal.contains("another game is saving"), "{refusal}");
    shut_down(program);

    let file = folder.path().join("characters/keeper.toml");
    fs::write(&file, "name = ").unwrap();
    let output = run_briefly(folder.path());
    assert!(
        !output.status.success()
            && String::from_utf8(output.stderr).unwrap().contains("keeper.toml")
    );
    assert_eq!(fs::read_to_string(file).unwrap(), "name = ");
}

#[test]
fn without_a_folder_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    assert!(game().current_dir(&folder).stdin(Stdio::null()).output().unwrap().status.success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
