//! The person at the keyboard, or a script piped in their place.

mod editor;
mod plain;
#[cfg(unix)]
mod settings;
mod terminal;

use std::io::{self, Write};

use futures_lite::future::or;
use mudverb::{Game, Shell, ShellState};

use crate::host::block_on;
use crate::signal::terminated;
use crate::{Error, Host, Session};
use terminal::{Event, Terminal};

/// Plays any game as `actor`, with history and Tab, until the input ends or `SIGTERM` comes. The
/// game's [`tell`](Game::tell) prints its text.
///
/// For a [`Hosted`](crate::Hosted) game, use [`Host::console`].
///
/// # Errors
///
/// When the game's commands do not load, or the terminal fails.
pub fn console<G: Game>(game: G, actor: G::Id) -> Result<(), Error> {
    Host::load(game, None)?.console(actor)
}

impl<G: Game> Host<G> {
    /// Plays as `actor` at the console, until the input ends, `SIGTERM` comes or the game
    /// [closes](crate::Outbox::close) the session.
    ///
    /// # Errors
    ///
    /// When the terminal fails.
    pub fn console(&self, actor: G::Id) -> Result<(), Error> {
        let console = async { play(&mut self.play_as(actor)).await.map(drop) };
        Ok(block_on(or(terminated(), self.ticking(console)))?)
    }
}

/// Why the console stopped.
#[derive(PartialEq)]
pub(crate) enum Ending {
    Quit,
    EndOfInput,
}

pub(crate) async fn play<G: Game>(session: &mut Session<G>) -> io::Result<Ending> {
    #[cfg(unix)]
    let _settings = settings::Settings::save();
    let mut terminal = Terminal::open(session.host().prompt())?;
    match converse(session, &mut terminal).await {
        // Piping the game into `head` is no failure.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Ending::EndOfInput),
        result => terminal.close().await.and(result),
    }
}

async fn converse<G: Game>(
    session: &mut Session<G>,
    terminal: &mut Terminal,
) -> io::Result<Ending> {
    let mut text = session.output();
    loop {
        terminal.hide_typing(session.expects_secret());
        terminal.show(text).await?;
        if session.host().0.hooks.is_none() {
            // Once the output is closed `println!` panics, and a panic ends only its own line.
            io::stdout().flush()?;
        }
        if session.is_over() {
            return Ok(if session.is_replaced() { Ending::EndOfInput } else { Ending::Quit });
        }
        // A script waits for each line's work, so it never fills the queue and always prints the same.
        // So does a game that prints its own text, which would land in the line being typed.
        if !session.is_busy() || terminal.is_interactive() && session.host().0.hooks.is_some() {
            terminal.ask_for_line();
        }
        let news = async { Event::News(session.news().await) };
        text = match or(terminal.next(), news).await {
            Event::News(text) => text,
            Event::Line(line) => session.input(&line?),
            Event::Tab(line, reply) => {
                drop(reply.send(session.complete(&line)));
                String::new()
            }
            Event::Interrupt
                if session.state() == ShellState::Ready
                    && !session.is_busy()
                    && !session.expects_secret() =>
            {
                "[Ctrl-D leaves.]\n".into()
            }
            Event::Interrupt => session.input(Shell::<G>::CANCEL),
            Event::End => return Ok(Ending::EndOfInput),
        };
    }
}
