//! Carries the result of one request back to its task.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::task::{Poll, Waker};

use super::Erased;

struct Response {
    value: Option<Erased>,
    waiting: Option<Waker>,
}

/// The end that whoever serves the request holds.
pub(super) struct Responder(Weak<Mutex<Response>>);

impl Responder {
    /// If the reply is dropped, the future never ends: nothing more of a cancelled task may run.
    pub fn new() -> (Self, impl Future<Output = Erased>) {
        let slot = Arc::new(Mutex::new(Response { value: None, waiting: None }));
        let reply = Self(Arc::downgrade(&slot));
        let replied = poll_fn(move |context| {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            slot.waiting = slot.value.is_none().then(|| context.waker().clone());
            slot.value.take().map_or(Poll::Pending, Poll::Ready)
        });
        (reply, replied)
    }

    /// False once the task has dropped the future, as after a timeout.
    pub fn is_awaited(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub fn send(self, value: Erased) {
        let Some(slot) = self.0.upgrade() else { return };
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        slot.value = Some(value);
        let waiting = slot.waiting.take();
        drop(slot);
        if let Some(waker) = waiting {
            waker.wake();
        }
    }
}
