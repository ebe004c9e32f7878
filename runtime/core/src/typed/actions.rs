use std::any::{TypeId, type_name};
use std::fmt;
use std::marker::PhantomData;

use crate::actions::{ActionId, Offers};
use crate::text::short_name;
use crate::{Action, ActionError, Commands, Cx, Flag, Game};

/// The commands that one object offers to those near it: LPMud's `add_action`.
///
/// Keep it in the object, and yield it from [`Game::vicinity`]. The newest entry is tried first.
/// An empty one allocates nothing, and clones share their contents until one of them changes.
///
/// ```
/// # use mudverb::prelude::*;
/// struct Realm { lever: Actions<Realm>, is_gate_open: bool }
///
/// impl Game for Realm {
///     type Id = usize;
///     # fn tell(&mut self, _: usize, _: &str) {}
///
///     fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
///         [(7, &self.lever)].into_iter() // the lever's id, and what it offers
///     }
/// }
/// # install!(mudverb::builtin::help for Realm);
///
/// let mut realm = Realm { lever: Actions::default(), is_gate_open: false };
/// realm.lever.add_action("pull", AA_VERB, |cx: &mut Cx<Realm>| {
///     cx.game.is_gate_open = true;
///     true
/// })?;
///
/// Commands::load()?.dispatch(&mut realm, 0, "pull")?;
/// assert!(realm.is_gate_open);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Actions<G: Game> {
    pub(super) offers: Offers,
    game: PhantomData<fn() -> G::Id>,
}

impl<G: Game> Actions<G> {
    /// Those of an object that offers one [set](Self::add_set).
    ///
    /// # Panics
    ///
    /// If no command says `on = S`.
    #[track_caller]
    pub fn of_set<S: 'static>() -> Self {
        let mut actions = Self::default();
        actions.add_set::<S>();
        actions
    }

    /// Offers every command that says `on = S`. Adding a set again changes nothing, and gives the
    /// same id.
    ///
    /// # Panics
    ///
    /// If the game has no such command, which [`try_add_set`](Self::try_add_set) makes an error.
    #[track_caller]
    pub fn add_set<S: 'static>(&mut self) -> ActionId {
        match self.try_add_set::<S>() {
            Ok(id) => id,
            Err(error) => panic!("{error}"),
        }
    }

    /// The same, for a set whose commands may have been left out of the game.
    ///
    /// # Errors
    ///
    /// When no command says `on = S`.
    pub fn try_add_set<S: 'static>(&mut self) -> Result<ActionId, ActionError> {
        // A game that fails to load dispatches nothing, so its error need not be repeated here.
        let Ok(commands) = Commands::<G>::load() else { return Ok(ActionId::fresh()) };
        let set = commands.table.sets.get(&TypeId::of::<S>());
        let set = set.ok_or_else(|| ActionError::EmptySet(short_name(type_name::<S>())))?;
        Ok(self.offers.add_set(set))
    }

    /// Offers `verb` to anyone. For a role or help, [`add`](Self::add) an [`Action`].
    ///
    /// The empty verb with [`AA_SHORT`](crate::AA_SHORT) catches every line.
    ///
    /// # Errors
    ///
    /// When the verb is not one word, or is too short for its flag.
    #[track_caller]
    pub fn add_action(
        &mut self,
        verb: impl AsRef<str>,
        flag: Flag,
        handler: impl Fn(&mut Cx<'_, G>) -> bool + Send + Sync + 'static,
    ) -> Result<ActionId, ActionError> {
        Ok(self.add(Action::new(verb, flag, handler)?))
    }

    /// Offers a prepared action.
    pub fn add(&mut self, action: Action<G>) -> ActionId {
        self.offers.add(action.into_command())
    }

    /// Withdraws one action or set, and says whether it was here.
    pub fn remove_action(&mut self, id: ActionId) -> bool {
        self.offers.remove(id)
    }
}

impl<G: Game> Default for Actions<G> {
    fn default() -> Self {
        Self { offers: Offers::default(), game: PhantomData }
    }
}

impl<G: Game> Clone for Actions<G> {
    fn clone(&self) -> Self {
        Self { offers: self.offers.clone(), game: PhantomData }
    }
}

impl<G: Game> fmt::Debug for Actions<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.offers.fmt(f)
    }
}
