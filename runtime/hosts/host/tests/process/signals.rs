//! Signals to a server that has callers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::Signal;

use crate::terminal::{SIGNALS, send};
use crate::{PATIENCE, ROLE, game, until_exit};

/// Connects, and reads up to the first prompt.
pub fn call(address: &str) -> BufReader<TcpStream> {
    let mut caller = BufReader::new(TcpStream::connect(address).unwrap());
    caller.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
    assert!(caller.skip_until(b'>').unwrap() > 0);
    caller
}

fn launch(mut command: Command) -> (Child, BufReader<TcpStream>) {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut game, mut listening) = (command.spawn().unwrap(), String::new());
    BufReader::new(game.stderr.as_mut().unwrap()).read_line(&mut listening).unwrap();
    (game, call(listening.split(' ').nth(2).unwrap()))
}

#[track_caller]
fn ends_well(mut game: Child, mut caller: BufReader<TcpStream>) {
    assert!(until_exit(&mut game, |_| {}).success());
    let (printed, mut heard) = (game.wait_with_output().unwrap().stdout, Vec::new());
    assert!(String::from_utf8(printed).unwrap().contains("Saved 1."));
    caller.read_to_end(&mut heard).unwrap();
    assert!(heard.ends_with(b"The game is shutting down.\r\n"));
}

pub fn the_first_signal_disconnects_everyone() {
    for kind in ["daemon", "embedded", "server"] {
        for signal in SIGNALS {
            let (game, caller) = launch(game(kind));
            send(&game, signal);
            ends_well(game, caller);
        }
    }
}

pub fn a_signal_that_comes_twice_at_once_still_lets_the_game_save() {
    let (game, caller) = launch(game("daemon"));
    [Signal::SIGHUP, Signal::SIGTERM].into_iter().for_each(|signal| send(&game, signal));
    ends_well(game, caller);
}

pub fn a_game_under_nohup_outlives_its_terminal() {
    let mut command = Command::new("nohup");
    command.arg(std::env::current_exe().unwrap()).env(ROLE, "daemon");
    let (game, mut caller) = launch(command);
    send(&game, Signal::SIGHUP);
    for _ in 0..100 {
        let mut reply = Vec::new();
        caller.get_mut().write_all(b"look\r\n").unwrap();
        caller.read_until(b'>', &mut reply).unwrap();
        assert!(reply.ends_with(b"A bank.\r\n>"));
    }
    send(&game, Signal::SIGTERM);
    ends_well(game, caller);
}
