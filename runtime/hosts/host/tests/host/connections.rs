//! What a game can do through its handle on a connection.

use std::net::IpAddr;
use std::time::Duration;

use mudverb::{SavedAliases, ShellState};
use mudverb_host::{Connection, Host, Outbox, Refusal, Session};

use crate::client::host;
use crate::inn::{ANN, Inn};
use crate::sessions::as_ann;

const GUARD: u32 = 99;

fn with_ann<T>(host: &Host<Inn>, code: impl FnOnce(&mut Connection<u32>) -> T) -> T {
    host.with(|inn| code(inn.outbox.connection_mut(ANN).unwrap()))
}

fn tell(host: &Host<Inn>, to: u32, session: &mut Session<Inn>) -> bool {
    host.with(|inn| inn.outbox.post(to, "Psst."));
    session.output() == "Psst.\n"
}

#[test]
fn a_game_that_keeps_an_outbox_may_still_cross_threads() {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<Outbox<u32>>();
}

#[test]
fn the_game_sees_an_address_and_may_turn_it_away() {
    let (host, address) = (host(|_| {}), IpAddr::from([192, 0, 2, 7]));
    let session = host.accept("::ffff:192.0.2.7".parse().unwrap()).unwrap();
    host.with(|inn| {
        let connection = inn.outbox.connection(session.actor()).unwrap();
        assert_eq!((connection.address(), connection.is_logged_in()), (Some(address), false));
        inn.banned.push(address);
    });
    assert_eq!(host.accept(address).unwrap_err(), Refusal::ByGame("No room for you.".into()));
}

#[test]
fn aliases_are_read_as_a_player_leaves_and_set_as_they_come_back() {
    let host = host(|_| {});
    as_ann(&host).0.input("alias hi say hello");
    let saved = host.with(|inn| inn.aliases.clone());
    assert_eq!(saved, SavedAliases::from_iter([("hi", "say hello")]));
    assert_eq!(as_ann(&host).0.input("hi"), "<hello>\n");
}

#[test]
fn a_takeover_keeps_the_aliases_even_if_the_game_restores_older_ones() {
    let host = host(|_| {});
    host.with(|inn| inn.aliases = SavedAliases::from_iter([("old", "say old")]));
    let (mut first, _) = as_ann(&host);
    first.input("unalias old;alias new say new");
    assert_eq!(as_ann(&host).0.input("alias"), "new = say new\n");
}

#[test]
fn setting_aliases_replaces_them_and_a_bad_one_spoils_no_other() {
    let host = host(|_| {});
    let (mut ann, _) = as_ann(&host);
    ann.input("alias old say old");
    with_ann(&host, |it| {
        it.set_aliases([("two words", "say"), ("a", "say a")].into_iter().collect())
    });
    let text = ann.input("alias");
    assert!(
        text.starts_with("Not all of your aliases") && text.ends_with("\na = say a\n"),
        "{text}"
    );
    assert_eq!(with_ann(&host, |it| it.aliases().iter().count()), 1);
}

#[test]
fn the_game_sees_the_shells_state_and_the_idle_time() {
    let host = host(|_| {});
    let (mut ann, _) = as_ann(&host);
    std::thread::sleep(Duration::from_millis(20));
    assert!(with_ann(&host, |it| it.idle()) >= Duration::from_millis(20));
    let before = std::time::Instant::now();
    ann.input("order");
    assert!(with_ann(&host, |it| it.idle()) <= before.elapsed());
    assert_eq!(with_ann(&host, |it| it.state()), ShellState::Asking);
}

#[test]
fn the_game_hears_lines_but_no_secret() {
    let host = host(|_| {});
    let (mut ann, _) = as_ann(&host);
    for line in [
        "say hi",
        "password hunter2",
        "hunter2",
        "whoami;password hunter2",
        "alias p password hunter2",
    ] {
        ann.input(line);
    }
    let heard = host.with(|inn| inn.heard.join("\n"));
    assert!(heard.starts_with("0: say hi\n0: password\n0: whoami"), "{heard}");
    assert!(!heard.contains("sesame") && !heard.contains("hunter"), "{heard}");
}

#[test]
fn cancelling_drops_a_question_and_the_commands_that_wait() {
    let host = host(|_| {});
    let (mut ann, _) = as_ann(&host);
    for line in ["order", "rest;say late"] {
        ann.input(line);
        with_ann(&host, Connection::cancel);
        assert_eq!(ann.output(), "");
        assert_eq!((ann.state(), ann.next_due()), (ShellState::Ready, None));
    }
}

#[test]
fn a_switch_moves_the_text_and_the_commands_but_keeps_the_aliases() {
    let host = host(|_| {});
    let (mut ann, _) = as_ann(&host);
    ann.input("alias me whoami");
    assert_eq!(ann.input("switch 99"), "Switched.\n");
    assert_eq!(ann.input("me"), "You are 99.\n");
    assert_eq!([tell(&host, GUARD, &mut ann), tell(&host, ANN, &mut ann)], [true, false]);
    assert_eq!(with_ann(&host, |it| (it.actor(), it.own_actor())), (GUARD, ANN));
    ann.input("switch 0");
    assert_eq!([tell(&host, GUARD, &mut ann), tell(&host, ANN, &mut ann)], [false, true]);
    drop(ann);
    host.with(|inn| assert_eq!(inn.gone, [1, ANN]));
}

#[test]
fn nobody_switches_into_a_character_that_another_connection_has() {
    let host = host(|_| {});
    let ((mut ann, _), mut bob) = (as_ann(&host), host.play_as(7));
    ann.input("switch 99");
    bob.output();
    assert_eq!([bob.input("switch 99"), bob.input("switch 0")], ["Taken.\n"; 2]);
    let guest = host.connect();
    assert!(!host.with(|inn| inn.outbox.switch(guest.actor(), 50)));
}

#[test]
fn each_character_of_a_switched_connection_is_disconnected_once() {
    let host = host(|_| {});
    let (mut first, _) = as_ann(&host);
    first.input("switch 99");
    let (mut second, _) = as_ann(&host);
    assert!(first.is_over());
    drop(first);
    host.with(|inn| assert_eq!(std::mem::take(&mut inn.gone), [1, 2, GUARD]));

    second.input("switch 99");
    host.with(|inn| inn.outbox.close(ANN));
    assert!(second.is_over());
    drop(second);
    host.with(|inn| assert_eq!(inn.gone, [GUARD, ANN]));
    host.with(|inn| assert!(inn.outbox.connection(ANN).or(inn.outbox.connection(GUARD)).is_none()));
}

#[test]
fn stopping_ends_every_session_and_lets_nobody_in() {
    let host = host(|_| {});
    let ((mut ann, _), guest) = (as_ann(&host), host.connect());
    assert_eq!(ann.input("shutdown"), "Closing time.\n");
    assert!(ann.is_over() && guest.is_over());
    assert_eq!(host.accept([192, 0, 2, 7].into()).unwrap_err(), Refusal::Unavailable);
}

#[test]
fn what_a_command_asks_is_done_before_the_next_of_its_line() {
    let host = host(|_| {});
    let (mut ann, _) = as_ann(&host);
    let text = ann.input("switch 99;whoami");
    assert!(text.starts_with("Switched.\n") && !text.contains("You are"), "{text}");
    assert_eq!(ann.input("whoami;shutdown;whoami"), "You are 99.\nClosing time.\n");
}
