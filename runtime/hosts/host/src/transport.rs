//! What stands between a caller and their session.

use std::io;

use mudverb::{Game, ShellState};

use crate::Session;

/// One caller's link, such as a telnet socket or a WebSocket. [`Session::run`] drives it.
///
/// The [manual](mudverb::manual::hosting#a-transport-of-your-own) has a whole one.
pub trait Transport<G: Game> {
    /// One thing that the caller has sent: a line, or a request of the transport's own. Each counts as a
    /// line against the limit on floods.
    type Input;

    /// Waits for the next input. It is dropped whenever there is output first, and must lose nothing then.
    ///
    /// `None` says that the caller will send no more. Their commands that wait get 30 seconds to finish.
    ///
    /// # Errors
    ///
    /// When the link is broken, which ends the session at once.
    fn receive(&mut self) -> impl Future<Output = io::Result<Option<Self::Input>>>;

    /// Gives a line to [`Session::enter`], or works out an answer of its own for the next `send`.
    fn handle(&mut self, input: Self::Input, session: &mut Session<G>);

    /// Sends output. It is called after each `handle`, even with nothing to send, and when there is news.
    ///
    /// # Errors
    ///
    /// When the link is broken, which ends the session at once.
    fn send(&mut self, output: Output) -> impl Future<Output = io::Result<()>>;
}

/// What a [`Transport`] has to send.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// Whole lines, each with its `\n`, and with any colour codes that the game wrote.
    pub text: String,
    /// Messages for a client that [takes GMCP](Session::set_gmcp).
    pub gmcp: Vec<Gmcp>,
    /// What to show before the cursor, after the text. It is `None` if more text follows, if nothing
    /// visible has changed, and once the session is over.
    pub prompt: Option<String>,
    /// Whether to hide what is typed from now on, and keep it out of any history.
    pub is_secret: bool,
    /// What the next line is for. It comes with each prompt, and whenever it has changed. It is
    /// `Waiting` also while commands wait for their turn, since one of them may ask something.
    pub state: Option<ShellState>,
    /// The names in an open "Which sword?". They come with `state`, and the line `1` picks the first.
    pub choices: Vec<String>,
}

/// A message between a game and a client's program, which the player does not see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gmcp {
    /// Its name, such as `Char.Vitals`.
    pub package: String,
    /// JSON, or empty.
    pub data: String,
}

impl Gmcp {
    /// From the package, a space and the data.
    pub(crate) fn parse(message: &str) -> Self {
        let (package, data) = message.split_once(char::is_whitespace).unwrap_or((message, ""));
        Self { package: package.to_owned(), data: data.trim().to_owned() }
    }
}
