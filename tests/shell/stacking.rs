//! Several commands on one line.

use mudverb::{Action, FailureKind, prelude::*};

use crate::{player::Player, realm::*};

#[command(role = anyone, name = "'", flag = AA_IMM_ARGS)]
fn quick_say(cx: &mut Cx<Realm>, text: Rest) {
    say(cx, text);
}

#[command(role = anyone, name = "@", flag = AA_IMM_ARGS)]
fn quick_look(cx: &mut Cx<Realm>, words: Vec<String>) {
    look(cx, words);
}

#[command(role = admin, ns = "board", flag = -2)]
fn post(cx: &mut Cx<Realm>, board: u8, #[arg(rest)] text: String) {
    cx.reply(format!("post({board},{text})"));
}

#[command(role = anyone)]
fn travel(cx: &mut Cx<Realm>) {
    cx.game.away = !cx.game.away;
}

fn echo_line(cx: &mut Cx<Realm>) -> bool {
    cx.reply(format!("room({})", cx.line()));
    true
}

fn in_an_editor() -> Player {
    let mut player = Player::admin();
    player.realm.room.add_action("", AA_SHORT, echo_line).unwrap();
    player
}

#[test]
fn semicolons_separate_commands() {
    Player::admin().check(&[
        ("north;look", "north look()"),
        ("look a ; look b;n", "look(a) look(b) north"),
        (";north;; ;look;", "north look()"),
        ("look it's;north", "look(it's) north"),
        ("look é;look ü", "look(é) look(ü)"),
        ("say;north", "<BadArgument> north"),
        ("@key;north", "look(key) north"),
    ]);
}

#[test]
fn a_quoted_word_is_not_split() {
    Player::admin().check(&[
        (r#"look "a;b";north"#, "look(a;b) north"),
        (r#"n;look ";" "c ; d";n"#, "north look(;,c ; d) north"),
        (r#"look 5";north"#, r#"look(5") north"#),
    ]);
}

#[test]
fn a_quoted_word_right_after_a_prefix_verb_is_not_split() {
    Player::admin().check(&[(r#"@"a b""#, "look(a b)"), (r#"@"a;b";north"#, "look(a;b) north")]);
}

#[test]
fn a_command_that_takes_the_rest_is_not_split() {
    Player::admin().check(&[
        ("say hi ;)", "say(hi ;))"),
        ("SAY a;north;look", "say(a;north;look)"),
        ("say ;)", "say(;))"),
        ("north;say a;b", "north say(a;b)"),
        ("'hi;north", "say(hi;north)"),
        ("';)", "say(;))"),
        ("board po 1 a;b", "post(1,a;b)"),
        (r#"say "a;north"#, r#"say("a;north)"#),
    ]);
}

#[test]
fn an_alias_line_is_not_split() {
    Player::admin().check(&[("north;alias x look;n", "north x = look;n"), ("x", "look() north")]);
}

#[test]
fn a_secret_command_splits_like_one_that_does_not_exist() {
    let mut player = Player::new(MORTAL);
    for line in ["board post 1 a;n", "xyzzy 1 a;n"] {
        player.check(&[(line, "<Unknown> <StackDropped>")]);
    }
}

#[test]
fn a_command_that_was_understood_and_failed_does_not_stop_the_others() {
    let mut player = Player::admin();
    player.realm.asleep = true;
    let failure = player.input("n;north pole;area purge 1;look").unwrap_err();
    assert_eq!(failure.kind(), FailureKind::BadArgument);
    assert_eq!(player.read(), "north <BadArgument> <Asleep.> look()");
}

#[test]
fn a_control_character_anywhere_stops_the_whole_line() {
    Player::admin().check(&[("north;say \x1b[2J", "<ControlCharacter>")]);
}

#[test]
fn a_blank_line_passes_in_silence() {
    Player::admin().check(&[("", ""), (" \t\r\n", ""), (";", "")]);
}

#[test]
fn an_action_keeps_its_semicolons_only_if_it_takes_the_rest() {
    let mut player = Player::admin();
    player.realm.room.add_action("push", AA_VERB, echo_line).unwrap();
    player.realm.room.add(Action::new("write", AA_VERB, echo_line).unwrap().takes_rest());
    player.check(&[
        ("push a;n", "room(push a) north"),
        ("write a;n", "room(write a;n)"),
        // What is nearby counts when the command's turn comes, not when the line is typed.
        ("travel;write a;n", "<Unknown> <StackDropped>"),
        ("travel;write a;n", "room(write a;n)"),
    ]);
}

#[test]
fn a_catch_all_gets_whole_lines_but_no_nomask_command() {
    in_an_editor().check(&[
        ("north;look", "room(north;look)"),
        ("; a comment", "room(; a comment)"),
        ("", "room()"),
        ("quit", "quit"),
    ]);
}

/// In an editor, these are lines of the player's text.
#[test]
fn a_catch_all_wins_over_the_shells_verbs() {
    let mut player = in_an_editor();
    let lines = ["Wanted", "!", "alias the Fox", "unalias"];
    assert_eq!(lines.map(|line| player.send(line)), lines.map(|line| format!("room({line})")));
}

#[test]
fn a_panic_while_the_shell_looks_around_is_contained() {
    let mut player = Player::with_aliases(["x north"]);
    player.realm.faulty = "vicinity";
    for line in ["north;look", "!", "x", ";x"] {
        assert_eq!(player.input(line).unwrap_err().kind(), FailureKind::Panicked, "{line}");
    }
    player.input("alias y look").ok();
    player.realm.faulty = "";
    player.read();
    player.check(&[("north;look", "north look()")]);
}
