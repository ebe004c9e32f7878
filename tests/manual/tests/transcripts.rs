//! Each program in the manual prints what the manual says.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

const TRANSCRIPTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/transcripts.rs"));
const SESSIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sessions.rs"));

/// A folder of the running test's own, where a program may save files.
fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(thread::current().name().unwrap())
}

fn launch(program: &str) -> Child {
    let _ = fs::remove_dir_all(folder());
    fs::create_dir_all(folder()).unwrap();
    launch_with_saved_files(program)
}

fn launch_with_saved_files(program: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_manual-program"));
    command.env("PROGRAM", program).arg("127.0.0.1:0").current_dir(folder());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut game: Child, input: &str) -> String {
    game.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_program_prints_its_transcript() {
    assert!(TRANSCRIPTS.len() >= 6);
    let both = TRANSCRIPTS.iter().map(|(program, transcript)| {
        let (typed, printed): (Vec<_>, Vec<_>) =
            transcript.lines().partition(|it| it.starts_with("> ") || *it == ">");
        let typed: String =
            typed.iter().map(|line| format!("{}\n", line.get(2..).unwrap_or(""))).collect();
        (program, finish(launch(program), &typed), printed.join("\n") + "\n")
    });
    let wrong = both.filter(|(_, got, shown)| got != shown);
    let wrong: Vec<_> =
        wrong.map(|(program, got, _)| format!("{program} printed:\n{got}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_session_goes_as_its_page_says() {
    assert!(!SESSIONS.is_empty());
    let played = SESSIONS.iter().map(|(page, shown)| (page, finish(launch(page), shown), shown));
    let wrong = played.filter(|(_, got, shown)| got.trim_end() != **shown);
    let wrong: Vec<_> = wrong.map(|(page, got, _)| format!("In {page}.md:\n{got}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn two_people_play_the_tutorials_last_game() {
    let (program, _) = TRANSCRIPTS.iter().rfind(|(name, _)| name.starts_with("tutorial")).unwrap();
    let (mut game, mut listening) = (launch(program), String::new());
    BufReader::new(game.stderr.as_mut().unwrap()).read_line(&mut listening).unwrap();
    let mut caller = TcpStream::connect(listening.split(' ').nth(2).unwrap()).unwrap();
    caller.write_all(b"dig\r\n").unwrap();
    let mut heard = BufReader::new(&caller).split(b'\n').map(Result::unwrap);
    assert!(heard.any(|line| line.ends_with(b"Miner 1 digs to 1 m.\r")));
    assert_eq!(finish(game, "quit\n"), "You are miner 0.\nMiner 1 digs to 1 m.\n");
}

#[test]
fn the_cookbooks_player_keeps_gold_and_aliases_over_a_restart() {
    let is_saving = |(name, shown): &&(&str, &str)| {
        name.starts_with("cookbook") && shown.contains("> alias d dig")
    };
    let (program, _) = TRANSCRIPTS.iter().find(is_saving).unwrap();
    finish(launch(program), "alias d dig\nd\n");
    assert_eq!(finish(launch_with_saved_files(program), "d\n"), "You have 2 gold.\n");
}
