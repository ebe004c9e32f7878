//! `SIGTERM`, with or without tokio.

use std::io;

/// Waits for `SIGTERM`. One that nobody waits for ends the process as usual, so a second one stops
/// a game that is stuck.
#[cfg(unix)]
pub async fn terminated() -> io::Result<()> {
    use std::sync::{Mutex, PoisonError};

    use futures_channel::oneshot;
    use signal_hook::consts::SIGTERM;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// `None` until the thread has started. It never ends, as a handler cannot be taken back.
    static WAITING: Mutex<Option<Vec<oneshot::Sender<()>>>> = Mutex::new(None);
    let lock = || WAITING.lock().unwrap_or_else(PoisonError::into_inner);

    let (sender, signalled) = oneshot::channel();
    {
        let mut waiting = lock();
        if waiting.is_none() {
            let mut signals = Signals::new([SIGTERM])?;
            std::thread::spawn(move || {
                for signal in &mut signals {
                    let waiting = lock().replace(Vec::new()).unwrap_or_default();
                    if waiting.into_iter().filter_map(|it| it.send(()).ok()).count() == 0 {
                        drop(emulate_default_handler(signal));
                    }
                }
            });
        }
        waiting.get_or_insert_default().push(sender);
    }
    signalled.await.map_err(io::Error::other)
}

#[cfg(not(unix))]
pub async fn terminated() -> io::Result<()> {
    std::future::pending().await
}
