//! Tasks that the host starts, and changing a shell's actor.

use std::sync::Arc;

use mudverb::{Reason, ShellState, prelude::*};

use crate::{player::Player, realm::*};

const GUEST: usize = 9;

async fn sign_in(task: Task<Realm>) -> Result<usize, Failure> {
    match task.ask_secret("Password?").await.as_str() {
        "sword;fish!" => Ok(ADMIN),
        "panic" => explode(),
        "slow" => {
            wait(task).await;
            Ok(MORTAL)
        }
        _ => Err("Wrong.".into()),
    }
}

async fn poll_opinion(task: Task<Realm>) -> Result<(), Failure> {
    parrot(task).await;
    Ok(())
}

fn at_the_door() -> Player {
    let mut player = Player::new(GUEST);
    player.shell.login(&mut player.realm, sign_in).unwrap();
    assert_eq!((player.read().as_str(), player.realm.last_told), ("Password?", Some(GUEST)));
    player
}

#[test]
fn a_login_gives_the_shell_its_actor_and_forgets_the_secret() {
    let mut player = at_the_door();
    player.check(&[("\x07", "<ControlCharacter> Password?")]);
    assert_eq!(player.shell.state(), ShellState::AskingSecret);

    player.check(&[("sword;fish!", "")]);
    assert_eq!((player.shell.actor(), player.shell.state()), (ADMIN, ShellState::Ready));
    assert!(!format!("{:?}", player.shell).contains("sword"));
    player.check(&[("!", "<NothingToRepeat>"), ("shutdown", "shutdown")]);
    assert_eq!(player.realm.ended, ["0 shutdown true"]);
}

#[test]
fn a_login_that_ends_without_an_actor_runs_no_line() {
    for (answer, failure) in
        [("north", "<Wrong.>"), ("panic", "<Panicked>"), ("/cancel", "<Cancelled>")]
    {
        let mut player = at_the_door();
        player.check(&[(answer, failure)]);
        assert_eq!((player.shell.actor(), player.shell.state()), (GUEST, ShellState::LoggedOut));
        for line in ["north", "quit", "alias x north", "!", "/cancel"] {
            player.check(&[(line, "<NotLoggedIn>")]);
        }

        player.shell.login(&mut player.realm, sign_in).unwrap();
        player.check(&[("sword;fish!", "Password?"), ("north", "north")]);
    }
}

#[test]
fn no_line_runs_while_a_login_waits() {
    let mut player = at_the_door();
    player.check(&[("slow", ""), ("look", ""), ("alias x north", "")]);
    player.realm.bell.notify_one();
    assert!(player.frame().is_ready());
    assert_eq!(player.shell.actor(), MORTAL);
    player.check(&[("x", "rung look() x = north north")]);
}

#[test]
fn a_login_that_the_host_cancels_leaves_the_shell_logged_out() {
    let mut player = at_the_door();
    assert!(player.shell.cancel(&mut player.realm));
    assert_eq!(player.shell.state(), ShellState::LoggedOut);
    player.check(&[("hunter2", "<NotLoggedIn>")]);

    // Another task's success is no login.
    player.shell.start(&mut player.realm, poll_opinion).unwrap();
    player.check(&[("a", "What? [a]"), ("north", "<NotLoggedIn>")]);

    player.shell.set_actor(&mut player.realm, MORTAL);
    player.check(&[("north", "north")]);
}

#[test]
fn a_second_login_cancels_the_task_and_takes_the_old_rights_away() {
    let mut player = Player::admin();
    player.check(&[("area purge 1", "Really?")]);
    player.shell.login(&mut player.realm, sign_in).unwrap();
    player.check(&[("yes", "Password? <Wrong.>"), ("shutdown", "<NotLoggedIn>")]);
    assert_eq!(player.realm.ended, ["0 area purge <Cancelled>"]);
}

#[test]
fn set_actor_cancels_the_task_and_forgets_the_last_line_but_keeps_aliases() {
    let mut player = Player::with_aliases(["x north"]);
    player.check(&[("wait", "")]);
    player.shell.set_actor(&mut player.realm, MORTAL);
    assert_eq!(Arc::strong_count(&player.realm.bell), 1);
    player.check(&[("!", "<NothingToRepeat>"), ("x", "north"), ("shutdown", "<Unknown>")]);
    assert_eq!(player.realm.ended, ["0 alias true", "0 wait <Cancelled>", "1 north true"]);
}

#[test]
fn no_hook_applies_to_the_hosts_own_task() {
    let mut player = Player::admin();
    player.realm.frozen = true;
    player.shell.start(&mut player.realm, poll_opinion).unwrap();
    player.check(&[("good", "What? [good]")]);
    assert_eq!(player.shell.state(), ShellState::Ready);
    assert!(player.realm.ended.is_empty());
}

#[test]
fn start_leaves_a_running_task_alone() {
    let mut player = Player::admin();
    player.check(&[("area purge 1", "Really?")]);
    assert_eq!(player.shell.start(&mut player.realm, poll_opinion), Err(Reason::Busy.into()));
    player.input("yes").unwrap();
    assert_eq!(player.realm.purged, [1]);
}

#[test]
fn a_task_that_fails_at_once_tells_both_host_and_player() {
    let Player { mut realm, mut shell } = Player::admin();
    let closed = Err(Failure::refused("Closed."));
    assert_eq!(shell.start(&mut realm, |_| async { Err("Closed.".into()) }), closed);
    assert_eq!(shell.state(), ShellState::Ready);
    assert_eq!(shell.login(&mut realm, |_| async { Err("Closed.".into()) }), closed);
    assert_eq!(shell.state(), ShellState::LoggedOut);
    assert_eq!(realm.screen, ["<Closed.>"; 2]);
}

#[test]
fn one_accounts_aliases_do_not_survive_a_login_as_another() {
    let names =
        |player: &Player| player.shell.aliases().map(|it| it.0.to_owned()).collect::<Vec<_>>();
    let log_in = |player: &mut Player, actor: Option<usize>| {
        let ask = move |task: Task<Realm>| async move {
            task.ask("Who?").await;
            actor.ok_or("Wrong.".into())
        };
        player.shell.login(&mut player.realm, ask).unwrap();
        player.shell.set_alias("default", "look").unwrap();
        player.send("me");
    };
    for (actor, kept) in [(Some(MORTAL), false), (Some(ADMIN), true), (None, true)] {
        let mut player = Player::with_aliases(["x north"]);
        log_in(&mut player, actor);
        assert_eq!(names(&player), ["default", "x"][..1 + usize::from(kept)], "{actor:?}");
    }

    // After a login that failed, the host's own choice is the login.
    let mut player = Player::with_aliases(["x north"]);
    log_in(&mut player, None);
    player.shell.set_actor(&mut player.realm, MORTAL);
    assert_eq!(names(&player), ["default"]);
}
