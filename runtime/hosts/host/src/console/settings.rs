//! Gives the terminal its settings back, if the console stops in the middle of a line.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};

const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\n";

/// Restores the settings when it is dropped.
pub struct Settings;

/// They are kept here so that the thread that ends the process on a signal can restore them too.
fn saved() -> MutexGuard<'static, Option<Termios>> {
    static SAVED: Mutex<Option<Termios>> = Mutex::new(None);
    SAVED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Settings {
    pub fn save() -> Self {
        *saved() = tcgetattr(io::stdin()).ok();
        Self
    }
}

impl Drop for Settings {
    fn drop(&mut self) {
        restore_terminal();
    }
}

pub fn restore_terminal() {
    let Some(settings) = saved().take() else { return };
    // The system stops a background job that sets them, even to what they are.
    if tcgetattr(io::stdin()).is_ok_and(|now| now != settings) {
        // Flushing keeps the rest of a password from the next program.
        _ = tcsetattr(io::stdin(), SetArg::TCSAFLUSH, &settings);
        if io::stdout().is_terminal() {
            // Not through `Stdout`, whose lock a game that is stuck may hold.
            _ = nix::unistd::write(io::stdout(), BRACKETED_PASTE_OFF);
        }
    }
}
