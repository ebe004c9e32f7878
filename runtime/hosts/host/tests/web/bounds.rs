//! What a caller can cost.

use std::time::{Duration, Instant};

use futures_util::SinkExt;
use mudverb::Game;
use mudverb_host::{Hosted, Web};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Server, read_to_end};
use crate::tower::Tower;

#[tokio::test(flavor = "local")]
async fn a_message_that_the_page_would_not_send_ends_the_connection() {
    let server = Server::plain();
    let long = json!({ "type": "line", "text": "a".repeat(7 * Tower::MAX_LINE + 256) });
    for (message, code) in [
        (Message::text(long.to_string()), 1009),
        (Message::text("look"), 1003),
        (Message::text(r#"{"type":"line"}"#), 1003),
        (Message::text(r#"{"type":"size","columns":-1,"rows":1}"#), 1003),
        (Message::binary(&b"look"[..]), 1003),
    ] {
        let mut bob = server.join("bob").await;
        bob.0.send(message).await.unwrap();
        assert_eq!(bob.ending().await.1, Some(code));
    }
}

#[tokio::test(flavor = "local")]
async fn a_bad_line_gets_the_shells_refusal() {
    let mut bob = Server::plain().join("bob").await;
    assert!(bob.enter(&"a".repeat(Tower::MAX_LINE + 1)).await.text.contains("over the limit"));
    for line in ["say a\nann says: b", "say \x1b[31mred", &"\x01".repeat(Tower::MAX_LINE)] {
        assert!(bob.enter(line).await.text.contains("control character"), "{line:?}");
    }
    assert_eq!(bob.hint(&"pour ".repeat(100)).await["usage"], json!(null));
    let longest = format!("say {}", "\\".repeat(Tower::MAX_LINE - 4));
    for _ in 0..20 {
        assert!(bob.enter(&longest).await.text.starts_with("bob says"));
    }
}

#[tokio::test(flavor = "local")]
async fn a_message_that_never_ends_is_cut_off() {
    let mut bob = Server::plain().join("bob").await;
    // An empty start of a text, and empty continuations of it.
    let fragments = [vec![1, 0x80, 0, 0, 0, 0], [0, 0x80, 0, 0, 0, 0].repeat(2000)].concat();
    bob.0.get_mut().write_all(&fragments).await.unwrap();
    assert_ne!(bob.ending().await.1, Some(1000));
}

#[tokio::test(flavor = "local")]
async fn hints_and_pings_count_towards_a_flood() {
    const PACE: Duration = Duration::from_millis(20);
    let server = Server::start(Web::new(), |limits| (limits.burst, limits.pace) = (2, PACE));
    let (mut bob, start) = (server.join("bob").await, Instant::now());
    for _ in 0..10 {
        bob.0.send(Message::Ping("".into())).await.unwrap();
        bob.hint("pou").await;
    }
    assert!(start.elapsed() >= PACE * 16);
}

#[tokio::test(flavor = "local")]
async fn an_answer_has_at_most_fifty_completions() {
    let mut bob = Server::plain().join("bob").await;
    for number in 0..60 {
        bob.enter(&format!("alias z{number} say {number}")).await;
    }
    let hint = bob.hint("z").await;
    assert_eq!((hint["completions"].as_array().unwrap().len(), &hint["more"]), (50, &json!(10)));
}

#[tokio::test(flavor = "local")]
async fn the_login_and_idle_limits_hold_whatever_else_is_sent() {
    let server = Server::start(Web::new(), |limits| limits.login = Duration::from_secs(2));
    assert!(server.connect().await.ending().await.0.contains("too long"));

    let server = Server::start(Web::new(), |limits| limits.idle = Duration::from_millis(300));
    let mut bob = server.join("bob").await;
    for round in 0.. {
        assert!(round < 1000, "hints have kept an idle player");
        if server.host.with(|tower| tower.names.is_empty()) {
            break;
        }
        bob.send(json!({ "type": "hint", "text": "pou" })).await;
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    assert!(bob.ending().await.0.contains("idle too long"));
}

#[tokio::test(flavor = "local")]
async fn an_unfinished_request_is_hung_up_on() {
    let server = Server::start(Web::new(), |limits| limits.login = Duration::from_millis(50));
    for start in ["", "GET /socket HTTP/1.1\r\nHost: local"] {
        assert_eq!(server.exchange(start).await, "");
    }
    assert_eq!(server.host.with(|tower| tower.callers), 0);
}

#[tokio::test(flavor = "local")]
async fn silent_connections_give_way_to_a_player() {
    let server = Server::start(Web::new(), |limits| limits.connections = 4);
    let (mut silent, start) = (Vec::new(), Instant::now());
    for _ in 0..100 {
        silent.push(TcpStream::connect(server.web).await.unwrap());
    }
    assert_eq!(server.join("bob").await.enter("say hi").await.text, "bob says: hi\n");
    for stream in &mut silent[..100 - 64] {
        assert_eq!(read_to_end(stream).await, "");
    }
    assert!(start.elapsed() < Duration::from_secs(10), "they have only timed out");
}

#[tokio::test(flavor = "local")]
async fn a_page_that_stops_reading_holds_up_nobody_and_can_be_closed() {
    let server = Server::plain();
    let (mut stalled, mut bob) = (server.join("cy").await, server.join("bob").await);
    for _ in 0..20 {
        stalled.send(json!({ "type": "line", "text": "count 60000" })).await;
    }
    assert_eq!(bob.enter("say hi").await.text, "bob says: hi\n");
    server.host.with(|tower| tower.outbox().close(1));
    server.until(|tower| tower.outbox().connections().count() == 1).await;
}
