//! Plays the typed lines of a page's `session` block, and prints the block as it should read.
//!
//! | Line of the block | Means |
//! |---|---|
//! | `> look` | The first player types `look`. |
//! | `bob> look` | The player called `bob` does. |
//! | `(2s later)` | Time passes, and then each shell runs what is due. |
//! | Anything else | What the game's `tell` prints. |

use std::error::Error;
use std::task::{Context, Waker};
use std::time::Duration;

use mudverb::{Commands, Game, Shell};

/// What a game's `main` returns.
pub type Played = Result<(), Box<dyn Error>>;

/// Plays the block on standard input, with a shell for each of `players`.
pub fn play<G: Game>(game: G, players: &[(&str, G::Id)]) -> Played {
    play_with_clock(game, players, |_, _| panic!("time passes only in `play_with_clock`"))
}

/// As [`play`], for a game whose clock `pass` moves on.
pub fn play_with_clock<G: Game>(
    mut game: G,
    players: &[(&str, G::Id)],
    pass: impl Fn(&mut G, Duration),
) -> Played {
    let commands = Commands::load()?;
    let mut shells: Vec<_> = players.iter().map(|&(_, id)| Shell::new(commands, id)).collect();
    for line in std::io::stdin().lines() {
        let line = line?;
        if let Some((player, typed)) = typed(&line, players) {
            println!("{line}");
            // The player has been told of a fault, and a page may show that.
            let _ = shells[player].input(&mut game, typed);
        } else if let Some(time) = time_passed(&line) {
            println!("{line}");
            pass(&mut game, time);
        }
        let context = &mut Context::from_waker(Waker::noop());
        for shell in &mut shells {
            while shell.poll(&mut game, context).is_ready() {}
        }
    }
    Ok(())
}

/// Which of `players` types on this line, and what.
fn typed<'l, Id>(line: &'l str, players: &[(&str, Id)]) -> Option<(usize, &'l str)> {
    let (name, text) = line.split_once('>')?;
    let player = players.iter().position(|(known, _)| name.is_empty() || name == *known)?;
    Some((player, text.strip_prefix(' ').unwrap_or(text)))
}

fn time_passed(line: &str) -> Option<Duration> {
    humantime::parse_duration(line.strip_prefix('(')?.strip_suffix(" later)")?).ok()
}
