//! The page's files, and who may open the WebSocket.

use mudverb_host::{Host, Limits, Web};

use crate::client::Server;
use crate::tower::Tower;

#[tokio::test(flavor = "local")]
async fn every_file_that_the_page_names_is_served_under_the_policy() {
    let server = Server::plain();
    let (mut paths, mut done) = (vec![String::new()], 0);
    while let Some(path) = paths.get(done) {
        let response = server.get(&format!("/{path}?from=test")).await;
        assert!(response.starts_with("HTTP/1.1 200"), "{path}: {response}");
        assert!(
            response.contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
        assert!(response.contains("x-content-type-options: nosniff"));
        assert!(!response.contains("unsafe-") && !response.contains("https://"), "{path}");
        for mark in [" src=\"", " href=\"", " from \"./"] {
            let named = response.split(mark).skip(1).filter_map(|rest| rest.split('"').next());
            paths.extend(Vec::from_iter(named.map(String::from).filter(|it| !paths.contains(it))));
        }
        done += 1;
    }
    assert_eq!(paths.len(), 11);
    assert_eq!(server.host.with(|tower| tower.callers), 0);
}

#[tokio::test(flavor = "local")]
async fn a_game_gives_its_title_as_text_and_its_stylesheet() {
    let server = Server::start(Web::new().title("</title>Ale & Éel").stylesheet("b{}"), |_| {});
    assert!(server.get("/").await.contains("<title>&lt;/title>Ale &amp; Éel</title>"));
    assert!(server.get("/game.css").await.ends_with("\r\n\r\nb{}"));
}

#[tokio::test(flavor = "local")]
async fn other_requests_get_their_status() {
    let server = Server::plain();
    let cookie = format!("GET / HTTP/1.1\r\nHost: localhost\r\nCookie: {}", "a".repeat(70_000));
    for (request, status) in [
        ("HEAD / HTTP/1.1\r\nHost: localhost", 200),
        ("GET / HTTP/1.0\r\nHost: [::1]:8080", 200),
        ("GET /../Cargo.toml HTTP/1.1\r\nHost: localhost", 404),
        ("POST / HTTP/1.1\r\nHost: localhost", 501),
        ("GET /socket HTTP/1.1\r\nHost: localhost", 400),
        ("GET / HTTP/1.1\r\nHost: stranger.example.org", 403),
        ("GET / HTTP/1.1", 403),
        ("look", 400),
        (&cookie, 431),
    ] {
        let response = server.exchange(&format!("{request}\r\n\r\n")).await;
        assert_eq!(response.split(' ').nth(1), Some(&*status.to_string()), "{request:.60}");
    }
}

#[tokio::test(flavor = "local")]
async fn only_the_games_own_pages_open_a_session() {
    let server = Server::start(Web::new().public_url("HTTPS://Inn.example.org:443/play/"), |_| {});
    for (host, origin) in [
        ("127.0.0.1:8080", "https://stranger.example.org"),
        ("127.0.0.1:8080", "http://127.0.0.1:8081"),
        ("127.0.0.1:8080", "http://192.0.2.1:8080"),
        ("127.0.0.1:8080", "null"),
        ("127.0.0.1:8080", ""),
        // The stranger has pointed their own name at the game.
        ("stranger.example.org:8080", "http://stranger.example.org:8080"),
        ("localhost.example.org", "http://localhost.example.org"),
        ("inn.example.org", "http://inn.example.org"),
        ("inn.example.org", "https://inn.example.org:8443"),
        ("inn.example.org", "https://inn.example.org.example.net"),
    ] {
        let refusal = server.open(&[("host", host), ("origin", origin)]).await.err();
        assert_eq!(refusal, Some(403), "{origin} at {host}");
    }
    assert_eq!(server.host.with(|tower| tower.callers), 0);
    for (host, origin) in [
        ("127.0.0.1:8080", "http://127.0.0.1:8080"),
        ("LocalHost", "http://localhost"),
        ("[::1]:8080", "http://[::1]:8080"),
        ("inn.example.org", "https://inn.example.org"),
        // The proxy has not passed the name on.
        ("127.0.0.1:8080", "https://inn.example.org"),
    ] {
        let refusal = server.open(&[("host", host), ("origin", origin)]).await.err();
        assert_eq!(refusal, None, "{origin} at {host}");
    }
}

#[test]
fn a_public_url_that_is_none_is_an_error() {
    for url in ["inn.example.org", "wss://inn.example.org", "https://трактир.example.org", ""]
    {
        let server = Host::new(Tower::default()).unwrap().server(Limits::default());
        let error = server.web("127.0.0.1:0", Web::new().public_url(url)).unwrap_err();
        assert!(error.to_string().contains("must be like \"https://inn.example.org\""), "{error}");
    }
}

#[tokio::test(flavor = "local")]
async fn only_a_trusted_proxy_says_who_is_calling() {
    let other = Web::new().trusted_proxy([10, 0, 0, 1]);
    let (near, both) =
        (Web::new().trusted_proxy([127, 0, 0, 1]), other.clone().trusted_proxy([127, 0, 0, 1]));
    for (web, header, caller) in [
        (&Web::new(), "192.0.2.1", "127.0.0.1"),
        (&other, "192.0.2.1", "127.0.0.1"),
        (&near, "192.0.2.1", "192.0.2.1"),
        (&near, "::ffff:192.0.2.1", "192.0.2.1"),
        (&near, "made up, 192.0.2.9, 2001:db8::1", "2001:db8::1"),
        (&near, "192.0.2.1, 10.0.0.1", "10.0.0.1"),
        (&both, "192.0.2.9,192.0.2.1, 10.0.0.1", "192.0.2.1"),
    ] {
        let server = Server::start(web.clone(), |_| {});
        let mut page = server.open(&[("x-forwarded-for", header)]).await.unwrap();
        page.enter("bob").await;
        assert_eq!(page.enter("address").await.text, format!("You call from {caller}.\n"));
    }
    let server = Server::start(near, |_| {});
    assert_eq!(server.open(&[("x-forwarded-for", "192.0.2.1, unknown")]).await.err(), Some(400));
}

#[tokio::test(flavor = "local")]
async fn bans_and_shares_go_by_the_address_behind_the_proxy() {
    let web = Web::new().trusted_proxy([127, 0, 0, 1]);
    let server = Server::start(web, |limits| limits.per_address = Some(1));
    let from = async |address| server.open(&[("x-forwarded-for", address)]).await.unwrap();
    let mut bob = from("192.0.2.1").await;
    bob.enter("bob").await;
    bob.enter("ban 192.0.2.2").await;
    assert!(from("192.0.2.1").await.ending().await.0.contains("too many connections"));
    assert!(from("192.0.2.2").await.ending().await.0.contains("You are banned."));
    assert_eq!(from("192.0.2.3").await.enter("cy").await.text, "Welcome, cy.\n");
}
