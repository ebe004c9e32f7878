//! The person at the keyboard, or a script piped in their place.

mod editor;
mod plain;
#[cfg(unix)]
mod settings;
mod terminal;

use std::io::{self, Write};

use futures_lite::future::or;
use mudverb::Game;
#[cfg(unix)]
pub(crate) use settings::restore_terminal;

use crate::outbox::HAS_UNREAD_OUTBOX;
use crate::running::block_on;
use crate::{Error, Host, Session};
use terminal::{Event, Terminal};

const NOT_UTF8: &str = "That line is not UTF-8, so it was ignored.";

const WRONG_CALL: &str = "this game posts its text to an `Outbox`, which `console(game, actor)` does not \
    read; call `Host::new(game)?.console(actor)`";

/// Plays any game as `actor`, with history and Tab, until the input ends or a signal comes. The game's
/// [`tell`](Game::tell) prints its text.
///
/// For a [`Hosted`](crate::Hosted) game, use [`Host::console`].
///
/// # Errors
///
/// When the game's commands do not load, the terminal fails, or the game posts to an
/// [`Outbox`](crate::Outbox).
pub fn console<G: Game>(game: G, actor: G::Id) -> Result<(), Error> {
    HAS_UNREAD_OUTBOX.set(false);
    Host::load(game, None)?.console(actor)
}

impl<G: Game> Host<G> {
    /// Plays as `actor` at the console, until the input ends, a signal comes, or the game
    /// [closes](crate::Outbox::close) the session or [stops](crate::Outbox::stop).
    ///
    /// # Errors
    ///
    /// When the terminal fails.
    pub fn console(&self, actor: G::Id) -> Result<(), Error> {
        Ok(block_on(self.run_until(async { play(self.play_as(actor)).await.map(drop) }))?)
    }
}

/// Why the console stopped.
pub(crate) enum Ending {
    Quit,
    EndOfInput,
}

pub(crate) async fn play<G: Game>(mut session: Session<G>) -> io::Result<Ending> {
    #[cfg(unix)]
    let _settings = settings::Settings::save();
    let mut terminal = Terminal::open()?;
    match converse(&mut session, &mut terminal).await {
        // Piping the game into `head` is no failure.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Ending::EndOfInput),
        // A game that is stopping does not wait for Enter, since nobody may be at the keyboard.
        result if session.host().outbox().is_stopping => result,
        result => terminal.close().await.and(result),
    }
}

async fn converse<G: Game>(
    session: &mut Session<G>,
    terminal: &mut Terminal,
) -> io::Result<Ending> {
    let is_hosted = session.host().0.hooks.is_some();
    let mut text = session.output();
    loop {
        // A script's next line is read only when the last has finished, so it never fills the queue and
        // always prints the same. The same holds for a game that prints its own text, since that would
        // land in the line being typed.
        let may_read = !session.is_busy() || terminal.is_interactive() && is_hosted;
        let is_over = session.is_over();
        let prompt = (may_read && !is_over && !terminal.is_reading()).then(|| {
            let question = terminal.is_interactive().then(|| session.lift_question(&mut text));
            question.flatten().unwrap_or_else(|| session.prompt())
        });
        terminal.hide_typing(session.expects_secret());
        terminal.show(text).await?;
        if !is_hosted {
            // Once the output is closed `println!` panics, and a panic ends only its own line.
            io::stdout().flush()?;
            if HAS_UNREAD_OUTBOX.get() {
                return Err(io::Error::other(WRONG_CALL));
            }
        }
        if is_over {
            return Ok(if session.is_replaced() { Ending::EndOfInput } else { Ending::Quit });
        }
        prompt.into_iter().for_each(|prompt| terminal.ask_for_line(prompt));
        let news = async { Event::News(session.news().await) };
        text = match or(terminal.next(), news).await {
            Event::News(text) => text,
            Event::Line(line) => session.input(&line?),
            Event::NotUtf8 => format!("{NOT_UTF8}\n"),
            Event::Tab(line, reply) => {
                drop(reply.send(session.complete(&line)));
                String::new()
            }
            Event::Interrupt if session.interrupt() => session.output(),
            Event::Interrupt => "[Ctrl-D leaves.]\n".into(),
            Event::End => return Ok(Ending::EndOfInput),
        };
    }
}
