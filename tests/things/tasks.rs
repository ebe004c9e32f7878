//! `async` commands that take things, and questions beside a task.

use std::future::{pending, poll_fn};
use std::task::Poll;

use mudverb::prelude::*;

use crate::commands::{Here, show};
use crate::questions::{SWORDS, WHICH};
use crate::realm::{NOWHERE, Player, ROOM, Realm};

#[command(role = anyone)]
async fn melt(task: Task<Realm>, thing: One<Here>, pot: Option<One<Here>>) {
    task.ask("Sure?").await;
    task.with(move |cx| show(cx, &[&[thing.id], pot.map(|it| it.id).as_slice()])).await;
}

#[test]
fn an_async_command_takes_it_and_answers() {
    Player::among(&SWORDS).plays(&[
        ("melt sword", WHICH),
        ("sharp", "Sure?"),
        ("y", "melt a sharp sword"),
        ("melt lamp it", "Sure?"),
        ("y", "melt a lamp / a sharp sword"),
        ("zap it", "zap a lamp"),
    ]);
}

#[test]
fn a_paused_command_is_cancelled_when_its_thing_goes() {
    for lines in [&["melt rusty"][..], &["zap rusty", "melt it"], &["melt sword", "rusty"]] {
        let mut ann = Player::among(&SWORDS);
        lines.iter().for_each(|line| _ = ann.input(line));
        ann.realm.thing("a rusty sword").place = NOWHERE;
        ann.realm.add("a rusty sword", ROOM);
        assert_eq!(ann.input("y"), "You can no longer do that.", "{lines:?}");
    }
}

#[command(role = anyone)]
async fn guard(task: Task<Realm>, thing: One<Here>) {
    let mut has_waited = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
    task.with(move |cx| show(cx, &[&[thing.id]])).await;
    task.ask("Go on?").await;
}

#[test]
fn a_waiting_commands_it_does_not_follow_later_lines() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[("zap lamp;guard it", "zap a lamp"), ("zap rusty", "zap a rusty sword")]);
    assert_eq!(ann.wait(0), "guard a lamp\nGo on?");
}

#[test]
fn a_tasks_question_takes_the_place_of_one_about_things() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[("guard lamp", ""), ("zap sword", WHICH)]);
    assert_eq!(ann.wait(0), "guard a lamp\nGo on?");
    assert_eq!((&*ann.input("rusty"), ann.shell.state()), ("", ShellState::Ready));
}

#[command(role = anyone)]
async fn sleep(_: Task<Realm>) {
    pending().await
}

#[test]
fn a_question_beside_a_waiting_task_leaves_it_waiting() {
    let mut ann = Player::among(&SWORDS);
    ann.input("sleep");
    for (line, reply) in [("rusty", "zap a rusty sword"), ("/cancel", "Cancelled.")] {
        assert_eq!((&*ann.input("zap sword"), ann.shell.state()), (WHICH, ShellState::Asking));
        assert_eq!(ann.wait(1), "");
        assert_eq!((&*ann.input(line), ann.shell.state()), (reply, ShellState::Waiting));
    }
}

#[test]
fn a_paused_command_keeps_its_thing_whatever_else_its_words_come_to_fit() {
    let mut ann = Player::among(&["an old board"]);
    ann.input("melt board");
    ann.realm.add("a board", ROOM);
    ann.realm.thing("an old board").name = "a plank".into();
    assert_eq!(ann.input("y"), "melt a plank");
}
