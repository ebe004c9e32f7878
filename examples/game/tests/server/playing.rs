use crate::client::Server;

const IAC: u8 = 255;
const GA: u8 = 249;

#[tokio::test(flavor = "local")]
async fn players_see_each_other_speak_fight_and_move() {
    let mut server = Server::start(|_| {});
    let (mut ann, mut bob) = (server.join("ann").await, server.join("bob").await);
    for (line, seen) in [
        ("say hello", "Bob says: hello"),
        ("kill ann", "Bob hits you for 1 damage."),
        ("east", "Bob goes east."),
        ("west", "Bob arrives."),
        ("quit", "Bob leaves the game."),
    ] {
        bob.send(format!("{line}\r\n").as_bytes()).await;
        ann.expect(seen).await;
    }
    bob.expect("Goodbye.").await;
    bob.expect_hang_up().await;
    assert!(server.console.output().contains("Bob hits Ann for 1 damage."));
}

#[tokio::test(flavor = "local")]
async fn a_caller_is_a_plain_player_until_the_console_says_otherwise() {
    let mut server = Server::start(|_| {});
    let mut caller = server.connect().await;
    caller.ask("keeper", "That name is taken.").await;
    caller.ask("admin\r\nlevel 110", "Unknown command \"level\"").await;
    server.console.input("level 110 admin");
    caller.ask("area create Moor", "Created area 2").await;
}

#[tokio::test(flavor = "local")]
async fn no_bytes_of_one_player_act_on_anothers_terminal() {
    let server = Server::start(|_| {});
    let mut ann = server.join("ann").await;
    ann.ask("colour off", "Colour is off.\r\n").await;
    let mut eve = server.connect().await;
    let payloads: [&[u8]; 9] = [
        b"\x1b[2J",
        b"\xc2\x9b2J",
        b"\x9b2J",
        b"\x07\x08",
        b"\rFake",
        b"\xff\xff\xfb\x01",
        b"\xff\xf4\x1b",
        b"\xf0\x9f",
        "\u{202e} !".as_bytes(),
    ];
    for start in ["eve", "say x", "emote x", "tell ann x"] {
        for payload in payloads {
            eve.send(&[start.as_bytes(), payload, b"y\r\n"].concat()).await;
        }
        eve.send(b"eve\r\n").await;
    }
    eve.send(b"say done\r\n").await;

    let heard = ann.expect(" says: done").await;
    let prompts = heard.windows(2).filter(|pair| pair == &[IAC, GA]).count();
    let text =
        String::from_utf8(heard.iter().copied().filter(|&byte| byte < GA).collect()).unwrap();
    assert_eq!(heard.len() - text.len(), 2 * prompts, "a telnet command got through");
    assert!(
        !text.replace("\r\n", "").contains(|c: char| c.is_control() || c == '\u{202e}'),
        "{text:?}"
    );
}

#[tokio::test(flavor = "local")]
async fn commands_that_wait_for_lag_run_without_more_input() {
    let server = Server::start(|_| {});
    let mut ann = server.join("ann").await;
    ann.ask("cast heal;cast heal;quit", "You glow").await;
    ann.expect("You can use \"cast heal\" again in").await;
    ann.expect("Goodbye.").await;
    ann.expect_hang_up().await;
}
