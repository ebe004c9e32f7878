//! Builds each game's table once.

use std::any::{Any, TypeId};
use std::sync::{Mutex, PoisonError};

use once_cell::sync::{Lazy, OnceCell};
use rustc_hash::FxHashMap;

use crate::{Commands, Game, LoadError, shell};

type Loaded<G> = OnceCell<Result<Commands<G>, LoadError>>;

type AnyLoaded = &'static (dyn Any + Sync);

/// One [`Loaded`] for each game, because a `static` cannot be generic.
fn cell_of(game: TypeId, new: fn() -> AnyLoaded) -> &'static dyn Any {
    static GAMES: Lazy<Mutex<FxHashMap<TypeId, AnyLoaded>>> = Lazy::new(Mutex::default);
    *GAMES.lock().unwrap_or_else(PoisonError::into_inner).entry(game).or_insert_with(new)
}

impl<G: Game> Commands<G> {
    /// Gathers the game's commands from every linked crate.
    ///
    /// The first call builds the table. Every later call, on any thread, gives the same result.
    ///
    /// # Errors
    ///
    /// For each [mistake](crate::MistakeKind) that the compiler could not see, such as one verb in two
    /// packs, or a misspelled namespace.
    pub fn load() -> Result<&'static Self, LoadError> {
        let cell = cell_of(TypeId::of::<G>(), || Box::leak(Box::new(Loaded::<G>::new())));
        let cell = cell.downcast_ref::<Loaded<G>>().expect("the cell is keyed by its game");
        let build = || Self::build(shell::own_verbs());
        cell.get_or_init(build).as_ref().map_err(LoadError::clone)
    }
}
