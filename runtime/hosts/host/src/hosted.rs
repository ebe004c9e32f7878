use std::time::Duration;

use mudverb::{Failure, Game, Task};

use crate::Outbox;

/// A game that people connect to. Its [`Game::tell`] posts to its [`Outbox`].
pub trait Hosted: Game {
    /// What stands before the cursor.
    const PROMPT: &'static str = "> ";

    /// How often [`tick`](Self::tick) runs.
    const TICK: Duration = Duration::from_millis(100);

    /// The text that waits for each player.
    fn outbox(&mut self) -> &mut Outbox<Self::Id>;

    /// Makes someone for a new caller to be.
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

    /// Hears that nobody plays `who` any more, however the connection ended.
    fn disconnect(&mut self, who: Self::Id) {
        let _ = who;
    }

    /// Moves the world on. If the game is too busy for some ticks, they are left out.
    fn tick(&mut self) {}
}
