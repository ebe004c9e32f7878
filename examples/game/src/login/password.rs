//! Hashes passwords with Argon2, off the game's thread, since that is slow on purpose.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use mudverb::Failure;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

pub struct Password(String);

impl Password {
    /// One keyboard sends `é` as one character, and another as two.
    pub fn new(typed: &str) -> Self {
        Self(typed.nfkc().collect())
    }

    pub fn len(&self) -> usize {
        self.0.chars().count()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    pub async fn hash(self) -> Result<String, Failure> {
        let hash = move || Argon2::default().hash_password(self.0.as_bytes());
        Ok(in_background(hash).await?.map_err(Failure::fault)?.to_string())
    }

    pub async fn fits(self, hash: &str) -> Result<bool, Failure> {
        let hash = PasswordHash::new(hash).map_err(Failure::fault)?;
        in_background(move || Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())
            .await
    }
}

/// Each hash takes 19 MiB and a whole core, so they take turns. A caller who is cut off gives up theirs.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    static TURNS: Semaphore = Semaphore::const_new(1);
    let turn = TURNS.acquire().await.map_err(Failure::fault)?;
    let work = move || {
        let _turn = turn;
        work()
    };
    tokio::task::spawn_blocking(work).await.map_err(Failure::fault)
}
