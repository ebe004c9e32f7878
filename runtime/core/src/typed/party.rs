//! The ids that one line involves. The engine knows none of them, and asks through the adapter.

use std::cell::{Cell, OnceCell, RefCell};

use smallvec::SmallVec;

use crate::failure::{Panic, ignore_panic, panic_message};
use crate::resolve::{Candidate, Object};
use crate::role::holds;
use crate::table::Command;
use crate::{Commands, Game};

pub(super) struct Party<'a, G: Game> {
    pub commands: &'a Commands<G>,
    /// A shell's changes when its login ends.
    pub actor: Cell<G::Id>,
    /// False under `run_as`.
    pub needs_actor: bool,
    /// Whoever made the actor run the line, nearest first.
    pub forcers: &'a [G::Id],
    /// Whether one of them is someone else than the actor, and reads the line's failure.
    pub is_order: bool,
    /// The objects whose commands are candidates.
    objects: RefCell<SmallVec<[G::Id; 32]>>,
    /// The message of the first role that panicked.
    pub role_panic: OnceCell<String>,
}

impl<'a, G: Game> Party<'a, G> {
    /// An actor on their own.
    #[inline]
    pub fn new(commands: &'a Commands<G>, actor: G::Id) -> Self {
        Self::forced(commands, actor, true, &[])
    }

    #[inline]
    pub fn forced(
        commands: &'a Commands<G>,
        actor: G::Id,
        needs_actor: bool,
        forcers: &'a [G::Id],
    ) -> Self {
        Self {
            commands,
            actor: Cell::new(actor),
            needs_actor,
            forcers,
            is_order: false,
            objects: RefCell::new(SmallVec::new()),
            role_panic: OnceCell::new(),
        }
    }

    #[inline]
    pub fn actor(&self) -> G::Id {
        self.actor.get()
    }

    /// Those who must hold a role, each once.
    pub fn ids(&self) -> impl Iterator<Item = G::Id> + use<'a, G> {
        let actor = self.needs_actor.then_some(self.actor());
        let (mut first, mut forcers) = (actor, self.forcers.iter());
        std::iter::from_fn(move || match first.take() {
            None => forcers.find(|&&id| Some(id) != actor).copied(),
            first => first,
        })
    }

    /// Keeps an object's id, and gives its place for [`Object::noted`].
    pub fn note(&self, id: G::Id) -> u32 {
        let mut objects = self.objects.borrow_mut();
        objects.push(id);
        objects.len() as u32 - 1
    }

    pub fn id_of(&self, object: Object) -> G::Id {
        self.objects.borrow()[object.noted.expect("only a noted object's command runs") as usize]
    }

    /// The object that offers the candidate, if one does.
    #[inline]
    pub fn object(&self, candidate: Option<&Candidate>) -> Option<G::Id> {
        Some(self.id_of(candidate?.source.object()?))
    }

    /// What [`Cx::this`](crate::Cx::this) is.
    #[inline]
    pub fn this(&self, candidate: Option<&Candidate>) -> G::Id {
        self.object(candidate).unwrap_or(self.actor())
    }

    /// Evaluates a role of `command`. It is `None` if that panics.
    #[inline(always)]
    pub fn holds(
        &self,
        game: &G,
        who: G::Id,
        command: &Command,
        role: &dyn Fn() -> bool,
    ) -> Option<bool> {
        holds(role).map_err(|panic| self.report(game, who, command, panic)).ok()
    }

    /// A line asks the same role several times, so the host hears only of its first panic.
    #[cold]
    fn report(&self, game: &G, who: G::Id, command: &Command, panic: Panic) {
        let (message, path) = (panic_message(&panic), command.info.path());
        let tell: &dyn Fn() = &|| game.role_panicked(who, &command.info, message);
        if self
            .role_panic
            .set(format!("the role of `{path}` panicked for {who:?}: {message}"))
            .is_ok()
        {
            ignore_panic(tell);
        }
    }
}
