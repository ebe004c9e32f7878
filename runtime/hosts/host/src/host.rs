use std::cell::{Cell, RefCell, RefMut};
use std::fmt;
use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Instant;

use mudverb::{Commands, Game, LoadError};

use crate::hooks::Hooks;
use crate::seats::Seats;
use crate::{Hosted, Limits, Outbox, Refusal, Session};

/// A handle on one running game. Its clones share that game.
pub struct Host<G: Game>(pub(crate) Rc<Shared<G>>);

pub(crate) struct Shared<G: Game> {
    game: RefCell<G>,
    pub commands: &'static Commands<G>,
    /// `None` for a game that prints its own text.
    pub hooks: Option<Hooks<G>>,
    /// Stands in for the outbox of a game that has no hooks.
    spare_outbox: RefCell<Outbox<G::Id>>,
    limits: Cell<Limits>,
    seats: Seats,
    /// Shared, so that two servers of one game do not tick twice as often.
    pub next_tick: Cell<Option<Instant>>,
}

impl<G: Hosted> Host<G> {
    /// Loads the game's commands.
    ///
    /// # Errors
    ///
    /// As for [`Commands::load`].
    pub fn new(game: G) -> Result<Self, LoadError> {
        Self::load(game, Some(Hooks::new()))
    }

    /// Starts the session of a caller at `address`, if the [limits](Self::set_limits) and
    /// [`Hosted::admit`] let them in. It begins with the game's [login](Hosted::login).
    ///
    /// # Errors
    ///
    /// What to tell the caller before hanging up.
    pub fn accept(&self, address: IpAddr) -> Result<Session<G>, Refusal> {
        if self.outbox().is_stopping {
            return Err(Refusal::Unavailable);
        }
        let address = address.to_canonical();
        let seat = self.0.seats.take(address, self.limits())?;
        let verdict = self.call_hook(|hooks, game| (hooks.admit)(game, address));
        verdict.ok_or(Refusal::Unavailable)?.map_err(Refusal::ByGame)?;
        let start = || Session::for_caller(self.clone(), Some(address), Some(seat));
        catch_unwind(AssertUnwindSafe(start)).map_err(|_| {
            self.outbox().unclaimed = None;
            Refusal::Unavailable
        })
    }

    /// As [`accept`](Self::accept), for a caller without an address. Nothing turns them away, but the
    /// limits on floods, logins and idling hold.
    pub fn connect(&self) -> Session<G> {
        Session::for_caller(self.clone(), None, None)
    }
}

impl<G: Game> Host<G> {
    pub(crate) fn load(game: G, hooks: Option<Hooks<G>>) -> Result<Self, LoadError> {
        Ok(Self(Rc::new(Shared {
            game: RefCell::new(game),
            commands: Commands::load()?,
            hooks,
            spare_outbox: RefCell::default(),
            limits: Cell::default(),
            seats: Seats::default(),
            next_tick: Cell::default(),
        })))
    }

    /// Starts a session that plays `actor`, as the console does: without a login, and without limits.
    pub fn play_as(&self, actor: G::Id) -> Session<G> {
        Session::for_actor(self.clone(), actor)
    }

    /// What a new caller may cost.
    pub fn limits(&self) -> Limits {
        self.0.limits.get()
    }

    /// Sets what callers may cost from now on. Those who are connected keep their limits.
    pub fn set_limits(&self, limits: Limits) {
        self.0.limits.set(limits);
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
            None => self.0.spare_outbox.borrow_mut(),
        }
    }

    /// `None` if the game has no hooks, or this one panics. The panic has been printed by then, and must
    /// not end the game for everyone.
    pub(crate) fn call_hook<T>(&self, call: impl FnOnce(&Hooks<G>, &mut G) -> T) -> Option<T> {
        let hooks = self.0.hooks.as_ref()?;
        catch_unwind(AssertUnwindSafe(|| self.with(|game| call(hooks, game)))).ok()
    }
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
