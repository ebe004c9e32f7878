use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{Object, Viewer, World};
use crate::actions::ActionId;
use crate::args::{Input, Memory};
use crate::matching::Split;
use crate::table::CommandRef;
use crate::text::Scan;
use crate::text::syntax::Syntax;

/// Where a candidate comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Offerer {
    Global,
    Object(Object, ActionId),
    Fallback(ActionId),
}

impl Offerer {
    #[inline]
    pub fn object(self) -> Option<Object> {
        match self {
            Self::Object(object, _) => Some(object),
            Self::Global | Self::Fallback(_) => None,
        }
    }

    /// Whether the candidate is still offered to the actor.
    #[inline]
    pub fn is_present<W: World + ?Sized>(&self, world: &W) -> bool {
        match *self {
            Self::Global => true,
            Self::Object(object, action) => world.still_offers(object, action),
            Self::Fallback(action) => world.fallback().is_some_and(|it| it.contains(action)),
        }
    }

    pub(super) fn action(self) -> Option<ActionId> {
        match self {
            Self::Object(_, id) | Self::Fallback(id) => Some(id),
            Self::Global => None,
        }
    }
}

/// A command that a line is offered to.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub command: CommandRef,
    pub source: Offerer,
    pub split: Split,
    /// Whether the line only abbreviates its verb.
    pub(super) is_abbreviated: bool,
    /// Whether it is an object's command that the actor may use but the chain may not. It must not
    /// run, and a forced line must not get past it.
    pub is_denied: bool,
}

/// Candidates are noted before any runs, because a handler may change what is nearby.
pub(crate) type Candidates = SmallVec<[Candidate; 32]>;

/// Tells one object's command from any other, in this line and in later ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Identity {
    object: Option<u64>,
    action: Option<ActionId>,
    command: usize,
}

impl Candidate {
    #[inline]
    pub(super) fn new(command: CommandRef, source: Offerer, split: Split) -> Self {
        Self { command, source, split, is_abbreviated: false, is_denied: false }
    }

    /// The line, for the binder. `scan` is made [around](Scan::around) this candidate's verb.
    #[inline]
    pub fn input<'a>(
        &'a self,
        scan: &'a Scan<'a>,
        syntax: &Syntax,
        memory: Option<&'a Memory<'a>>,
        is_order: bool,
    ) -> Input<'a> {
        let (start, signature) =
            (self.split.after_verb.min(scan.line.len()), &self.command.signature);
        let takes_slash = syntax.verb_switches && self.split.verb_ends_word();
        let verb_start = self.split.verb_range().start.min(start);
        Input { scan, verb_start, start, takes_slash, signature, memory, is_order }
    }

    /// What follows the verb, without the dialect's comment unless that is text to the command.
    pub fn arg<'l>(&self, line: &'l str, syntax: &Syntax) -> Option<&'l str> {
        let split = self.split.within(line.len());
        let has_comments = syntax.comment.is_some() && self.command.signature.allows_comment();
        let comment =
            has_comments.then(|| Scan::around(line, split.verb_range(), syntax).comment());
        let end = comment.flatten().map_or(line.len(), |at| line[..at].trim_end().len());
        split.arg(&line[..end.max(split.after_verb)])
    }

    /// Whether the viewer may be told of it.
    pub fn is_listed(&self) -> bool {
        self.command.is_listed() && !self.is_denied
    }

    pub fn is_catch_all(&self) -> bool {
        self.command.is_catch_all() && !self.command.info.guard
    }

    /// Whether it may run, and the line names it. No line names a guard or a catch-all.
    #[inline]
    pub fn is_named(&self) -> bool {
        !self.command.is_catch_all() && !self.command.info.guard && !self.is_denied
    }

    #[inline]
    pub fn is_global(&self) -> bool {
        matches!(self.source, Offerer::Global)
    }

    pub fn is_object_catch_all(&self) -> bool {
        self.source.object().is_some() && self.is_catch_all()
    }

    /// Whether both come from one table, and so are forms of one verb.
    pub fn is_overload_of(&self, other: &Self) -> bool {
        self.source == other.source && !self.command.info.guard && !other.command.info.guard
    }
}

impl Viewer<'_> {
    /// Only a viewer that is [noting ids](Self::noting_ids) knows an object from one line to the next.
    pub fn identity(&self, candidate: &Candidate) -> Identity {
        let object = candidate.source.object().map(|object| match object.noted {
            Some(_) => self.world.fingerprint(object),
            None => object.position.into(),
        });
        Identity { object, action: candidate.source.action(), command: candidate.command.address() }
    }

    pub(super) fn are_same(&self, a: &Candidate, b: &Candidate) -> bool {
        a.command.address() == b.command.address() && self.identity(a) == self.identity(b)
    }

    /// A command can match twice, and a vicinity can list an object twice.
    pub(super) fn drop_repeats(&self, candidates: &mut Candidates) {
        if candidates.spilled() {
            let mut seen =
                FxHashSet::with_capacity_and_hasher(candidates.len(), Default::default());
            return candidates.retain(|candidate| seen.insert(self.identity(candidate)));
        }
        // A set would allocate.
        let mut seen = SmallVec::<[Identity; 32]>::new();
        candidates.retain(|candidate| {
            let identity = self.identity(candidate);
            let is_new = !seen.contains(&identity);
            seen.push(identity);
            is_new
        });
    }
}
