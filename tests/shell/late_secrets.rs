//! A secret that comes just after its question has ended.

use std::sync::Arc;

use mudverb::prelude::*;

use crate::{player::Player, realm::*};

/// Gives up on its question when the bell rings, and goes on as `then` says.
#[command(role = anyone)]
async fn unlock(task: Task<Realm>, then: String) {
    let bell = task.with(|cx| Arc::clone(&cx.game.bell)).await;
    let answer = tokio::select! {
        biased;
        answer = task.ask_secret("Password?") => answer,
        () = bell.notified() => match then.as_str() {
            "name" => task.ask("Name?").await,
            "again" => task.ask_secret("Again?").await,
            _ => return,
        },
    };
    tell(&task, format!("got({answer})")).await;
}

fn timed_out(then: &str) -> Player {
    let mut player = Player::admin();
    player.check(&[(&format!("unlock {then}"), "Password?")]);
    player.realm.bell.notify_one();
    assert!(player.frame().is_ready());
    player.read();
    player
}

#[test]
fn it_is_not_run_echoed_heard_or_remembered() {
    for secret in ["hunter2", "say hunter2", "shutdown", "a;north"] {
        let mut player = timed_out("end");
        player.realm.room.add_action("", AA_SHORT, |cx| cx.line().contains("hunter2")).unwrap();
        player.realm.ended.clear();
        player.check(&[(secret, "<TooLate>")]);
        assert_eq!(player.realm.ended, [""; 0]);
        player.check(&[("!", "Password?")]);
    }
}

#[test]
fn only_one_line_is_lost() {
    timed_out("end").check(&[("north", "<TooLate>"), ("north", "north")]);
    timed_out("end").check(&[("", ""), ("north", "north")]);
}

#[test]
fn it_answers_no_open_question_but_another_secret_one() {
    timed_out("name").check(&[("hunter2", "<TooLate> Name?"), ("ann", "got(ann)")]);
    timed_out("again").check(&[("hunter2", "got(hunter2)"), ("north", "north")]);
}

#[test]
fn the_host_cancelling_is_a_timeout_too_and_the_player_cancelling_is_not() {
    let mut player = Player::admin();
    player.check(&[("unlock end", "Password?"), ("/cancel", "<Cancelled>"), ("n", "north")]);
    player.check(&[("unlock end", "Password?")]);
    player.shell.cancel(&mut player.realm);
    player.check(&[("hunter2", "<TooLate>")]);
}
