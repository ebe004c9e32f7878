//! The one owner of the signals that stop a game.
//!
//! A signal goes to every game that is running, which then waits for no other. One that no game waits
//! for ends the process as usual. A thread does this, so the second signal ends a game that is stuck.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_channel::oneshot;

/// How long a game has before a second signal counts. A closing terminal and `timeout` each send theirs
/// twice at once, and that must not keep the game from saving.
const GRACE: Duration = Duration::from_secs(1);

/// `None` until the handlers are installed. They stay, as they cannot be taken back.
type Waiting = Option<Vec<oneshot::Sender<()>>>;

fn waiting() -> MutexGuard<'static, Waiting> {
    static WAITING: Mutex<Waiting> = Mutex::new(None);
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives what waits for the next signal.
pub fn watch() -> io::Result<impl Future<Output = ()>> {
    let (mut waiting, (sender, signalled)) = (waiting(), oneshot::channel());
    if waiting.is_none() {
        install()?;
    }
    let waiting = waiting.get_or_insert_default();
    waiting.retain(|earlier| !earlier.is_canceled());
    waiting.push(sender);
    Ok(async { _ = signalled.await })
}

/// Says whether any game was waiting.
fn pass_on() -> bool {
    let games = waiting().replace(Vec::new()).unwrap_or_default();
    let is_taken = games.into_iter().filter_map(|game| game.send(()).ok()).count() > 0;
    if is_taken {
        std::thread::sleep(GRACE);
    }
    is_taken
}

#[cfg(unix)]
fn install() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].iter().chain(&hang_up))?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            if !pass_on() {
                crate::console::restore_terminal();
                drop(signal_hook::low_level::emulate_default_handler(signal));
            }
        }
    });
    Ok(())
}

/// A game that runs under `nohup` must outlive its terminal. Safe Rust cannot ask whether a signal is
/// ignored, but a child inherits that, and then survives the signal.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

#[cfg(not(unix))]
fn install() -> io::Result<()> {
    let on_ctrl_c = || {
        if !pass_on() {
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(on_ctrl_c).map_err(io::Error::other)
}
