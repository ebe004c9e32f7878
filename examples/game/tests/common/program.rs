//! The real program, serving on a port of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub struct Program {
    pub process: Child,
    pub address: String,
}

impl Program {
    /// `flag` is `--listen` or `--web`. Its console stays open, so that lines can be piped to it.
    pub fn serve(mut command: Command, flag: &str) -> Self {
        command.args([flag, "127.0.0.1:0"]);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let (mut process, mut said) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        let address = said.split([' ', '/', '\n']).find(|word| word.starts_with("127.0.0.1:"));
        Self { address: address.unwrap_or_else(|| panic!("it said {said:?}")).to_owned(), process }
    }
}

pub fn game() -> Command {
    Command::new(env!("CARGO_BIN_EXE_mudverb-game"))
}

/// As `kill -9` does.
impl Drop for Program {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}
