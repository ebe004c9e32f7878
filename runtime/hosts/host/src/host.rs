use std::cell::{RefCell, RefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{fmt, io};

use futures_lite::future::{or, pending};
use futures_timer::Delay;
use mudverb::{Commands, Game, LoadError};

use crate::{Hosted, Outbox, Session};

/// A handle on one running game. Its clones share that game.
pub struct Host<G: Game>(pub(crate) Rc<World<G>>);

pub(crate) struct World<G: Game> {
    pub game: RefCell<G>,
    pub commands: &'static Commands<G>,
    /// `None` for a game that prints its own text.
    pub hooks: Option<Hooks<G>>,
    /// Such a game's outbox, which stays empty.
    spare: RefCell<Outbox<G::Id>>,
}

/// What [`Hosted`] says, for code that runs any game.
pub(crate) struct Hooks<G: Game> {
    pub prompt: &'static str,
    pub period: Duration,
    outbox: fn(&mut G) -> &mut Outbox<G::Id>,
    welcome: fn(&mut G, G::Id),
    disconnect: fn(&mut G, G::Id),
    tick: fn(&mut G),
}

impl<G: Hosted> Host<G> {
    /// Loads the game's commands.
    ///
    /// # Errors
    ///
    /// As for [`Commands::load`].
    pub fn new(game: G) -> Result<Self, LoadError> {
        let hooks = Hooks {
            prompt: G::PROMPT,
            period: G::TICK.max(Duration::from_millis(1)),
            outbox: G::outbox,
            welcome: G::welcome,
            disconnect: G::disconnect,
            tick: G::tick,
        };
        Self::load(game, Some(hooks))
    }

    /// Starts a caller's session, with the game's [login](Hosted::login).
    pub fn connect(&self) -> Session<G> {
        let mut session = Session::new(self.clone(), self.with(G::connect));
        session.log_in();
        session
    }
}

impl<G: Game> Host<G> {
    pub(crate) fn load(game: G, hooks: Option<Hooks<G>>) -> Result<Self, LoadError> {
        let (game, commands) = (RefCell::new(game), Commands::load()?);
        Ok(Self(Rc::new(World { game, commands, hooks, spare: RefCell::default() })))
    }

    /// Starts a session that plays `actor`, without a login.
    pub fn play_as(&self, actor: G::Id) -> Session<G> {
        let session = Session::new(self.clone(), actor);
        self.welcome(actor);
        session
    }

    /// Lends the game.
    ///
    /// # Panics
    ///
    /// If it is lent already, as it is to a running command.
    pub fn with<T>(&self, code: impl FnOnce(&mut G) -> T) -> T {
        code(&mut self.0.game.borrow_mut())
    }

    pub(crate) fn outbox(&self) -> RefMut<'_, Outbox<G::Id>> {
        match &self.0.hooks {
            Some(hooks) => RefMut::map(self.0.game.borrow_mut(), hooks.outbox),
            None => self.0.spare.borrow_mut(),
        }
    }

    pub(crate) fn prompt(&self) -> &'static str {
        self.0.hooks.as_ref().map_or("> ", |hooks| hooks.prompt)
    }

    pub(crate) fn welcome(&self, who: G::Id) {
        self.call_hook(|hooks, game| (hooks.welcome)(game, who));
    }

    pub(crate) fn disconnect(&self, who: G::Id) {
        self.call_hook(|hooks, game| (hooks.disconnect)(game, who));
    }

    /// A panic has been printed by now, and must not end the game for everyone.
    fn call_hook(&self, call: impl FnOnce(&Hooks<G>, &mut G)) {
        if let Some(hooks) = &self.0.hooks {
            drop(catch_unwind(AssertUnwindSafe(|| self.with(|game| call(hooks, game)))));
        }
    }

    /// Runs the game's ticks for as long as `work` lasts.
    pub(crate) async fn ticking<T>(&self, work: impl Future<Output = T>) -> T {
        let ticks = async {
            let Some(Hooks { period, .. }) = self.0.hooks else { return pending().await };
            let mut due = Instant::now();
            loop {
                // Counted from the last due time, so that the game's clock does not drift.
                due = (due + period).max(Instant::now());
                Delay::new(due.saturating_duration_since(Instant::now())).await;
                self.call_hook(|hooks, game| (hooks.tick)(game));
            }
        };
        or(ticks, work).await
    }
}

#[cfg(feature = "tokio")]
pub(crate) fn block_on<T>(work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    if tokio::runtime::Handle::try_current().is_ok() {
        return Err(io::Error::other("the host starts tokio itself; remove `#[tokio::main]`"));
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(work)
}

#[cfg(not(feature = "tokio"))]
pub(crate) fn block_on<T>(work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    futures_lite::future::block_on(work)
}

impl<G: Game> Clone for Host<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<G: Game> fmt::Debug for Host<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").finish_non_exhaustive()
    }
}
