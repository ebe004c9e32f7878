//! Writes files on a thread of its own, so that a slow disk holds up no player.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};

const RETRY_AFTER: Duration = Duration::from_secs(5);

pub struct Folder {
    path: PathBuf,
    files: Sender<(PathBuf, String)>,
    writer: JoinHandle<Result<()>>,
    /// The system lets go of it however the process ends.
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join("lock")));
        let lock = lock.with_context(|| format!("cannot save in {}", path.display()))?;
        lock.try_lock().with_context(|| format!("another game is saving in {}", path.display()))?;
        let (files, to_write) = mpsc::channel();
        let writer = thread::spawn(move || write_all(&to_write));
        Ok(Self { path: path.to_owned(), files, writer, _lock: lock })
    }

    pub fn write(&self, name: impl AsRef<Path>, text: String) {
        // If the writer has panicked, `close` says so.
        drop(self.files.send((self.path.join(name), text)));
    }

    /// Waits until everything is written.
    pub fn close(self) -> Result<()> {
        drop(self.files);
        self.writer.join().ok().context("the thread that saves has panicked")?
    }
}

/// Only a file's newest text is written. One that fails is tried again, as a full disk may be cleared.
fn write_all(files: &Receiver<(PathBuf, String)>) -> Result<()> {
    let mut waiting = BTreeMap::new();
    loop {
        let next = files.recv_timeout(RETRY_AFTER);
        let is_last_try = matches!(next, Err(RecvTimeoutError::Disconnected));
        waiting.extend(next.into_iter().chain(files.try_iter()));
        waiting.retain(|path, text| {
            let complain =
                |error| writeln!(io::stderr(), "Cannot save {}: {error}", path.display());
            replace(path, text).map_err(complain).is_err()
        });
        if is_last_try {
            anyhow::ensure!(waiting.is_empty(), "not everything could be saved");
            return Ok(());
        }
    }
}

/// The file has its old text or its new, whenever the process is killed or the power fails.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (draft, mut options) = (path.with_extension("draft"), File::options());
    // Passwords' hashes are for the game's own user alone.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, path)
}
