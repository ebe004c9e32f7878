use crate::actions::{ActionId, Offers};
use crate::args::Subject;
use crate::matching::{Sought, WordHash};
use crate::settings::Settings;
use crate::table::{Command, HelpTopic};

/// The game, as one actor and whoever forces them find it. It hides the game's own types, so that the
/// code which asks is compiled once.
pub(crate) trait World {
    fn settings(&self) -> &'static Settings;

    /// The game and the actor, for the binder to hand to a parameter's type.
    fn subject(&self) -> Subject<'_>;

    /// Whether the actor's rights count, which they do not under `run_as`.
    fn needs_actor(&self) -> bool;

    /// Whether only the actor's rights count, since nobody has made them run the line.
    fn is_alone(&self) -> bool;

    /// Whether the line is someone else's order, so that its failure must name none of the actor's things.
    fn is_order(&self) -> bool;

    /// A role that panics is not held.
    fn actor_may_use(&self, command: &Command) -> bool;

    /// Whether every one of them may.
    fn forcers_may_use(&self, command: &Command) -> bool;

    /// Whether the actor holds a guard's role. One that panics is held.
    fn is_stopped_by(&self, guard: &Command) -> bool;

    /// What the first role that panicked has said.
    fn role_panic(&self) -> Option<&str>;

    /// Visits the objects nearby in order, or only those that may offer what is `sought`. With
    /// `notes_ids` it keeps the id of each, which running its commands needs.
    fn each_nearby<'a>(
        &'a self,
        sought: Option<Sought>,
        notes_ids: bool,
        visit: &mut dyn FnMut(Object, &'a Offers),
    );

    /// Whether an object nearby may offer the `typed` word, or a global command's `path`.
    fn has_nearby(&self, typed: WordHash, path: WordHash) -> bool;

    fn fallback(&self) -> Option<&Offers>;

    /// Whether an object whose id was noted is still near, and still has the action.
    fn still_offers(&self, object: Object, action: ActionId) -> bool;

    /// A hash of a noted id.
    fn fingerprint(&self, object: Object) -> u64;

    /// The pages that everyone in the chain may read.
    fn help_topics(&self) -> Vec<HelpTopic>;

    /// The words that an action's own completer offers.
    fn complete(&self, action: &Command, arguments: &str) -> Vec<String>;

    /// Where the game says that a secret starts in a command.
    fn secret_start(&self, line: &str) -> Option<usize>;

    /// Whether everyone whose rights count may use it.
    #[inline(always)]
    fn may_use(&self, command: &Command) -> bool {
        if self.is_alone() { self.actor_may_use(command) } else { chain_may_use(self, command) }
    }
}

#[inline(never)]
fn chain_may_use<W: World + ?Sized>(world: &W, command: &Command) -> bool {
    (!world.needs_actor() || world.actor_may_use(command)) && world.forcers_may_use(command)
}

/// One object of the vicinity.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Object {
    pub position: u32,
    /// Where its id is among those that the world has noted, if it was noted.
    pub noted: Option<u32>,
}
