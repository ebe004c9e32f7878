//! What real clients say as they connect, and the options that the server speaks.

use mudverb_host::{Host, Window};

use crate::client::{Client, PROMPT, host, serve, shown, start};
use crate::inn::Inn;

/// `WILL` for CHARSET, EOR, GMCP and MSSP, and `DO` for NAWS and TTYPE.
const OFFERS: &[u8] = b"\xff\xfb\x2a\xff\xfb\x19\xff\xfb\xc9\xff\xfb\x46\xff\xfd\x1f\xff\xfd\x18";
const ASK_TERMINAL: &[u8] = b"\xff\xfa\x18\x01\xff\xf0";
const EOR_PROMPT: &[u8] = b"> \xff\xef";

async fn exchange(client: &mut Client, said: &[&[u8]], answer: &[&[u8]]) {
    assert_eq!(client.ask(&said.concat(), &answer.concat()).await, shown(answer));
}

fn facts(host: &Host<Inn>) -> (Option<String>, Option<Window>, bool) {
    host.with(|inn| {
        let it = inn.outbox.connection(1).unwrap();
        (it.terminal().map(str::to_owned), it.window(), it.has_gmcp())
    })
}

/// As PuTTY 0.78 sends them, with a window of 80 by 24.
#[tokio::test(flavor = "local")]
async fn putty_stays_in_line_mode_and_echoes_for_itself() {
    let host = host(|_| {});
    let mut putty = Client::connect(serve(&host)).await;
    exchange(&mut putty, &[], &[OFFERS, b"Name?\r\n", PROMPT]).await;

    let opening =
        b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03";
    let (wont_echo, wont_suppress_go_ahead) = (b"\xff\xfc\x01", b"\xff\xfc\x03");
    let answer: [&[u8]; 6] = [
        b"\xff\xfe\x20",
        ASK_TERMINAL,
        b"\xff\xfe\x27",
        wont_echo,
        b"\xff\xfd\x03",
        wont_suppress_go_ahead,
    ];
    exchange(&mut putty, &[opening], &answer).await;

    let refusals = b"\xff\xfe\x2a\xff\xfe\x19\xff\xfe\xc9\xff\xfe\x46";
    let (size, name) = (b"\xff\xfa\x1f\0\x50\0\x18\xff\xf0", b"\xff\xfa\x18\0XTERM\xff\xf0");
    exchange(&mut putty, &[refusals, size, name, b"\xff\xfb\x24"], &[b"\xff\xfe\x24"]).await;
    exchange(&mut putty, &[b"bob\r\n"], &[b"Welcome, 1.\r\n", PROMPT]).await;
    assert_eq!(facts(&host), (Some("XTERM".into()), Some(Window { columns: 80, rows: 24 }), false));

    host.with(|inn| inn.outbox.post_gmcp(1, "Char.Vitals", "{}"));
    exchange(&mut putty, &[b"say hi\r\n"], &[b"<hi>\r\n", PROMPT]).await;
}

/// Mudlet says nothing first, and takes every offer.
#[tokio::test(flavor = "local")]
async fn mudlet_gets_utf8_marked_prompts_and_gmcp() {
    let host = host(|_| {});
    let mut mudlet = Client::connect(serve(&host)).await;
    mudlet.read_to(PROMPT).await;
    let said: [&[u8]; 5] = [
        b"\xff\xfd\x2a\xff\xfd\x19\xff\xfd\xc9",
        b"\xff\xfa\xc9Core.Hello { \"client\": \"Mudlet\", \"version\": \"4.17.2\"}\xff\xf0",
        b"\xff\xfa\xc9Core.Supports.Set [ \"Char 1\", \"Char.Items 1\", \"Room 1\"]\xff\xf0",
        // 255 columns, so that byte is doubled.
        b"\xff\xfd\x46\xff\xfb\x1f\xff\xfa\x1f\0\xff\xff\0\x28\xff\xf0",
        b"\xff\xfb\x18",
    ];
    let heard = mudlet.ask(&said.concat(), ASK_TERMINAL).await;
    assert!(heard.starts_with(&shown(&[b"\xff\xfa\x2a\x01;UTF-8\xff\xf0\xff\xfa\x46"])), "{heard}");

    let said: [&[u8]; 3] =
        [b"\xff\xfa\x2a\x02UTF-8\xff\xf0", b"\xff\xfa\x18\0Mudlet\xff\xf0", b"bob\n"];
    exchange(&mut mudlet, &said, &[b"Welcome, 1.\r\n", EOR_PROMPT]).await;
    assert_eq!(
        facts(&host),
        (Some("Mudlet".into()), Some(Window { columns: 255, rows: 40 }), true)
    );
    let hello = r#"1: Core.Hello|{ "client": "Mudlet", "version": "4.17.2"}"#;
    host.with(|inn| assert_eq!(inn.heard[0], hello));

    // It needs no new prompt, since the player sees nothing.
    host.with(|inn| inn.outbox.post_gmcp(1, "Char.Name", r#"{"name":"Ÿÿ"}"#));
    exchange(
        &mut mudlet,
        &[],
        &[b"\xff\xfa\xc9", r#"Char.Name {"name":"Ÿÿ"}"#.as_bytes(), b"\xff\xf0"],
    )
    .await;
    exchange(&mut mudlet, &["say привет\n".as_bytes()], &["<привет>\r\n".as_bytes(), EOR_PROMPT])
        .await;
}

#[tokio::test(flavor = "local")]
async fn a_crawler_learns_the_name_and_how_many_play() {
    let address = start(|_| {});
    let (_bob, mut crawler) = (Client::join(address).await, Client::connect(address).await);
    crawler.read_to(PROMPT).await;
    let status = crawler.ask(b"\xff\xfd\x46", b"\xff\xf0").await;
    let start = shown(&[b"\xff\xfa\x46\x01NAME\x02The Inn\x01PLAYERS\x021\x01UPTIME\x02"]);
    let started = status.strip_prefix(&start).and_then(|it| it.strip_suffix("\\xff\\xf0"));
    assert!(started.is_some_and(|it| it.parse::<u64>().is_ok()), "{status}");
}

#[tokio::test(flavor = "local")]
async fn a_client_that_proposes_charsets_gets_utf8_or_none() {
    let mut bob = Client::join(start(|_| {})).await;
    let said: [&[u8]; 2] = [b"\xff\xfb\x2a", b"\xff\xfa\x2a\x01 KOI8-R utf-8\xff\xf0"];
    exchange(&mut bob, &said, &[b"\xff\xfd\x2a\xff\xfa\x2a\x02UTF-8\xff\xf0"]).await;
    exchange(&mut bob, &[b"\xff\xfa\x2a\x01;KOI8-R\xff\xf0"], &[b"\xff\xfa\x2a\x03\xff\xf0"]).await;
}

#[tokio::test(flavor = "local")]
async fn a_terminals_name_cannot_act_on_a_screen_and_no_window_is_empty() {
    let host = host(|_| {});
    let mut bob = Client::join(serve(&host)).await;
    let (name, size) = ([b'x'; 100], b"\xff\xfa\x1f\0\0\0\0\xff\xf0");
    bob.ask(&[&b"\xff\xfa\x18\0\x1b[2J"[..], &name, b"\xff\xf0", size, b"\r\n"].concat(), PROMPT)
        .await;
    assert_eq!(facts(&host), (Some(format!("[2J{}", "x".repeat(37))), None, false));
}

#[tokio::test(flavor = "local")]
async fn a_client_may_send_any_number_of_messages_between_lines() {
    let host = host(|_| {});
    let mut bob = Client::join(serve(&host)).await;
    let pings = b"\xff\xfa\xc9Core.Ping\xff\xf0".repeat(1000);
    bob.ask(&[&pings[..], b"say hi\r\n"].concat(), b"<hi>").await;
    host.with(|inn| assert_eq!(inn.heard.iter().filter(|it| *it == "1: Core.Ping|").count(), 1000));
}
