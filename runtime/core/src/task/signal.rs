use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Wake, Waker};

/// A task's own waker. It notes that the task was woken, and passes that on to the host.
#[derive(Default)]
pub(super) struct Signal {
    woken: AtomicBool,
    /// The shell reads the requests after each poll, so one sent meanwhile needs no waking.
    polling: AtomicBool,
    host: Mutex<Option<Waker>>,
}

impl Signal {
    pub fn is_woken(&self) -> bool {
        self.woken.load(Ordering::Acquire)
    }

    pub fn while_polling<T>(&self, poll: impl FnOnce() -> T) -> T {
        self.woken.swap(false, Ordering::AcqRel);
        self.polling.store(true, Ordering::SeqCst);
        let polled = poll();
        self.polling.swap(false, Ordering::SeqCst);
        polled
    }

    pub fn request_sent(self: &Arc<Self>) {
        // Not a load: the write lets the `swap` that ends the poll see the request.
        if !self.polling.fetch_or(false, Ordering::SeqCst) {
            self.wake_by_ref();
        }
    }

    pub fn forward_to(&self, host: &Waker) {
        *self.host.lock().unwrap_or_else(PoisonError::into_inner) = Some(host.clone());
    }
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.woken.store(true, Ordering::Release);
        let host = self.host.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if let Some(waker) = host {
            waker.wake();
        }
    }
}
