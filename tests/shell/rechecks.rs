//! A task that resumes is checked against all that held as it paused.

use mudverb::{ShellState, prelude::*};

use crate::{player::Player, realm::*};

struct Altar;

#[command(role = anyone, on = Altar)]
async fn sacrifice(task: Task<Realm>) {
    task.ask("Really?").await;
    task.with(|cx| cx.reply(format!("actor{}-this{}", cx.actor, cx.this))).await;
}

#[command(role = anyone, on = Altar)]
async fn invoke(task: Task<Realm>) -> Result<(), Failure> {
    task.with(|cx| cx.run("shutdown")).await
}

namespace!("vault" for Realm, role = admin);

#[command(role = inherit, ns = "vault")]
async fn empty(task: Task<Realm>, id: u32) {
    purge(task, id).await;
}

#[command(role = admin)]
async fn abdicate(task: Task<Realm>) {
    task.with(|cx| cx.game.demoted = true).await;
    tell(&task, "farewell").await;
}

type Change = fn(&mut Realm);

fn at_the_altar() -> Player {
    let mut player = Player::admin();
    player.realm.room.add_set::<Altar>();
    player
}

#[test]
fn a_change_before_the_yes_cancels_the_task() {
    let table: [(&str, Change, &str); 12] = [
        (
            "area purge 1",
            |realm| assert!(realm.add_shadow(ADMIN, Veto::Before("area purge")).is_ok()),
            "<Vetoed.>",
        ),
        ("area purge 1", |realm| realm.demoted = true, "<Interrupted>"),
        ("vault empty 1", |realm| realm.demoted = true, "<Interrupted>"),
        ("area purge 1", |realm| realm.frozen = true, "<Frozen.>"),
        ("area purge 1", |realm| realm.asleep = true, "<Asleep.>"),
        ("area purge 1", |realm| realm.faulty = "role", "<Interrupted>"),
        ("area purge 1", |realm| realm.faulty = "before", "<Panicked>"),
        ("area purge 1", |realm| realm.faulty = "check", "<Panicked>"),
        ("sacrifice", |realm| realm.away = true, "<Interrupted>"),
        ("sacrifice", |realm| realm.room = Actions::default(), "<Interrupted>"),
        ("sacrifice", |realm| realm.frozen = true, "<Frozen.>"),
        ("sacrifice", |realm| realm.faulty = "vicinity", "<Panicked>"),
    ];
    for (line, change, failure) in table {
        let mut player = at_the_altar();
        player.check(&[(line, "Really?")]);
        change(&mut player.realm);
        player.check(&[("yes", failure)]);

        assert!(player.realm.purged.is_empty(), "{line}");
        assert_eq!(player.shell.state(), ShellState::Ready);
        assert_eq!(player.realm.ended, [format!("0 {} {failure}", line.trim_end_matches(" 1"))]);
    }
}

#[test]
fn a_change_that_does_not_bear_on_the_command_lets_it_finish() {
    let changes: [Change; 2] = [
        |realm| realm.away = true,
        |realm| assert!(realm.add_shadow(ADMIN, Veto::Before("north")).is_ok()),
    ];
    for change in changes {
        let mut player = Player::admin();
        player.check(&[("area purge 1", "Really?")]);
        change(&mut player.realm);
        player.check(&[("yes", "")]);
        assert_eq!(player.realm.purged, [1]);
    }
}

#[test]
fn what_the_task_did_itself_does_not_cancel_it() {
    Player::admin().check(&[("abdicate", "farewell")]);
}

#[test]
fn a_task_that_awaited_another_future_is_checked_too() {
    let mut player = Player::admin();
    player.check(&[("wait", "")]);
    player.realm.demoted = true;
    player.realm.bell.notify_one();
    assert!(matches!(player.frame(), std::task::Poll::Ready(Err(_))));
    assert_eq!(player.read(), "<Interrupted>");
}

#[test]
fn an_objects_task_knows_its_object() {
    at_the_altar().check(&[("sacrifice", "Really?"), ("yes", "actor0-this2")]);
}

#[test]
fn an_objects_task_cannot_borrow_its_visitors_rights() {
    at_the_altar().check(&[("invoke", "<Unknown>"), ("shutdown", "shutdown")]);
}
