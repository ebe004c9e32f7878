//! A game's life: its ticks, and how it stops.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::task::Poll;
use std::time::Instant;

use futures_lite::future::{or, pending};
use futures_timer::Delay;
use mudverb::Game;

use crate::session::LAST_WORDS;
use crate::{Connection, Host, Outbox, signal};

impl<G: Game> Host<G> {
    /// Runs the game's ticks until `work` ends, a signal comes, or the game [stops](Outbox::stop). It is
    /// for a server of your own: `work` accepts its callers.
    ///
    /// On `SIGINT`, `SIGTERM`, `SIGHUP` or a stop, every session is over. It waits up to a few seconds
    /// for them to be dropped, and returns. A second signal ends the process.
    ///
    /// # Errors
    ///
    /// That of `work`, or when signals cannot be watched.
    pub async fn run_until(&self, work: impl Future<Output = io::Result<()>>) -> io::Result<()> {
        let (signalled, mut work) = (signal::watch()?, pin!(work));
        let signalled = async {
            signalled.await;
            let mut outbox = self.outbox();
            outbox.roster.iter_mut().for_each(|it| it.close_with("The game is shutting down."));
            outbox.stop();
        };
        let stopped = async {
            or(signalled, self.until(|outbox| outbox.is_stopping)).await;
            None
        };
        let working = async { Some(or(&mut work, async { match self.tick().await {} }).await) };
        let result = or(stopped, working).await;
        if self.outbox().is_stopping {
            let last_work = async {
                if result.is_none() {
                    // The game is stopping in any case.
                    drop(work.await);
                }
                pending().await
            };
            let all_gone = self.until(|outbox| outbox.roster.is_empty());
            or(all_gone, or(last_work, Delay::new(LAST_WORDS))).await;
            let mut outbox = self.outbox();
            outbox.roster.iter_mut().for_each(Connection::close);
            outbox.is_stopping = false;
        }
        result.unwrap_or(Ok(()))
    }

    async fn until(&self, holds: impl Fn(&Outbox<G::Id>) -> bool) {
        poll_fn(|context| {
            let mut outbox = self.outbox();
            outbox.watch(context.waker());
            if holds(&outbox) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    async fn tick(&self) -> Infallible {
        let Some(hooks) = &self.0.hooks else { return pending().await };
        let next_tick = &self.0.next_tick;
        loop {
            let due = next_tick.get().unwrap_or_else(|| Instant::now() + hooks.period);
            next_tick.set(Some(due));
            // A short delay may be over before it is first polled.
            let_others_run().await;
            Delay::new(due.saturating_duration_since(Instant::now())).await;
            if next_tick.get() == Some(due) {
                let began = Instant::now();
                self.call_hook(|hooks, game| (hooks.tick)(game));
                // Counted from the last due time, so that the game's clock does not drift. But however
                // slow a tick is, the players get a share of the time before the next.
                let after_rest = Instant::now() + began.elapsed() / 8;
                next_tick.set(Some((due + hooks.period).max(after_rest)));
            }
        }
    }
}

/// Yields to other tasks. tokio's own yield also has it look for sockets that have become ready.
pub(crate) async fn let_others_run() {
    #[cfg(feature = "tokio")]
    tokio::task::yield_now().await;
    #[cfg(not(feature = "tokio"))]
    futures_lite::future::yield_now().await;
}

#[cfg(feature = "tokio")]
pub(crate) fn block_on<T>(work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    if tokio::runtime::Handle::try_current().is_ok() {
        return Err(io::Error::other("the host starts tokio itself; remove `#[tokio::main]`"));
    }
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build_local(Default::default())?;
    runtime.block_on(work)
}

#[cfg(not(feature = "tokio"))]
pub(crate) fn block_on<T>(work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    futures_lite::future::block_on(work)
}
