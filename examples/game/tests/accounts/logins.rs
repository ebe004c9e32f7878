use crate::caller::{Caller, PASSWORD};
use crate::{at_console, shut_down, start, until_saved};

#[test]
fn only_the_right_password_logs_in_and_only_its_hash_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    Caller::register(&program, "ann").talk(&[("quit", "Goodbye.")]);

    let mut eve = Caller::connect(&program);
    eve.talk(&[("ANN", "Password: "), ("секрет", "Wrong password."), ("", "Wrong password.")]);
    // The right one, in Windows-1251.
    eve.send(b"\xef\xe0\xf0\xee\xeb\xfc");
    eve.expect("not UTF-8");
    eve.send(b"guess");
    eve.expect_hang_up("Wrong password. Goodbye.");

    Caller::log_in(&program, "Ａnn");
    shut_down(program);
    let saved = std::fs::read_to_string(folder.path().join("characters/ann.toml")).unwrap();
    assert!(saved.contains("$argon2id$") && !saved.contains(PASSWORD), "{saved}");
}

#[test]
fn a_new_password_is_long_enough_and_typed_twice_in_any_spelling() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    Caller::connect(&program).talk(&[
        ("ann", "Choose a password: "),
        ("short", "at least 6 characters."),
        ("café noir", "again: "),
        ("cafe noir", "not the same."),
        ("café noir", "again: "),
        ("cafe\u{301} noir", "Welcome, Ann."),
    ]);
}

#[test]
fn no_new_name_is_like_a_saved_one_or_the_consoles() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = start(folder.path());
    Caller::register(&program, "mary").talk(&[("quit", "Goodbye.")]);
    let mut bob = Caller::register(&program, "bob");
    program.process.stdin.take();
    bob.expect("Keeper leaves the game.");
    let script = [("магу", "taken"), ("keeper", "taken"), ("../bans", "A name is a letter")];
    Caller::connect(&program).talk(&script);
}

#[test]
fn of_two_who_choose_one_name_at_once_only_the_first_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    let mut eve = Caller::connect(&program);
    eve.talk(&[("ann", "Choose a password: "), ("eve's own", "again: ")]);
    Caller::register(&program, "ann").talk(&[("quit", "Goodbye.")]);
    eve.talk(&[("eve's own", "That name is taken.")]);
    Caller::log_in(&program, "ann");
}

#[test]
fn a_second_login_takes_the_character_over_with_their_aliases() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    let mut first = Caller::register(&program, "ann");
    first.talk(&[("get key;alias hi say hello", "hi = say hello")]);
    let mut second = Caller::log_in(&program, "ann");
    first.expect_hang_up("taken over");
    second.talk(&[("hi", "You say: hello"), ("i", "a red key")]);
}

#[test]
fn a_ban_hangs_up_keeps_out_and_outlives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = start(folder.path());
    let mut eve = Caller::register(&program, "eve");
    at_console(&mut program, "level 110\nban eve no spam");
    eve.expect_hang_up("You are banned: no spam");
    until_saved(&folder.path().join("bans.toml"), "no spam");
    drop(program);

    let mut program = start(folder.path());
    Caller::connect(&program).expect_hang_up("You are banned: no spam");
    at_console(&mut program, "level 110\nunban 127.0.0.1\nban eve for good");
    until_saved(&folder.path().join("bans.toml"), "for good");
    Caller::connect(&program)
        .talk(&[("eve", "Password: "), (PASSWORD, "You are banned: for good")]);
    Caller::register(&program, "ann");
}

#[test]
fn lines_that_a_client_sends_with_the_password_run_after_the_welcome() {
    let folder = tempfile::tempdir().unwrap();
    let program = start(folder.path());
    Caller::register(&program, "ann").talk(&[("alias hi say hello", "hi ="), ("quit", "Goodbye.")]);
    let mut ann = Caller::connect(&program);
    ann.talk(&[(&format!("ann\r\n{PASSWORD}\r\nhi"), "Welcome, Ann.")]);
    ann.expect("You say: hello");
}
