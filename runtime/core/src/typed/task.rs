use std::fmt;

use crate::task::{AnswerKind, Erased, Job, Receiver, Requests, Running, TaskOutput};
use crate::{Cx, Failure, Game};

/// The first parameter of an `async` command: its way to the player and to the world.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { areas: Vec<u32> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[command(role = anyone)]
/// async fn purge(task: Task<Realm>, id: u32) {
///     if mudverb::text::same(&task.ask("Really?").await, "yes") {
///         task.with(move |cx| cx.game.areas.retain(|&area| area != id)).await;
///         task.reply("It is gone.").await;
///     }
/// }
/// ```
///
/// Each time that it resumes, the command must pass the gates that it passed to start: its role, its
/// guards, [`Game::before`], its checks and its shadows. The things that it names must still be there. A
/// task that is stopped is dropped where it waits, so none of these methods returns an error.
pub struct Task<G: Game> {
    requests: Requests,
    actor: G::Id,
}

/// What the code of a [`Job`] is, in the game `G`.
pub(super) type JobCode<G> = Box<dyn FnOnce(&mut Cx<'_, G>) -> Erased + Send>;

impl<G: Game> Task<G> {
    /// Whose task it is. During a login, that is the id which the shell had before.
    pub fn actor(&self) -> G::Id {
        self.actor
    }

    /// Tells the actor something.
    pub fn reply(&self, text: impl Into<String>) -> impl Future<Output = ()> + Send {
        let text = text.into();
        self.run(false, move |cx| cx.reply(text))
    }

    /// Tells the actor `question`, and waits for their next line, without the spaces around it.
    pub fn ask(&self, question: impl Into<String>) -> impl Future<Output = String> + Send {
        self.requests.ask(question.into(), AnswerKind::Trimmed)
    }

    /// Like [`ask`](Self::ask), but the line keeps its indentation, for editors. If the task is stopped
    /// before it has all its lines, the player is shown them, and none runs as a command.
    pub fn ask_text(&self, question: impl Into<String>) -> impl Future<Output = String> + Send {
        self.requests.ask(question.into(), AnswerKind::Text)
    }

    /// Like [`ask`](Self::ask), but the line arrives exactly as typed, and the shell's
    /// [state](crate::Shell::state) tells the host to hide the echo.
    pub fn ask_secret(&self, question: impl Into<String>) -> impl Future<Output = String> + Send {
        self.requests.ask(question.into(), AnswerKind::Secret)
    }

    /// Looks at the world. Unlike [`with`](Self::with), it does not make the command pay its lag and its
    /// cooldown at its next pause.
    pub fn read<R: Send + 'static>(
        &self,
        code: impl FnOnce(&G) -> R + Send + 'static,
    ) -> impl Future<Output = R> + Send {
        self.run(false, |cx| code(cx.game))
    }

    /// Runs `code` on the world.
    ///
    /// This is no pause: nothing else happens to the world between two calls, unless the task has
    /// made [`Game::MAX_TASK_STEPS`] of them in a row.
    pub fn with<R: Send + 'static>(
        &self,
        code: impl FnOnce(&mut Cx<'_, G>) -> R + Send + 'static,
    ) -> impl Future<Output = R> + Send {
        self.run(true, code)
    }

    async fn run<R: Send + 'static>(
        &self,
        may_change: bool,
        code: impl FnOnce(&mut Cx<'_, G>) -> R + Send + 'static,
    ) -> R {
        let code: JobCode<G> = Box::new(|cx| Box::new(code(cx)));
        let value = self.requests.run(Job { code: Box::new(code), may_change }).await;
        *value.downcast().expect("a job gives back what its code returns")
    }

    /// Makes the future of a new task, which has not run yet.
    pub(super) fn begin<F: Future + Send + 'static>(
        actor: G::Id,
        body: impl FnOnce(Self) -> F,
        output: impl FnOnce(F::Output) -> Result<TaskOutput, Failure> + Send + 'static,
    ) -> Running {
        let (receiver, requests) = Receiver::new();
        let body = body(Self { requests, actor });
        Running::new(receiver, Box::pin(async move { output(body.await) }))
    }
}

impl<G: Game> fmt::Debug for Task<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").finish_non_exhaustive()
    }
}
