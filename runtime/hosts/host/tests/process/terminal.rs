//! The game on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::mpsc;
use std::thread;

use nix::pty::{OpenptyResult, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;

use crate::{PATIENCE, game, until_exit};

const PROMPT: &str = "> ";

pub const SIGNALS: [Signal; 3] = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP];

struct Terminal {
    game: Child,
    keyboard: File,
    device: OwnedFd,
    output: mpsc::Receiver<String>,
    screen: String,
    /// How much of the screen has been expected.
    seen: usize,
}

impl Terminal {
    fn open(kind: &str) -> Self {
        let OpenptyResult { master, slave: device } = openpty(None, None).unwrap();
        let end = || device.try_clone().unwrap();
        let game = game(kind).stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let (mut reader, (sender, output)) =
            (File::from(master.try_clone().unwrap()), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1024];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                drop(sender.send(String::from_utf8_lossy(&chunk[..count]).into_owned()));
            }
        });
        let mut terminal =
            Self { game, keyboard: master.into(), device, output, screen: String::new(), seen: 0 };
        terminal.expect(PROMPT);
        terminal
    }

    #[track_caller]
    fn expect(&mut self, text: &str) {
        loop {
            if let Some(at) = self.screen[self.seen..].find(text) {
                return self.seen += at + text.len();
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(more) => self.screen += &more,
                Err(_) => panic!("{text:?} is not on the screen: {:?}", self.screen),
            }
        }
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn is_raw(&self) -> bool {
        let flags = tcgetattr(&self.device).unwrap().local_flags;
        !flags.contains(LocalFlags::ECHO | LocalFlags::ICANON | LocalFlags::ISIG)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop((self.game.kill(), self.game.wait()));
    }
}

pub fn send(game: &Child, signal: Signal) {
    kill(Pid::from_raw(game.id().try_into().unwrap()), signal).unwrap();
}

pub fn tab_completes_and_up_recalls() {
    let mut terminal = Terminal::open("printing");
    for keys in ["lo\t\r", "\x1b[A\r"] {
        terminal.press(keys);
        terminal.expect("A bank.");
        terminal.expect(PROMPT);
    }
}

pub fn a_signal_restores_the_terminal_and_disconnects(kind: &str) {
    for signal in SIGNALS {
        let mut terminal = Terminal::open(kind);
        assert!(terminal.is_raw());
        send(&terminal.game, signal);
        assert!(until_exit(&mut terminal.game, |_| {}).success());
        assert!(!terminal.is_raw());
        terminal.expect("\x1b[?2004l");
        terminal.expect("Saved 0.");
    }
}

pub fn a_second_signal_ends_a_game_that_is_stuck() {
    for (kind, signal) in [("printing", Signal::SIGTERM), ("hosted", Signal::SIGINT)] {
        let mut terminal = Terminal::open(kind);
        terminal.press("hang\r");
        terminal.expect("Stuck.");
        let status = until_exit(&mut terminal.game, |game| send(game, signal));
        assert_eq!(status.signal(), Some(signal as i32));
        assert!(!terminal.is_raw());
    }
}

pub fn a_question_stands_at_the_cursor_and_ctrl_c_cancels_it() {
    let mut terminal = Terminal::open("hosted");
    for (keys, reply) in [("\x03", "Cancelled."), ("gold\r", "Opened gold.")] {
        terminal.press("open\r");
        terminal.expect("Which account? ");
        assert!(terminal.is_raw());
        terminal.press(keys);
        terminal.expect(reply);
        terminal.expect(PROMPT);
    }
    assert!(!terminal.screen.contains("account? \r\n"), "{:?}", terminal.screen);
}

pub fn a_command_stops_the_game_without_another_key() {
    let mut terminal = Terminal::open("hosted");
    terminal.press("shutdown\r");
    terminal.expect("Saved 0.");
    assert!(until_exit(&mut terminal.game, |_| {}).success());
}

#[cfg(feature = "telnet")]
pub fn the_console_works_beside_more_callers_than_select_can_hold() {
    rlimit::increase_nofile_limit(2048).unwrap();
    let mut terminal = Terminal::open("server");
    let address = terminal.screen.split(' ').nth(2).unwrap().to_owned();
    let mut callers = Vec::new();
    // The editor opens its files anew for each line, and callers come in between.
    for _ in 0..11 {
        callers.extend((0..100).map(|_| crate::signals::call(&address)));
        terminal.press("look\r");
        terminal.expect("A bank.");
        terminal.expect(PROMPT);
    }
}

pub fn a_pasted_secret_is_neither_shown_nor_recalled() {
    for kind in ["printing", "hosted"] {
        let mut terminal = Terminal::open(kind);
        terminal.press("\x1b[200~vault\rhunter2\rlook\x1b[201~\r");
        for text in ["Password?", "7 bytes.", "> look", "A bank.", PROMPT] {
            terminal.expect(text);
        }
        terminal.press("\x1b[A\x1b[A\r");
        terminal.expect("Password?");
        assert!(!terminal.screen.contains("hunter2"), "{:?}", terminal.screen);
    }
}
