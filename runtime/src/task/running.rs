use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::task::{Context, Poll, Waker};

use super::{Dock, Job, Question, Request, Signal, Task};
use crate::dispatch::Origin;
use crate::failure::contain;
use crate::resolve::Offer;
use crate::{Commands, Failure, Game};

/// How a task ended well.
pub(crate) enum Ending<Id> {
    /// As a handler returns it: `false` declines.
    Handled(bool),
    LoggedIn(Id),
}

type Output<G> = Result<Ending<<G as Game>::Id>, Failure>;

/// The shell's side of a task.
pub(crate) struct Running<G: Game> {
    /// Never locked: the mutex only makes the shell `Sync`.
    inner: Mutex<Inner<G>>,
    signal: Arc<Signal>,
    questions: VecDeque<Question>,
    /// The command and its line. A task that the host started has none.
    pub command: Option<(Offer<G>, String)>,
    /// The last `notify_fail`.
    pub notice: Option<String>,
}

struct Inner<G: Game> {
    future: Pin<Box<dyn Future<Output = Output<G>> + Send>>,
    requests: mpsc::Receiver<Request<G>>,
}

impl<G: Game> Running<G> {
    pub fn new<F: Future + Send + 'static>(
        body: impl FnOnce(Task<G>) -> F,
        ending: impl FnOnce(F::Output) -> Output<G> + Send + 'static,
    ) -> Self {
        let (sender, requests) = mpsc::channel();
        let signal = Arc::<Signal>::default();
        let body = body(Task { requests: sender, signal: Arc::clone(&signal) });
        let future = Box::pin(async move { ending(body.await) });
        Self {
            inner: Mutex::new(Inner { future, requests }),
            signal,
            questions: VecDeque::new(),
            command: None,
            notice: None,
        }
    }

    /// Runs the task until it ends or waits for something that the shell cannot give.
    pub fn drive(&mut self, commands: &Commands<G>, game: &mut G, actor: G::Id) -> Poll<Output<G>> {
        let waker = Waker::from(Arc::clone(&self.signal));
        let polled = contain(|| {
            loop {
                let inner = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner);
                let poll = || inner.future.as_mut().poll(&mut Context::from_waker(&waker));
                if let Poll::Ready(output) = self.signal.while_polling(poll) {
                    return output.map(Poll::Ready);
                }
                let Some(job) = self.next_job() else { return Ok(Poll::Pending) };
                self.serve(job, Origin::new(commands, actor, Some(&Dock::new(true))), game)?;
            }
        });
        polled.map_or_else(|failure| Poll::Ready(Err(failure)), |poll| poll.map(Ok))
    }

    fn next_job(&mut self) -> Option<Job<G>> {
        let inner = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner);
        // A question that timed out is no longer waiting for a line.
        self.questions.retain(|question| !question.answer.is_canceled());
        for request in inner.requests.try_iter() {
            match request {
                Request::Ask(question) if question.answer.is_canceled() => {}
                Request::Ask(question) => self.questions.push_back(question),
                Request::With(job) => return Some(job),
            }
        }
        None
    }

    fn serve(&mut self, job: Job<G>, origin: Origin<'_, G>, game: &mut G) -> Result<(), Failure> {
        match &self.command {
            Some((offer, line)) => {
                self.notice = origin.resume(game, offer, line, job)?.or(self.notice.take());
            }
            None => origin.with_bare_cx(game, job),
        }
        Ok(())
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
            drop(question.answer.send(line.to_owned()));
        }
    }

    /// Has `host` woken whenever the task is, and says whether it has been since it last ran.
    pub fn watch(&self, host: &Waker) -> bool {
        self.signal.forward_to(host);
        self.signal.take_woken()
    }
}
