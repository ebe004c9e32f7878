//! Lines, hints and choices.

use mudverb_host::{Hosted, Web};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::client::{Server, read_to_end};

#[tokio::test(flavor = "local")]
async fn a_page_and_a_telnet_client_share_the_game() {
    let server = Server::plain();
    let mut bob = server.join("bob").await;
    let mut cy = TcpStream::connect(server.telnet).await.unwrap();
    cy.write_all("cy\r\nsay <b>\"привет\"</b>\r\n".as_bytes()).await.unwrap();
    assert_eq!(bob.next("text").await["text"], "cy says: <b>\"привет\"</b>\n");

    assert_eq!(bob.enter("say hi").await.text, "bob says: hi\n");
    cy.write_all(b"quit\r\n").await.unwrap();
    assert!(read_to_end(&mut cy).await.contains("bob says: hi\r\n"));
}

#[tokio::test(flavor = "local")]
async fn they_share_the_seats_too() {
    let server = Server::start(Web::new(), |limits| {
        (limits.connections, limits.per_address) = (1, Some(9));
    });
    let _bob = server.join("bob").await;
    let (text, code) = server.open(&[]).await.unwrap().ending().await;
    assert!(text.contains("The game is full") && code == Some(1000), "{text} {code:?}");
    let mut telnet = TcpStream::connect(server.telnet).await.unwrap();
    assert!(read_to_end(&mut telnet).await.contains("The game is full"));
}

#[tokio::test(flavor = "local")]
async fn a_hint_has_the_usage_and_the_completions() {
    let mut bob = Server::plain().join("bob").await;
    let hint = bob.hint("pour 🍵é 1;pour m").await;
    assert_eq!(hint["usage"], json!(["pour ", "<drink>", " <cups>"]));
    let completions = json!([{ "from": 16, "text": "mead" }, { "from": 16, "text": "milk" }]);
    assert_eq!(hint["completions"], completions);

    bob.enter("alias p pour tea").await;
    assert_eq!(bob.hint("p ").await["usage"], json!(["pour <drink> ", "<cups>", ""]));
}

#[tokio::test(flavor = "local")]
async fn a_hint_shows_nothing_that_the_player_may_not_use() {
    let server = Server::plain();
    let (mut bob, mut ann) = (server.join("bob").await, server.join("ann").await);
    ann.enter("open sesame").await;
    let mut stranger = server.connect().await;
    let nothing = bob.hint("zzz").await;
    for line in ["smi", "smite ", "smite sw"] {
        assert_ne!(ann.hint(line).await, nothing, "{line}");
        assert_eq!(bob.hint(line).await, nothing, "{line}");
    }
    for line in ["", "pou", "pour "] {
        assert_eq!(stranger.hint(line).await, nothing, "{line}");
    }
}

#[tokio::test(flavor = "local")]
async fn the_choices_last_as_long_as_their_question() {
    let server = Server::plain();
    let (mut bob, mut cy) = (server.join("bob").await, server.join("cy").await);
    let swords = json!(["a rusty sword", "a sharp sword"]);
    let prompt = bob.enter("xyzzy;wield sword").await.prompt;
    assert_eq!(prompt["choices"], json!([]));
    let prompt = bob.enter("wield sword").await.prompt;
    assert_eq!((&prompt["choices"], &prompt["expects"]), (&swords, &json!("command")));

    cy.enter("say hurry").await;
    assert_eq!(bob.next("prompt").await["choices"], swords);
    let reply = bob.enter("2").await;
    assert_eq!(
        (&*reply.text, &reply.prompt["choices"]),
        ("You wield a sharp sword.\n", &json!([]))
    );
}

#[tokio::test(flavor = "local")]
async fn the_game_learns_the_size_of_the_page() {
    let mut bob = Server::plain().join("bob").await;
    bob.send(json!({ "type": "size", "columns": 44, "rows": 20 })).await;
    assert_eq!(bob.enter("window").await.text, "44 columns, 20 rows.\n");
}

#[tokio::test(flavor = "local")]
async fn either_side_can_hang_up() {
    let server = Server::plain();
    let mut bob = server.join("bob").await;
    bob.send(json!({ "type": "line", "text": "quit" })).await;
    assert_eq!(bob.ending().await, ("Bye.\n".into(), Some(1000)));

    server.join("cy").await.0.close(None).await.unwrap();
    drop(server.join("di").await);
    server.until(|tower| tower.names.is_empty()).await;
}

#[tokio::test(flavor = "local")]
async fn a_second_login_takes_the_character_over() {
    let server = Server::plain();
    let (mut first, mut second) = (server.join("ann").await, server.join("ann").await);
    first.enter("open sesame").await;
    second.enter("open sesame").await;
    assert!(first.ending().await.0.contains("taken over"));
    assert_eq!(second.enter("say hi").await.text, "ann says: hi\n");
}

#[tokio::test(flavor = "local")]
async fn a_game_that_stops_says_goodbye() {
    let server = Server::plain();
    let mut bob = server.join("bob").await;
    server.host.with(|tower| {
        tower.outbox().post(1, "Closing time.");
        tower.outbox().stop();
    });
    let (text, code) = bob.ending().await;
    assert!(text.starts_with("Closing time.\n") && code == Some(1000), "{text} {code:?}");
}
