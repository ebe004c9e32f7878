use std::time::Duration;

use tokio::io::AsyncWriteExt;

use crate::client::Server;

#[tokio::test(flavor = "local")]
async fn an_endless_line_is_skipped() {
    let mut server = Server::start(|_| {});
    let (mut ann, mut bob) = (server.join("ann").await, server.join("bob").await);
    bob.send(&vec![b'x'; 2 << 20]).await;
    bob.expect("over the limit").await;
    ann.ask("say still here", "You say: still here").await;
    bob.ask("say tail\r\nsay next", "You say: next").await;
    assert!(!server.console.output().contains("tail"));
}

#[tokio::test(flavor = "local")]
async fn an_endless_subnegotiation_is_cut_off() {
    let server = Server::start(|_| {});
    let (mut ann, mut bob) = (server.join("ann").await, server.join("bob").await);
    bob.send(&[&b"\xff\xfa\x18"[..], &[b'x'; 16 << 10]].concat()).await;
    bob.expect_hang_up().await;
    ann.expect("Bob leaves the game.").await;
}

#[tokio::test(flavor = "local")]
async fn a_flood_waits_while_others_play() {
    let mut server = Server::start(|it| (it.burst, it.pace) = (10, Duration::from_secs(600)));
    let (mut ann, mut bob) = (server.join("ann").await, server.join("bob").await);
    bob.send("say spam\r\n".repeat(1000).as_bytes()).await;
    ann.expect("spam").await;
    ann.ask("score", "You are Ann").await;
    assert!(server.console.output().matches("spam").count() <= 10);
}

#[tokio::test(flavor = "local")]
async fn a_client_that_never_reads_loses_old_text_and_stalls_nobody() {
    let mut server = Server::start(|_| {});
    let (mut ann, mut deaf) = (server.join("ann").await, server.join("deaf").await);
    // Far more than the sockets' buffers hold.
    let line = format!("tell deaf {}", "x".repeat(1000));
    for _ in 0..20_000 {
        server.console.input(&line);
        tokio::task::yield_now().await;
    }
    ann.ask("tell deaf wake up", "You tell Deaf").await;
    deaf.expect("[Some earlier text was lost.]").await;
    deaf.expect("Ann tells you: wake up").await;
}

#[tokio::test(flavor = "local")]
async fn the_cap_turns_callers_away_until_a_seat_is_free() {
    let server = Server::start(|it| it.connections = 1);
    let mut ann = server.join("ann").await;
    let mut late = server.connect().await;
    late.expect("The game is full.").await;
    late.expect_hang_up().await;
    ann.ask("quit", "Goodbye.").await;
    ann.expect_hang_up().await;
    server.join("late").await;
}

#[tokio::test(flavor = "local")]
async fn a_connection_that_never_logs_in_is_closed() {
    let server = Server::start(|it| it.login = Duration::from_millis(20));
    let mut silent = server.connect().await;
    silent.expect("too long to log in").await;
    silent.expect_hang_up().await;
}

#[tokio::test(flavor = "local")]
async fn hanging_up_at_any_point_leaves_nothing_behind() {
    let mut server = Server::start(|_| {});
    let before = server.thing_count();
    for _ in 0..20 {
        server.connect().await.expect("name?").await;
        server.connect().await.ask("/cancel", "ancel").await;

        let mut ann = server.join("ann").await;
        server.console.input("level 110 ann");
        ann.ask("get all;cast bear;area purge 1", "(yes/no)").await;
        ann.send(b"n").await;
        ann.0.shutdown().await.unwrap();
        server.settles_at(before).await;
    }
    assert!(server.console.input("look;who").contains("a red key"));
    assert_eq!(server.console.input("who"), "Playing now:\n    0s idle  Keeper\n");
}
