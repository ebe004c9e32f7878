//! The real program with a folder to save in, across restarts.

mod caller;
mod logins;
#[path = "../common/program.rs"]
mod program;
mod restarts;

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use program::{Program, game};

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

fn start(folder: &Path) -> Program {
    let mut command = game();
    command.arg("--save").arg(folder);
    Program::serve(command, "--listen")
}

fn at_console(program: &mut Program, line: &str) {
    writeln!(program.process.stdin.as_ref().unwrap(), "{line}").unwrap();
}

fn shut_down(mut program: Program) {
    at_console(&mut program, "level 110\nshutdown");
    assert!(program.process.wait().unwrap().success());
}

#[track_caller]
fn until_saved(file: &Path, text: &str) {
    let began = Instant::now();
    while !std::fs::read_to_string(file).is_ok_and(|saved| saved.contains(text)) {
        assert!(began.elapsed() < PATIENCE, "{text:?} never came to {file:?}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
