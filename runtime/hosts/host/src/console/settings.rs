//! Gives the terminal its settings back, if the console stops in the middle of a line.

use std::io::{self, IsTerminal, Write};

use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};

const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

pub struct Settings(Termios);

impl Settings {
    /// `None` if the input is no terminal.
    pub fn save() -> Option<Self> {
        tcgetattr(io::stdin()).ok().map(Self)
    }
}

impl Drop for Settings {
    fn drop(&mut self) {
        // The system stops a background job that sets them, even to what they are.
        if tcgetattr(io::stdin()).is_ok_and(|now| now != self.0) {
            // Flushing keeps the rest of a password from the next program.
            _ = tcsetattr(io::stdin(), SetArg::TCSAFLUSH, &self.0);
            if io::stdout().is_terminal() {
                _ = writeln!(io::stdout(), "{BRACKETED_PASTE_OFF}");
            }
        }
    }
}
