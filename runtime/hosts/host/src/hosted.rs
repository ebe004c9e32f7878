use std::net::IpAddr;
use std::time::Duration;

use mudverb::{Failure, Game, Task};

use crate::{Gmcp, Outbox};

/// A game that people connect to. Its [`Game::tell`] posts to its [`Outbox`].
pub trait Hosted: Game {
    /// What stands before the cursor, unless [`prompt`](Self::prompt) says otherwise.
    const PROMPT: &'static str = "> ";

    /// How often [`tick`](Self::tick) runs.
    const TICK: Duration = Duration::from_millis(100);

    /// The game's connections, and the text that waits for each.
    fn outbox(&mut self) -> &mut Outbox<Self::Id>;

    /// Decides whether to let a caller in, before anything else hears of them.
    ///
    /// # Errors
    ///
    /// The reason to turn them away, which they read.
    fn admit(&mut self, address: IpAddr) -> Result<(), String> {
        let _ = address;
        Ok(())
    }

    /// Makes someone for a new caller to be. What it tells them is the first thing that they read.
    fn connect(&mut self) -> Self::Id;

    /// Talks to a new caller, who can run no command until it says whom they play. If it fails, they
    /// are hung up on.
    ///
    /// It may give someone other than the caller, such as a saved character. Then the caller is
    /// [disconnected](Self::disconnect), and anyone who was playing that character is hung up on.
    fn login(task: Task<Self>) -> impl Future<Output = Result<Self::Id, Failure>> + Send + 'static {
        async move { Ok(task.with(|cx| cx.actor).await) }
    }

    /// Greets someone who has begun to play `who`, at the console or after their login.
    fn welcome(&mut self, who: Self::Id) {
        let _ = who;
    }

    /// What stands before the cursor of `who`, once they have logged in. It is asked after each of
    /// their lines, and after any other text for them.
    ///
    /// A question that ends in a space, as in `task.ask("Name: ")`, takes the prompt's place.
    fn prompt(&mut self, who: Self::Id) -> String {
        let _ = who;
        Self::PROMPT.to_owned()
    }

    /// Hears a line that `who` has typed, before it runs or waits. It gets only as much of the line as
    /// a log may show, and is not called if that is nothing, as for a password.
    fn hear(&mut self, who: Self::Id, line: &str) {
        let _ = (who, line);
    }

    /// Whether to [`hear`](Self::hear) the lines of `who`. Saying no spares the host the work of finding how
    /// much of each may be shown.
    fn listens_to(&self, who: Self::Id) -> bool {
        let _ = who;
        true
    }

    /// Hears a GMCP message from the client of `who`, who may not have logged in yet. Nothing has
    /// checked its data.
    fn hear_gmcp(&mut self, who: Self::Id, message: &Gmcp) {
        let _ = (who, message);
    }

    /// What to tell a site that lists games, as MSSP's variables and their values. Give at least
    /// `NAME`. The host adds `PLAYERS` and `UPTIME` if they are missing.
    fn status(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Hears that nobody plays `who` any more, however the connection ended. If they were playing, their
    /// [connection](Outbox::connection) can still be read.
    fn disconnect(&mut self, who: Self::Id) {
        let _ = who;
    }

    /// Moves the world on. If the game is too busy for some ticks, they are left out.
    fn tick(&mut self) {}
}
