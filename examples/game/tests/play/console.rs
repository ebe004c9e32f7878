//! The real program, with piped input.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

fn launch(args: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mudverb-game"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = command.spawn().unwrap();
    game.stdin.take().unwrap().write_all(input).unwrap();
    game
}

fn transcript(input: &[u8]) -> String {
    let output = launch(&[], input).wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn line_endings_and_byte_order_marks_change_nothing() {
    let clean = transcript(b"say hi\nxyzzy\nscore\n");
    assert!(clean.contains("You say: hi\nUnknown command \"xyzzy\".\nYou are Keeper"));
    let windows = "\u{feff}say hi\r\nxyzzy\r\nscore";
    assert_eq!(transcript(windows.as_bytes()), clean);
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(transcript(&utf16), clean);
}

#[test]
fn a_line_that_is_not_utf8_is_refused_and_the_next_runs() {
    let text = transcript(b"say caf\xe9\nsay on\n");
    assert!(text.ends_with("is not UTF-8, so it was ignored.\nYou say: on\n"), "{text}");
}

#[test]
fn quit_ends_the_game_even_with_an_alias() {
    assert!(transcript(b"alias quit say no\nquit;say one\nsay two\n").ends_with("Goodbye.\n"));
}

#[test]
fn the_server_outlives_the_consoles_input() {
    let mut game = launch(&["--listen", "127.0.0.1:0"], b"");
    let mut log = BufReader::new(game.stderr.take().unwrap()).lines().map(Result::unwrap);
    let (listening, closed) = (log.next().unwrap(), log.next().unwrap());
    let mut heard = Vec::new();
    let visit = TcpStream::connect(listening.split(' ').nth(2).unwrap()).and_then(|mut socket| {
        socket.write_all(b"ann\r\nquit\r\n")?;
        socket.read_to_end(&mut heard)
    });
    game.kill().unwrap();
    game.wait().unwrap();
    visit.unwrap();
    assert!(closed.contains("Still serving"));
    assert!(heard.ends_with(b"Goodbye.\r\n"));
}
