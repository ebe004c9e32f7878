//! A game's table, and what a host asks of it.

use std::any::{Any, TypeId, type_name};
use std::fmt;
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use once_cell::sync::{Lazy, OnceCell};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::adapter::Adapter;
use super::code::TableCode;
use super::party::Party;
use super::spec::CommandSpec;
use crate::dispatch::{Call, CommandLine, Origin, Remarks, dispatch, refuse};
use crate::failure::catch_panic;
use crate::table::spec::{installs, registered, registered_with_modules, typed};
use crate::table::{self, GameSpec, Table, linked};
use crate::typed::pacing::{Clock, ClockFn, ClockOf};
use crate::typed::shadow::{ShadowsOf, ShadowsSpec};
use crate::{Cx, Failure, Game, LoadError, Reason};

/// Every command of the game `G`: built once, immutable, and shared by all threads.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { jumps: u32 }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[command(role = anyone)]
/// fn jump(cx: &mut Cx<Realm>) {
///     cx.game.jumps += 1;
/// }
///
/// let (commands, mut realm) = (Commands::load()?, Realm { jumps: 0 });
/// commands.dispatch(&mut realm, 0, "jump")?;
/// assert_eq!(realm.jumps, 1);
/// assert_eq!(commands.complete(&realm, 0, "ju")[0].text, "jump");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Commands<G: Game> {
    pub(super) table: &'static Table,
    pub(super) code: TableCode<G>,
    pub(super) shadows: Option<ShadowsOf<G>>,
    pub(super) clock: Option<&'static Clock<G>>,
    /// In a forced handler's [`Cx::commands`], those whose rights limit every answer.
    pub(super) chain: Option<Chain<G::Id>>,
    /// The copy that has the shell's verbs too.
    pub(super) for_shells: &'static OnceCell<Self>,
}

pub(super) struct Chain<Id> {
    pub actor: Id,
    /// False if the others act as the actor, without needing their rights.
    pub needs_actor: bool,
    /// The actor if so, and then whoever made them run the line.
    pub ids: SmallVec<[Id; 16]>,
}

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
        typed::<Loaded<G>>(cell).get_or_init(Self::build).as_ref().map_err(LoadError::clone)
    }

    fn build() -> Result<Self, LoadError> {
        let table = Box::leak(Box::new(table::build(&GameSpec::of::<G>())?));
        // Any command can tell, except a generic one, whose `install!` can.
        let own = registered::<CommandSpec<G>>().next().map(|spec| spec.clock);
        let clock =
            own.or_else(|| Some(*typed::<ClockFn<G>>(installs(TypeId::of::<G>()).next()?.clock)));
        Ok(Self {
            table,
            code: TableCode::new(table.commands),
            shadows: registered::<ShadowsSpec<G>>().next().map(|spec| spec.shadows),
            clock: clock.and_then(|clock| clock(ClockOf(PhantomData))),
            chain: None,
            for_shells: Box::leak(Box::default()),
        })
    }

    /// Checks that each of these crates or modules has brought this game a command or an `install!`,
    /// or is where an installed pack comes from. Rust does not link a crate that no source names.
    ///
    /// Write each as `module_path!()` gives it there, such as `"combat"` or `"combat::spells"`. A `-`
    /// counts as `_`.
    ///
    /// # Errors
    ///
    /// One [`NotLinked`](crate::MistakeKind::NotLinked) for each that has not.
    pub fn require_linked(&self, paths: &[&str]) -> Result<&Self, LoadError> {
        let modules = registered_with_modules::<CommandSpec<G>>().map(|(_, module)| module);
        let sources = linked::sources(TypeId::of::<G>(), modules.collect());
        linked::require(type_name::<G>(), &sources, paths).map(|()| self)
    }

    /// Runs one line for `actor`, on the game's own authority.
    ///
    /// # Errors
    ///
    /// When no command handled the line, or the actor [lags](crate::Pacing). The player has not seen this error; show it.
    pub fn dispatch(&self, game: &mut G, actor: G::Id, line: &str) -> Result<(), Failure> {
        let lag = catch_panic(|| match self.lag_left(game, actor) {
            Duration::ZERO => Ok(()),
            left => Err(Reason::Lagging { left }.into()),
        });
        if let Err(refusal) = lag {
            return self.refuse(game, actor, refusal);
        }
        let party = &Party::new(self.unchained(), actor);
        dispatch(&mut Adapter::new(game, party), &Origin::new(self.table), line, None).result
    }

    #[cold]
    fn refuse(&self, game: &mut G, actor: G::Id, refusal: Failure) -> Result<(), Failure> {
        let party = &Party::new(self.unchained(), actor);
        refuse(&mut Adapter::new(game, party), &Origin::new(self.table), refusal).result
    }

    /// Lends a [`Cx`] for `actor`, so that a test can call a handler as the function that it is.
    ///
    /// No role, check or hook runs. `verb()` and `path()` are empty.
    pub fn with_cx<R>(
        &self,
        game: &mut G,
        actor: G::Id,
        code: impl FnOnce(&mut Cx<'_, G>) -> R,
    ) -> R {
        let (party, origin) = (Party::new(self.unchained(), actor), Origin::new(self.table));
        let line = CommandLine::trusted(&origin, "");
        code(&mut Cx::new(game, &party, Call::new(&line, None, &mut Remarks::default(), None)))
    }

    /// A forced handler's `dispatch` begins a new chain.
    #[inline]
    fn unchained(&self) -> &Self {
        if self.chain.is_some() { self.loaded() } else { self }
    }

    #[cold]
    fn loaded(&self) -> &Self {
        Self::load().unwrap_or(self)
    }

    /// A copy that is yet to be given its chain.
    pub(super) fn for_chain(&self) -> Self {
        Self { table: self.table.base(), chain: None, ..*self }
    }

    #[inline]
    pub(super) fn lag_left(&self, game: &G, who: G::Id) -> Duration {
        self.clock.map_or(Duration::ZERO, |clock| (clock.lag_left)(game, who))
    }
}

impl<G: Game> fmt::Debug for Commands<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.table.commands.iter().map(|command| command.info.path()))
            .finish()
    }
}
