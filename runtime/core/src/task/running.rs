use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Wake, Waker};

use super::{Erased, Inbox, Job, Prompt, Request, Requests, Responder, Signal};
use crate::failure::{Failure, catch_panic_or, ignore_panic};

/// How a task ended well.
pub(crate) enum TaskOutput {
    /// As a handler returns it: `false` declines.
    Handled(bool),
    /// With the actor's id.
    LoggedIn(Erased),
}

type Body = Pin<Box<dyn Future<Output = Result<TaskOutput, Failure>> + Send>>;

/// How one turn of a task went.
pub(crate) enum Turn {
    /// Its own code has returned.
    Ended(Result<TaskOutput, Failure>),
    /// It was not let go on, or it panicked.
    Stopped(Failure),
    /// `has_moved` if it reached the world, or its questions changed.
    Paused { has_moved: bool },
}

/// A task's future, and the other end of its [`Requests`].
pub(crate) struct Running {
    /// Never locked: the mutex only makes the shell `Sync`. `None` only while it is dropped.
    inner: Mutex<Option<Underway>>,
    signal: Arc<Signal>,
    questions: VecDeque<Prompt>,
    pub may_have_changed_world: bool,
}

struct Underway {
    future: Body,
    requests: Arc<Inbox>,
}

/// The other end of a task's [`Requests`], until its future is made.
pub(crate) struct Receiver {
    requests: Arc<Inbox>,
    signal: Arc<Signal>,
}

impl Receiver {
    pub fn new() -> (Self, Requests) {
        let (requests, signal) = (Arc::<Inbox>::default(), Arc::<Signal>::default());
        let own = Requests { inbox: Arc::downgrade(&requests), signal: Arc::downgrade(&signal) };
        (Self { requests, signal }, own)
    }
}

impl Running {
    pub fn new(Receiver { requests, signal }: Receiver, future: Body) -> Self {
        Self {
            inner: Mutex::new(Some(Underway { future, requests })),
            signal,
            questions: VecDeque::new(),
            may_have_changed_world: false,
        }
    }

    /// Runs the task until it ends, waits for something other than `serve`, or has had `most` jobs served.
    pub fn turn(
        &mut self,
        most: usize,
        serve: &mut dyn FnMut(Erased) -> Result<Erased, Failure>,
    ) -> Turn {
        let waker = Waker::from(Arc::clone(&self.signal));
        let turn = || {
            let (mut steps, mut has_moved) = (0, false);
            while let Some(inner) = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner) {
                let poll = || inner.future.as_mut().poll(&mut Context::from_waker(&waker));
                if let Poll::Ready(output) = self.signal.while_polling(poll) {
                    return Turn::Ended(output);
                }
                if steps >= most.max(1) {
                    self.signal.wake_by_ref();
                    break;
                }
                let Some((job, reply)) = inner.next_job(&mut self.questions, &mut has_moved) else {
                    break;
                };
                (steps, has_moved) = (steps + 1, true);
                self.may_have_changed_world |= job.may_change;
                match serve(job.code) {
                    Ok(value) => reply.send(value),
                    Err(failure) => return Turn::Stopped(failure),
                }
            }
            Turn::Paused { has_moved }
        };
        catch_panic_or(Turn::Stopped, turn)
    }

    /// The question that the next line answers.
    pub fn question(&self) -> Option<&Prompt> {
        self.questions.front()
    }

    pub fn question_mut(&mut self) -> Option<&mut Prompt> {
        self.questions.front_mut()
    }

    pub fn answer(&mut self, line: &str) {
        if let Some(question) = self.questions.pop_front() {
            question.answer.send(Box::new(line.to_owned()));
        }
    }

    /// Has `host` woken whenever the task is from now on.
    pub fn wake_with(&self, host: &Waker) {
        self.signal.forward_to(host);
    }

    /// Whether it has been woken since it last ran.
    pub fn is_woken(&self) -> bool {
        self.signal.is_woken()
    }

    /// Whether something that it awaits has kept its waker, and so means to wake it.
    pub fn expects_waking(&self) -> bool {
        Arc::strong_count(&self.signal) > 1
    }
}

impl Underway {
    fn next_job(
        &self,
        questions: &mut VecDeque<Prompt>,
        changed: &mut bool,
    ) -> Option<(Job, Responder)> {
        // A question that timed out is no longer waiting for a line.
        let asked = questions.len();
        questions.retain(|question| question.answer.is_awaited());
        *changed |= questions.len() < asked;
        while let Some(request) = self.requests.pop() {
            match request {
                Request::Ask(question) if !question.answer.is_awaited() => {}
                Request::Ask(question) => {
                    questions.push_back(question);
                    *changed = true;
                }
                Request::Run(_, reply) if !reply.is_awaited() => {}
                Request::Run(job, reply) => return Some((job, reply)),
            }
        }
        None
    }
}

/// What the task holds is the game's, and its `Drop` may panic.
impl Drop for Running {
    fn drop(&mut self) {
        let inner = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(Underway { future, requests }) = inner {
            ignore_panic(|| drop(future));
            ignore_panic(|| drop(requests));
        }
    }
}
