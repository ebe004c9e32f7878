use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::task::{Context, Poll, Wake, Waker};

use super::{Job, Question, Request, Signal, Task};
use crate::failure::{catch_panic_or, ignore_panic};
use crate::{Failure, Game};

/// How a task ended well.
pub(crate) enum TaskOutput<Id> {
    /// As a handler returns it: `false` declines.
    Handled(bool),
    LoggedIn(Id),
}

type Output<G> = Result<TaskOutput<<G as Game>::Id>, Failure>;

/// How one turn of a task went.
pub(crate) enum Turn<G: Game> {
    Ended(Output<G>),
    /// `has_moved` if it reached the world, or its questions changed.
    Paused {
        has_moved: bool,
    },
}

/// The other side of a [`Task`].
pub(crate) struct Running<G: Game> {
    /// Never locked: the mutex only makes the shell `Sync`. `None` only while it is dropped.
    inner: Mutex<Option<Inner<G>>>,
    signal: Arc<Signal>,
    questions: VecDeque<Question>,
    pub has_reached_world: bool,
}

struct Inner<G: Game> {
    future: Pin<Box<dyn Future<Output = Output<G>> + Send>>,
    requests: mpsc::Receiver<Request<G>>,
}

impl<G: Game> Running<G> {
    pub fn new<F: Future + Send + 'static>(
        body: impl FnOnce(Task<G>) -> F,
        output: impl FnOnce(F::Output) -> Output<G> + Send + 'static,
    ) -> Self {
        let (sender, requests) = mpsc::channel();
        let signal = Arc::<Signal>::default();
        let body = body(Task { requests: sender, signal: Arc::downgrade(&signal) });
        let future = Box::pin(async move { output(body.await) });
        Self {
            inner: Mutex::new(Some(Inner { future, requests })),
            signal,
            questions: VecDeque::new(),
            has_reached_world: false,
        }
    }

    /// Runs the task until it ends, waits for something other than `serve`, or has had its share.
    pub fn turn(&mut self, serve: &mut dyn FnMut(Job<G>) -> Result<(), Failure>) -> Turn<G> {
        let waker = Waker::from(Arc::clone(&self.signal));
        let turn = || {
            let (mut steps, mut has_moved) = (0, false);
            while let Some(inner) = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner) {
                let poll = || inner.future.as_mut().poll(&mut Context::from_waker(&waker));
                if let Poll::Ready(output) = self.signal.while_polling(poll) {
                    return Turn::Ended(output);
                }
                if steps >= G::MAX_TASK_STEPS.max(1) {
                    self.signal.wake_by_ref();
                    break;
                }
                let Some(job) = inner.next_job(&mut self.questions, &mut has_moved) else { break };
                (steps, has_moved, self.has_reached_world) = (steps + 1, true, true);
                if let Err(failure) = serve(job) {
                    return Turn::Ended(Err(failure));
                }
            }
            Turn::Paused { has_moved }
        };
        catch_panic_or(|failure| Turn::Ended(Err(failure)), turn)
    }

    /// The question that the next line answers.
    pub fn question(&self) -> Option<&Question> {
        self.questions.front()
    }

    pub fn question_mut(&mut self) -> Option<&mut Question> {
        self.questions.front_mut()
    }

    pub fn answer(&mut self, line: &str) {
        if let Some(question) = self.questions.pop_front() {
            question.answer.send(line.to_owned());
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

impl<G: Game> Inner<G> {
    fn next_job(&self, questions: &mut VecDeque<Question>, changed: &mut bool) -> Option<Job<G>> {
        // A question that timed out is no longer waiting for a line.
        let asked = questions.len();
        questions.retain(|question| question.answer.is_awaited());
        *changed |= questions.len() < asked;
        for request in self.requests.try_iter() {
            match request {
                Request::Ask(question) if !question.answer.is_awaited() => {}
                Request::Ask(question) => {
                    questions.push_back(question);
                    *changed = true;
                }
                Request::With(job) => return Some(job),
            }
        }
        None
    }
}

/// What the task holds is the game's, and its `Drop` may panic.
impl<G: Game> Drop for Running<G> {
    fn drop(&mut self) {
        let inner = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(Inner { future, requests }) = inner {
            ignore_panic(|| drop(future));
            ignore_panic(|| drop(requests));
        }
    }
}
