//! Questions among stacks, aliases, lag and `!`.

use std::time::Duration;

use mudverb::prelude::*;

use crate::commands::{Here, show};
use crate::questions::{SWORDS, WHICH};
use crate::realm::{Player, Realm};

#[command(role = anyone, lag = "2s", cooldown = "30s")]
fn bash(cx: &mut Cx<Realm>, thing: One<Here>) {
    show(cx, &[&[thing.id]]);
}

#[test]
fn a_question_spends_no_lag_and_no_cooldown() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[
        ("bash sword", WHICH),
        ("jump", "jump"),
        ("bash sword", WHICH),
        ("1", "bash a rusty sword"),
        ("jump", ""),
    ]);
    assert_eq!(ann.wait(2), "jump");
}

#[test]
fn what_is_stacked_behind_a_question_is_dropped_and_what_came_before_runs_once() {
    Player::among(&SWORDS).plays(&[
        (
            "jump;zap sword;jump",
            &format!("jump\n{WHICH}\nThe rest of that line was not run. Dropped: jump"),
        ),
        ("rusty", "zap a rusty sword"),
    ]);
}

#[test]
fn a_command_that_waited_can_ask_and_nothing_typed_earlier_answers() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[("bash lamp", "bash a lamp"), ("zap sword", ""), ("1", "")]);
    assert_eq!(ann.wait(2), format!("{WHICH}\n{}", mudverb::Reason::QueueDropped));
    assert_eq!(ann.shell.state(), ShellState::Asking);
    assert_eq!(ann.input("2"), "zap a sharp sword");
}

#[test]
fn an_answer_waits_for_lag_that_came_meanwhile() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap sword");
    ann.dispatch("bash lamp").unwrap();
    ann.plays(&[("sharp", ""), ("zap it", "")]);
    assert_eq!(ann.shell.next_due(&ann.realm), Some(Duration::from_secs(2)));
    assert_eq!(ann.wait(2), "zap a sharp sword\nzap a sharp sword");
}

#[test]
fn an_alias_can_ask_and_is_not_expanded_again() {
    let mut ann = Player::among(&SWORDS);
    ann.shell.set_alias("put", "jump;put $1 in lamp").unwrap();
    ann.shell.set_alias("rusty", "jump").unwrap();
    ann.plays(&[("put sword", &format!("jump\n{WHICH}")), ("rusty", "put a rusty sword / a lamp")]);
}

#[test]
fn repeating_after_an_answer_repeats_the_line_as_it_was_typed() {
    Player::among(&["gold coin", "gold coin", "tin coin", "red box", "oak box"]).plays(&[
        ("put coin in box", "Which coin? 1) gold coin or 2) tin coin."),
        ("!", "Which coin? 1) gold coin or 2) tin coin."),
        ("tin", "Which box? 1) red box or 2) oak box."),
        ("2", "put tin coin / oak box"),
        ("!", "Which coin? 1) gold coin or 2) tin coin."),
        ("jump;zap box", "jump\nWhich box? 1) red box or 2) oak box."),
        ("red", "zap red box"),
        ("!", "jump\nWhich box? 1) red box or 2) oak box."),
    ]);
}
