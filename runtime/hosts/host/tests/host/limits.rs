//! The limits, on sessions that no socket stands behind.

use std::io;
use std::time::{Duration, Instant};

use mudverb_host::{Output, Refusal, Session, Transport};
use tokio::time::{sleep, timeout};

use crate::client::{PATIENCE, host};
use crate::inn::Inn;
use crate::sessions::as_ann;

const MOMENT: Duration = Duration::from_millis(20);

async fn news_until(session: &mut Session<Inn>, end: &str) -> String {
    let mut text = String::new();
    while !text.ends_with(end) {
        assert!(!session.is_over(), "{text}");
        text += &timeout(PATIENCE, session.news()).await.unwrap();
    }
    text
}

#[tokio::test(flavor = "local")]
async fn a_login_and_an_idle_player_run_out_of_time() {
    let mut guest = host(|limits| limits.login = MOMENT).connect();
    news_until(&mut guest, "You have taken too long to log in.\n").await;
    let mut bob = host(|limits| limits.idle = MOMENT).connect();
    bob.enter("bob");
    news_until(&mut bob, "You have been idle too long.\n").await;
    assert!(guest.is_over() && bob.is_over());
}

#[tokio::test(flavor = "local")]
async fn each_answer_of_a_login_has_the_whole_limit() {
    let limit = Duration::from_secs(3);
    let mut ann = host(|limits| limits.login = limit).connect();
    sleep(limit / 10).await;
    let answered_at = Instant::now();
    ann.enter("ann");
    news_until(&mut ann, "too long to log in.\n").await;
    assert!(answered_at.elapsed() >= limit);
}

#[tokio::test(flavor = "local")]
async fn a_flood_runs_in_order_at_the_steady_pace() {
    let (began, host) = (Instant::now(), host(|it| (it.burst, it.pace) = (5, MOMENT)));
    let (mut ann, _) = as_ann(&host);
    (0..13).for_each(|number| ann.enter(&format!("say {number}")));
    let expected: String = (0..13).map(|number| format!("<{number}>\n")).collect();
    assert_eq!(news_until(&mut ann, "<12>\n").await, expected);
    assert!(began.elapsed() >= 10 * MOMENT);
}

#[test]
fn only_so_much_of_a_flood_is_kept() {
    let (mut ann, _) = as_ann(&host(|it| (it.burst, it.pace) = (12, Duration::MAX / 100)));
    let text: String = (0..100_000).map(|_| ann.input("say spam")).collect();
    assert_eq!([text.matches("spam").count(), text.matches("too fast").count()], [10, 1]);
}

#[test]
fn a_session_that_the_game_starts_has_no_limits() {
    let host = host(|it| (it.burst, it.pace, it.idle) = (1, PATIENCE, Duration::ZERO));
    let mut keeper = host.play_as(7);
    assert!((0..300).all(|_| keeper.input("say hi").ends_with("<hi>\n")));
}

#[test]
fn seats_are_counted_for_any_transport() {
    let host = host(|it| (it.connections, it.per_address) = (2, Some(1)));
    let accept = |last| host.accept([192, 0, 2, last].into());
    let first = accept(1).unwrap();
    assert_eq!(accept(1).unwrap_err(), Refusal::TooManyFromAddress);
    let _second = accept(2).unwrap();
    assert_eq!(accept(3).unwrap_err(), Refusal::Full);
    drop(first);
    accept(1).unwrap();
}

/// Types its lines, and then asks for nothing, as fast as it may.
#[derive(Default)]
struct Chatter {
    lines: Vec<&'static str>,
    requests: u32,
    sent: Vec<Output>,
}

impl Transport<Inn> for Chatter {
    type Input = Option<&'static str>;

    async fn receive(&mut self) -> io::Result<Option<Self::Input>> {
        Ok(Some((!self.lines.is_empty()).then(|| self.lines.remove(0))))
    }

    fn handle(&mut self, input: Self::Input, session: &mut Session<Inn>) {
        match input {
            Some(line) => session.enter(line),
            None => self.requests += 1,
        }
    }

    async fn send(&mut self, output: Output) -> io::Result<()> {
        self.sent.push(output);
        Ok(())
    }
}

#[tokio::test(flavor = "local")]
async fn a_transports_own_requests_are_paced_and_keep_nobody_from_idling() {
    let host = host(|it| (it.burst, it.pace, it.idle) = (10, PATIENCE, 100 * MOMENT));
    let mut chatter = Chatter { lines: vec!["ann", " open sesame"], ..Chatter::default() };
    timeout(PATIENCE, host.connect().run(&mut chatter)).await.unwrap().unwrap();
    assert!((1..=8).contains(&chatter.requests), "{}", chatter.requests);
    let sent = chatter.sent.iter().filter(|output| !output.text.is_empty());
    let sent: Vec<_> = sent.map(|it| (&*it.text, it.prompt.as_deref(), it.is_secret)).collect();
    let expected = [
        ("Name?\n", Some("> "), false),
        ("Password?\n", Some("> "), true),
        ("Right.\nYou have mail.\nWelcome, 0.\n", Some("> "), false),
        ("You have been idle too long.\n", None, false),
    ];
    assert_eq!(sent, expected);
}
