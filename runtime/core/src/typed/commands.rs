//! A game's table, and what a host asks of it.

use std::any::{TypeId, type_name};
use std::fmt;
use std::marker::PhantomData;
use std::time::Duration;

use smallvec::SmallVec;

use super::adapter::Adapter;
use super::code::TableCode;
use super::make::keep_spec;
use super::party::Party;
use super::shadowed::ShadowsSpec;
use super::spec::CommandSpec;
use crate::dispatch::{Call, CommandLine, Origin, Remarks, dispatch, refuse};
use crate::failure::catch_panic;
use crate::table::spec::{AnySpec, first_registered, install_clock, typed};
use crate::table::{self, GameSpec, Table, linked, once};
use crate::typed::pacing::{Clock, ClockFn, ClockOf};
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
    pub(super) shadows: Option<&'static ShadowsSpec<G>>,
    pub(super) clock: Option<&'static Clock<G>>,
    /// In a forced handler's [`Cx::commands`], those whose rights limit every answer.
    pub(super) chain: Option<Chain<G::Id>>,
}

pub(super) struct Chain<Id> {
    pub actor: Id,
    /// False if the others act as the actor, without needing their rights.
    pub needs_actor: bool,
    /// The actor if so, and then whoever made them run the line.
    pub ids: SmallVec<[Id; 16]>,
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
        Ok(typed(once(TypeId::of::<Self>(), &Self::build)?))
    }

    fn build() -> Result<AnySpec, LoadError> {
        let game = GameSpec::of::<G>();
        let table = table::build(&game)?;
        // Any command can tell, except a generic one, whose `install!` can.
        let clock = match (first_registered::<CommandSpec<G>>(), install_clock(game.id)) {
            (Some(own), _) => (own.clock)(ClockOf(PhantomData)),
            (None, Some(clock)) => typed::<ClockFn<G>>(clock)(ClockOf(PhantomData)),
            (None, None) => None,
        };
        let (code, shadows) = (TableCode::new(table.commands), first_registered());
        Ok(keep_spec(Self { table, code, shadows, clock, chain: None }))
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
        let sources = linked::sources(TypeId::of::<G>(), TypeId::of::<CommandSpec<G>>());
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
