//! Commands that pause. A task holds no part of the game: it sends requests, and whoever runs it
//! serves them.

mod reply;
mod running;
mod signal;

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError, Weak};

use reply::Responder;
pub(crate) use running::{Receiver, Running, TaskOutput, Turn};
use signal::Signal;

/// A value whose type only the typed layer knows.
pub(crate) type Erased = Box<dyn Any + Send>;

/// The task's end of the link to whoever runs it.
pub(crate) struct Requests {
    inbox: Weak<Inbox>,
    signal: Weak<Signal>,
}

/// The requests that have not been served yet. A channel would take far longer to compile.
#[derive(Default)]
struct Inbox(Mutex<VecDeque<Request>>);

impl Inbox {
    fn push(&self, request: Request) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push_back(request);
    }

    fn pop(&self) -> Option<Request> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop_front()
    }
}

enum Request {
    Ask(Prompt),
    Run(Job, Responder),
}

/// Code that a task wants run on the game.
pub(crate) struct Job {
    pub code: Erased,
    /// Whether it can change the game, so that the command must pay its lag and its cooldown.
    pub may_change: bool,
}

pub(crate) struct Prompt {
    pub text: String,
    pub wants: AnswerKind,
    /// Whether the player has been shown it.
    pub told: bool,
    answer: Responder,
}

/// How a question takes its line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AnswerKind {
    Trimmed,
    Text,
    Secret,
}

impl Requests {
    pub async fn ask(&self, text: String, wants: AnswerKind) -> String {
        let (answer, replied) = Responder::new();
        self.send(Request::Ask(Prompt { text, wants, told: false, answer }));
        *replied.await.downcast().expect("an answer is a line")
    }

    /// Gives what the job's code returns.
    pub async fn run(&self, job: Job) -> Erased {
        let (reply, replied) = Responder::new();
        self.send(Request::Run(job, reply));
        replied.await
    }

    fn send(&self, request: Request) {
        if let Some(inbox) = self.inbox.upgrade() {
            inbox.push(request);
        }
        self.signal.upgrade().inspect(Signal::request_sent);
    }
}
