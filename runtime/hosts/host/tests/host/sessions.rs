use mudverb::ShellState;
use mudverb_host::{Host, Session};

use crate::inn::{ANN, Inn};

pub fn as_ann(host: &Host<Inn>) -> (Session<Inn>, String) {
    let mut session = host.connect();
    assert_eq!(session.input("ann"), "Name?\nPassword?\n");
    assert_eq!(session.state(), ShellState::AskingSecret);
    let text = session.input(" open sesame");
    (session, text)
}

#[test]
fn a_login_may_pick_a_saved_character_who_loses_no_text() {
    let host = Host::new(Inn::default()).unwrap();
    let (session, text) = as_ann(&host);
    assert_eq!(text, "Right.\nYou have mail.\nWelcome, 0.\n");
    assert_eq!((session.actor(), host.with(|inn| inn.gone.clone())), (ANN, vec![1]));
    drop(session);
    host.with(|inn| {
        assert_eq!((&inn.gone[..], inn.outbox.is_connected(ANN)), (&[1, ANN][..], false))
    });
}

#[test]
fn a_second_login_takes_the_character_over() {
    let host = Host::new(Inn::default()).unwrap();
    let ((mut first, _), (mut second, _)) = (as_ann(&host), as_ann(&host));
    assert!(first.is_over());
    assert_eq!(first.input("say stale"), "Another connection has taken over this character.\n");
    drop(first);
    assert_eq!(second.input("say here"), "<here>\n");
    host.with(|inn| assert_eq!(inn.gone, [1, 2]));
}

#[test]
fn a_failed_login_and_quit_each_end_the_session() {
    let host = Host::new(Inn::default()).unwrap();
    let mut stranger = host.connect();
    stranger.input("ann");
    assert_eq!((stranger.input("guess"), stranger.is_over()), ("Wrong.\n".into(), true));

    let mut ann = host.play_as(ANN);
    assert_eq!((ann.input("quit"), ann.is_over()), ("Welcome, 0.\nBye.\n".into(), true));
    assert_eq!(ann.input("say more"), "");
}

#[test]
fn what_connect_tells_a_caller_comes_first() {
    let host = Host::new(Inn::default()).unwrap();
    host.with(|inn| inn.sign = Some("The Green Man"));
    assert_eq!(host.connect().output(), "The Green Man\nName?\n");
}

#[test]
fn a_question_for_the_prompts_line_is_still_text_to_those_who_only_read_text() {
    let mut ann = Host::new(Inn::default()).unwrap().play_as(ANN);
    assert_eq!(ann.input("order"), "Welcome, 0.\nWe have ale.\nWhat will it be? \n");
}
