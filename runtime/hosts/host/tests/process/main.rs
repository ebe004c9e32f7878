//! A console needs a process of its own, so this program starts itself again as the game.

mod game;
#[cfg(all(unix, feature = "telnet"))]
mod signals;
#[cfg(unix)]
mod terminal;

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

const ROLE: &str = "MUDVERB_TEST_GAME";
const PATIENCE: Duration = Duration::from_secs(30);

fn main() -> Result<(), mudverb_host::Error> {
    if let Ok(kind) = env::var(ROLE) {
        return game::run(&kind);
    }
    a_game_that_prints_ends_when_its_output_closes();
    the_wrong_console_for_a_hosted_game_says_what_to_call();
    #[cfg(feature = "tokio")]
    a_script_waits_for_a_command_that_awaits_tokio();
    #[cfg(unix)]
    {
        terminal::tab_completes_and_up_recalls();
        terminal::a_signal_restores_the_terminal_and_disconnects("hosted");
        terminal::a_second_signal_ends_a_game_that_is_stuck();
        terminal::a_pasted_secret_is_neither_shown_nor_recalled();
        terminal::a_question_stands_at_the_cursor_and_ctrl_c_cancels_it();
        terminal::a_command_stops_the_game_without_another_key();
    }
    #[cfg(all(unix, feature = "telnet"))]
    {
        terminal::a_signal_restores_the_terminal_and_disconnects("server");
        terminal::the_console_works_beside_more_callers_than_select_can_hold();
        signals::the_first_signal_disconnects_everyone();
        signals::a_signal_that_comes_twice_at_once_still_lets_the_game_save();
        signals::a_game_under_nohup_outlives_its_terminal();
    }
    Ok(())
}

fn game(kind: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(ROLE, kind).env("TERM", "xterm");
    command
}

/// Repeats `nudge` until the game has ended.
#[track_caller]
fn until_exit(game: &mut Child, mut nudge: impl FnMut(&mut Child)) -> ExitStatus {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(status) = game.try_wait().unwrap() {
            return status;
        }
        nudge(game);
        thread::sleep(Duration::from_millis(10));
    }
    game.kill().unwrap();
    panic!("the game did not end");
}

fn a_game_that_prints_ends_when_its_output_closes() {
    let mut command = game("printing");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut game = command.spawn().unwrap();
    drop(game.stdout.take());
    let type_more = |game: &mut Child| drop(game.stdin.as_mut().unwrap().write_all(b"look\n"));
    assert!(until_exit(&mut game, type_more).success());
}

fn the_wrong_console_for_a_hosted_game_says_what_to_call() {
    let mut game = game("mistaken").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(b"look\n").unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("Host::new(game)?.console(actor)"));
}

#[cfg(feature = "tokio")]
fn a_script_waits_for_a_command_that_awaits_tokio() {
    let mut game = game("printing").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(b"nap\nlook").unwrap();
    assert_eq!(game.wait_with_output().unwrap().stdout, b"You wake.\nA bank.\n");
}
