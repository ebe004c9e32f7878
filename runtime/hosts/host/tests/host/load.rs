//! Much text, readers that have stalled, and a slow game.

use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::client::{Client, PATIENCE, host, serve, start, until};

#[tokio::test(flavor = "local")]
async fn everyone_who_reads_gets_all_of_a_heavy_broadcast() {
    let (address, mut singers, mut games) = (start(|_| {}), Vec::new(), JoinSet::new());
    let _deaf = Client::join(address).await;
    for _ in 0..8 {
        singers.push(Client::join(address).await);
    }
    for mut singer in singers {
        games.spawn(async move {
            let verses: String = (0..20).map(|verse| format!("sing {verse}\r\n")).collect();
            singer.0.write_all(verses.as_bytes()).await.unwrap();
            let (mut line, mut heard) = (Vec::new(), 0);
            while heard < 160 {
                line.clear();
                assert!(singer.0.read_until(b'\n', &mut line).await.unwrap() > 0);
                assert!(!line.starts_with(b"[Some"), "text was lost after {heard} lines");
                heard += usize::from(line.len() > 16_000);
            }
            singer
        });
    }
    timeout(PATIENCE, games.join_all()).await.unwrap();
}

#[tokio::test(flavor = "local")]
async fn a_stalled_reader_takes_little_of_the_systems_memory_and_is_gone_soon_after_a_close() {
    let host = host(|it| it.connections = 1);
    let (address, mut singer) = (serve(&host), host.play_as(7));
    let mut deaf = Client::join(address).await;
    for verse in 0..200 {
        singer.input(&format!("sing {verse}"));
        tokio::task::yield_now().await;
    }
    host.with(|inn| inn.outbox.close(1));
    until(&host, |inn| inn.gone == [1]).await;
    let seat_is_free = async {
        while host.accept([192, 0, 2, 7].into()).is_err() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(PATIENCE, seat_is_free).await.unwrap();
    let mut heard = Vec::new();
    drop(timeout(PATIENCE, deaf.0.read_to_end(&mut heard)).await.unwrap());
    assert!(heard.len() < 1 << 20, "{} bytes had left the host", heard.len());
}

/// It counts ticks and not time, so a busy machine changes nothing.
#[tokio::test(flavor = "local")]
async fn a_reply_does_not_wait_for_many_slow_ticks() {
    let host = host(|_| {});
    let mut bob = Client::join(serve(&host)).await;
    host.with(|inn| inn.tick_takes = Duration::from_millis(30));
    let mut waits = Vec::new();
    for _ in 0..15 {
        let sent_at = host.with(|inn| inn.ticks);
        let reply = bob.ask(b"time\r\n", b"\xf9").await;
        let tick: u32 = reply.split([' ', '.']).nth(1).unwrap().parse().unwrap();
        waits.push(tick - sent_at);
    }
    waits.sort();
    assert!(waits[waits.len() / 2] <= 2, "{waits:?}");
}
