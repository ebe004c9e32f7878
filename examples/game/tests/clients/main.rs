//! Plays through real clients, each on a pseudo-terminal. `.ci/clients` installs them and runs this.

#![cfg(unix)]

#[path = "../common/program.rs"]
mod program;

use std::io::Write;
use std::process::Command;

use program::{Program, game};
use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

const PATIENCE_MS: u64 = 20_000;

fn start() -> (Program, TempDir) {
    let (mut command, folder) = (game(), tempfile::tempdir().unwrap());
    command.arg("--save").arg(folder.path());
    (Program::serve(command, "--listen"), folder)
}

/// Runs a shell command in an `xterm` of 100 by 30.
fn in_terminal(line: &str, home: &TempDir) -> PtySession {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("stty echo cols 100 rows 30; PATH=$PATH:/usr/games exec {line}")]);
    command.env("TERM", "xterm").env("HOME", home.path()).current_dir(home);
    spawn_command(command, Some(PATIENCE_MS)).unwrap()
}

/// Types each line once the text before it is on the screen. Gives all that the screen showed.
#[track_caller]
fn talk(client: &mut PtySession, script: &[(&str, &str)]) -> String {
    let mut screen = String::new();
    for (expected, line) in script {
        screen += &(client.exp_string(expected).unwrap() + expected);
        client.send(&format!("{line}\r")).unwrap();
        client.flush().unwrap();
    }
    screen
}

fn register(client: &mut PtySession, program: &Program) -> String {
    let script = [("your name? ", "ann"), ("a password: ", "hunter22"), ("again: ", "hunter22")];
    let screen = talk(client, &script) + &client.exp_string("Welcome, Ann.").unwrap();
    assert!(!screen.contains("hunter"), "{screen}");
    writeln!(program.process.stdin.as_ref().unwrap(), "level 110 ann").unwrap();
    screen
}

#[test]
fn telnet_hides_a_password_shows_colour_and_cancels_on_ctrl_c() {
    let (program, folder) = start();
    let mut telnet = in_terminal(&format!("telnet {}", program.address.replace(':', " ")), &folder);
    register(&mut telnet, &program);
    let script = [
        ("You are now level 110.", "users"),
        ("from 127.0.0.1, XTERM, 100x30", "say hello"),
        // The client echoes again.
        ("say hello\r\nYou say: hello\r\n\x1b[32m40/40 hp\x1b[0m> ", "describe"),
    ];
    talk(&mut telnet, &script);
    telnet.exp_string("Write up to 20 lines.").unwrap();
    telnet.send_control('c').unwrap();
    talk(&mut telnet, &[("Cancelled.", "quit")]);
    telnet.exp_string("Goodbye.").unwrap();
    telnet.exp_string("Connection closed").unwrap();
}

#[test]
fn tintin_gets_utf8_prompts_gmcp_and_mssp() {
    let (program, folder) = start();
    std::fs::write(folder.path().join("play.tin"), include_str!("play.tin")).unwrap();
    let session = format!("#session game {}", program.address.replace(':', " "));
    let mut tintin = in_terminal(&format!("tt++ -G -r play.tin -e '{session}'"), &folder);
    let screen = register(&mut tintin, &program);
    assert!(screen.contains("[status NAME=The mudverb example game]"), "{screen}");
    let script = [
        ("You are now level 110.", "users"),
        ("from 127.0.0.1, TINTIN++, 100x", "north"),
        ("The Gate", "kill guard"),
        ("[vitals 35 of 40]", "say café"),
        ("[heard an accent]", "shutdown"),
    ];
    talk(&mut tintin, &script);
    tintin.exp_string("Ann shuts the game down.").unwrap();
}
