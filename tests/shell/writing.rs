//! A task that takes text loses none of it, and none of it runs.

use std::sync::Arc;

use mudverb::prelude::*;

use crate::{player::Player, realm::*};

fn upright(realm: &Realm, _: usize) -> Result<(), &'static str> {
    if realm.asleep { Err("Down.") } else { Ok(()) }
}

/// After the line `~` it awaits the bell.
#[command(role = anyone, check = upright)]
async fn compose(task: Task<Realm>) {
    let (mut lines, bell) = (Vec::new(), task.read(|realm| Arc::clone(&realm.bell)).await);
    loop {
        match task.ask_text(">").await {
            line if line == "." => break,
            line if line == "~" => bell.notified().await,
            line if line == "boom" => explode(),
            line => lines.push(line),
        }
    }
    task.reply(format!("{} saved {}", task.actor(), lines.join("|"))).await;
}

fn writer() -> Player {
    let mut player = Player::admin();
    player.check(&[("compose", ">"), ("  dear all", ">")]);
    player
}

#[test]
fn a_writer_who_is_stopped_gets_the_text_back_and_must_cancel() {
    let mut player = writer();
    player.realm.asleep = true;
    player.check(&[
        ("north", "<Down.> This was not saved:\n  dear all\nnorth <Stopped>"),
        ("shutdown", "This was not saved:\nshutdown <Stopped>"),
        ("", "<Stopped>"),
    ]);
    assert_eq!(player.shell.state(), ShellState::Stopped);
    player.check(&[("/Cancel", "<Cancelled>"), ("north", "north")]);
}

#[test]
fn a_panic_and_the_host_stop_a_writer_too() {
    writer().check(&[("boom", "<Panicked> This was not saved:\n  dear all\nboom <Stopped>")]);

    let mut player = writer();
    player.shell.cancel(&mut player.realm);
    assert_eq!(player.read(), "This was not saved:\n  dear all <Stopped>");
    assert_eq!(player.shell.state(), ShellState::Stopped);
}

#[test]
fn the_players_own_cancel_and_a_saved_text_lock_nothing() {
    writer().check(&[("/cancel", "<Cancelled>"), ("north", "north")]);
    writer().check(&[(".", "0 saved   dear all"), ("north", "north")]);
}

#[test]
fn lines_wait_while_the_editor_awaits_something_else() {
    let mut player = writer();
    player.check(&[("~", ""), ("shutdown", ""), (".", ""), ("north", "")]);
    player.realm.bell.notify_one();
    assert!(player.frame().is_ready());
    assert_eq!(player.read(), "0 saved   dear all|shutdown north");

    let mut player = writer();
    player.check(&[("~", ""), ("shutdown", "")]);
    player.realm.asleep = true;
    player.realm.bell.notify_one();
    assert!(player.frame().is_ready());
    assert_eq!(player.read(), "<Down.> This was not saved:\n  dear all\n~\nshutdown <Stopped>");
}

#[test]
fn only_so_much_text_is_kept() {
    let (mut player, line) = (writer(), "x".repeat(4000));
    (0..20).for_each(|_| player.check(&[(&line, ">")]));
    player.realm.asleep = true;
    let told = player.send("last");
    assert_eq!(told.matches(&line).count(), Realm::MAX_DRAFT / line.len());
    assert!(told.ends_with("The rest is too long to show. <Stopped>"));
}

/// Awaits the bell after each answer, as a login awaits its database.
async fn slow_login(task: Task<Realm>) -> Result<usize, Failure> {
    let bell = task.read(|realm| Arc::clone(&realm.bell)).await;
    task.ask("Name?").await;
    bell.notified().await;
    let password = task.ask_secret("Password?").await;
    bell.notified().await;
    if password == "hunter2" { Ok(MORTAL) } else { Err("Wrong.".into()) }
}

#[test]
fn a_clients_whole_login_can_come_at_once() {
    for (typed, read, dropped) in [
        (["hunter2", "north", "look"], "north look()", None),
        (["hunter2", "parrot", "look"], "What? <QueueDropped>", Some(0)),
        (["hunter3", "north", "look"], "<Wrong.> <QueueDropped>", Some(0)),
    ] {
        let mut player = Player::new(9);
        player.shell.login(&mut player.realm, slow_login).unwrap();
        player.check(&[("ann", "Name?")]);
        for line in typed {
            assert_eq!(player.shell.shown(&player.realm, line), "");
            player.check(&[(line, "")]);
        }
        for _ in 0..2 {
            player.realm.bell.notify_one();
            assert!(player.frame().is_ready());
        }
        assert_eq!(player.read(), read);
        assert_eq!(player.shell.last_failure().map(|it| it.dropped().len()), dropped);
    }
}
