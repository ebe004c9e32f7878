use std::any::{Any, TypeId, type_name};
use std::sync::{Mutex, PoisonError};

use once_cell::sync::{Lazy, OnceCell};
use rustc_hash::FxHashMap;

use super::collect::collect;
use super::namespaces::Namespaces;
use super::spec::registered;
use super::{Commands, Level, LoadError};
use crate::Game;
use crate::shadow::ShadowsSpec;

type Loaded<G> = OnceCell<Result<Commands<G>, LoadError>>;

/// One [`Loaded`] for each game, because a `static` cannot be generic.
static GAMES: Lazy<Mutex<FxHashMap<TypeId, &'static (dyn Any + Sync)>>> = Lazy::new(Mutex::default);

impl<G: Game> Commands<G> {
    /// Gathers the game's commands from every linked crate.
    ///
    /// The first call builds the table. Every later call, on any thread, gives the same result.
    ///
    /// # Errors
    ///
    /// When two commands share a verb by accident, `role = inherit` has nothing to inherit, a
    /// `namespace!` is repeated or has no children, `except` names a stranger, or the game has no
    /// commands at all.
    pub fn load() -> Result<&'static Self, LoadError> {
        let cell: &'static dyn Any = *GAMES
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(TypeId::of::<G>())
            .or_insert_with(|| Box::leak(Box::new(Loaded::<G>::new())));
        let cell = cell.downcast_ref::<Loaded<G>>().expect("the cell is keyed by its game");
        cell.get_or_init(Self::build).as_ref().map_err(LoadError::clone)
    }

    /// Runs no game code, so it can neither panic in the cell nor re-enter it.
    fn build() -> Result<Self, LoadError> {
        let mut mistakes = Vec::new();
        let namespaces = Namespaces::collect(&mut mistakes);
        let placed = collect::<G>(&namespaces, &mut mistakes);
        namespaces
            .report_childless(placed.iter().map(|placed| &placed.namespace[..]), &mut mistakes);
        if placed.is_empty() {
            mistakes.push(format!(
                "the game `{}` has no commands; if they are in another crate, \
                 link it with `use the_crate as _;`",
                type_name::<G>()
            ));
        }

        let mut groups = FxHashMap::<_, Vec<_>>::default();
        for placed in &placed {
            groups.entry(placed.set()).or_default().push(placed);
        }
        let mut build = |members: Vec<_>| Level::top(&members, &namespaces, &mut mistakes);
        let global = build(groups.remove(&None).unwrap_or_default());
        let sets =
            groups.into_iter().filter_map(|(set, members)| Some((set?, build(members)))).collect();
        LoadError::unless_empty(mistakes)?;

        Ok(Self {
            global,
            sets: Box::leak(Box::new(sets)),
            all: Vec::from_iter(placed.iter().map(|placed| placed.command)).leak(),
            shadows: registered::<ShadowsSpec<G>>().next().map(|spec| spec.shadows),
            asker: None,
        })
    }
}
