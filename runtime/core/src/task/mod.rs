//! Commands that pause. A task holds no part of the game: it sends requests, and whoever runs it
//! serves them.

mod reply;
mod running;
mod signal;

use std::fmt;
use std::sync::{Weak, mpsc};

use reply::Reply;
pub(crate) use running::{Running, TaskOutput, Turn};
use signal::Signal;

use crate::{Cx, Game};

/// The first parameter of an `async` command: its way to the player and to the world.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { areas: Vec<u32> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[command(role = anyone)]
/// async fn purge(task: Task<Realm>, id: u32) {
///     if task.ask("Really?").await == "yes" {
///         task.with(move |cx| cx.game.areas.retain(|&area| area != id)).await;
///     }
/// }
/// ```
///
/// A task is cancelled when something that held as it paused no longer holds as it resumes: its
/// role, its object's presence, [`Game::before`], a check, a shadow's consent, or what its arguments
/// mean. A cancelled task is dropped where it waits, so none of these methods returns an error.
pub struct Task<G: Game> {
    requests: mpsc::Sender<Request<G>>,
    signal: Weak<Signal>,
}

enum Request<G: Game> {
    Ask(Question),
    With(Job<G>),
}

pub(crate) type Job<G> = Box<dyn FnOnce(&mut Cx<'_, G>) + Send>;

pub(crate) struct Question {
    pub text: String,
    pub wants: Answer,
    /// Whether the player has been shown it.
    pub told: bool,
    answer: Reply<String>,
}

/// How a question takes its line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Trimmed,
    Text,
    Secret,
}

impl<G: Game> Task<G> {
    /// Tells the actor `question`, and waits for their next line, without the spaces around it.
    pub fn ask(&self, question: impl Into<String>) -> impl Future<Output = String> + Send {
        self.question(question.into(), Answer::Trimmed)
    }

    /// Like [`ask`](Self::ask), but the line keeps its indentation, for editors.
    pub fn ask_text(&self, question: impl Into<String>) -> impl Future<Output = String> + Send {
        self.question(question.into(), Answer::Text)
    }

    /// Like [`ask`](Self::ask), but the line arrives exactly as typed, and the shell's
    /// [state](crate::Shell::state) tells the host to hide the echo.
    pub fn ask_secret(&self, question: impl Into<String>) -> impl Future<Output = String> + Send {
        self.question(question.into(), Answer::Secret)
    }

    /// Runs `code` on the world.
    ///
    /// This is no pause: nothing else happens to the world between two calls, unless the task has
    /// made [`Game::MAX_TASK_STEPS`] of them in a row.
    pub fn with<R: Send + 'static>(
        &self,
        code: impl FnOnce(&mut Cx<'_, G>) -> R + Send + 'static,
    ) -> impl Future<Output = R> + Send {
        self.request(|reply| {
            Request::With(Box::new(|cx| {
                if reply.is_awaited() {
                    reply.send(code(cx));
                }
            }))
        })
    }

    fn question(&self, text: String, wants: Answer) -> impl Future<Output = String> + Send {
        self.request(move |answer| Request::Ask(Question { text, wants, told: false, answer }))
    }

    async fn request<R>(&self, make: impl FnOnce(Reply<R>) -> Request<G>) -> R {
        let (reply, replied) = Reply::new();
        drop(self.requests.send(make(reply)));
        self.signal.upgrade().inspect(Signal::request_sent);
        replied.await
    }
}

impl<G: Game> fmt::Debug for Task<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").finish_non_exhaustive()
    }
}
