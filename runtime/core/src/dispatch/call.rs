//! What a handler's `Cx` is made of.

use smallvec::SmallVec;

use super::{Caller, Origin, TakenBy};
use crate::args::{ArgFailure, Args};
use crate::failure::Failure;
use crate::resolve::{Candidate, Shown, World};
use crate::text::CleanLine;

/// The line that is being run.
pub(crate) struct CommandLine<'a> {
    pub origin: &'a Origin<'a>,
    /// With the spaces around it.
    pub typed: &'a str,
    pub clean: CleanLine<'a>,
    /// How much of it objects, guards and shadows may read.
    pub shown: Shown,
}

/// What the game's code says about a line, besides its result.
#[derive(Default)]
pub(crate) struct Remarks {
    /// The last `notify_fail`. It stays off the heap, because a later candidate may still succeed.
    pub notice: Option<SmallVec<[u8; 256]>>,
    /// Why the last candidate's arguments did not fit.
    pub(super) bad_argument: Option<ArgFailure>,
    /// Whether the last candidate is an `async` command that has paused.
    pub(super) has_paused: bool,
    /// What the lines that the handler has run or queued leave to show of this one, if there were any.
    pub(super) shown: Option<Shown>,
}

/// One candidate's turn at a line.
pub(crate) struct Call<'a> {
    pub line: &'a CommandLine<'a>,
    /// `None` outside any command.
    pub candidate: Option<&'a Candidate>,
    pub holder: CxHolder,
    /// `None` unless the command's handler is running.
    pub args: Option<&'a Args<'a>>,
    pub remarks: &'a mut Remarks,
    pub caller: Option<&'a mut Caller>,
}

/// Whose code has the `Cx`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CxHolder {
    Handler,
    Shadow,
    /// A shadow that is only asked whether a paused command may go on.
    ConsentingShadow,
}

/// A handler's result. Unlike `Result<bool, Failure>`, it is returned in registers.
#[allow(missing_docs)]
pub enum HandlerResult {
    Handled,
    Declined,
    Failed(Failure),
}

impl<'a> CommandLine<'a> {
    /// For a line that has been accepted before.
    pub fn trusted(origin: &'a Origin<'a>, typed: &'a str) -> Self {
        Self { origin, typed, clean: CleanLine::trusted(typed), shown: origin.shown }
    }

    /// Shortens what may be shown of it, if for these candidates it holds a secret.
    pub(super) fn keep_secret(&mut self, world: &dyn World, candidates: &[Candidate]) {
        let shown = self.origin.viewer(world).shown_to_game(self.clean, candidates);
        self.shown = self.shown.min(shown);
    }

    /// The text that a candidate reads. Only a global command gets the secret that a line holds.
    #[inline]
    pub fn text_for(&self, candidate: &Candidate) -> &'a str {
        match self.shown == Shown::ALL || candidate.is_global() && !candidate.command.info.guard {
            true => self.clean.text,
            false => self.shown.of(self.clean.text),
        }
    }
}

impl Remarks {
    pub fn notice(&self) -> Option<String> {
        Some(String::from_utf8_lossy(self.notice.as_ref()?).into_owned())
    }
}

impl<'a> Call<'a> {
    #[inline]
    pub fn new(
        line: &'a CommandLine<'a>,
        candidate: Option<&'a Candidate>,
        remarks: &'a mut Remarks,
        caller: Option<&'a mut Caller>,
    ) -> Self {
        Self { line, candidate, holder: CxHolder::Handler, args: None, remarks, caller }
    }

    /// The same call, lent for a while.
    #[inline]
    pub fn held_by(&mut self, holder: CxHolder) -> Call<'_> {
        let (remarks, caller) = (&mut *self.remarks, self.caller.as_deref_mut());
        Call {
            line: self.line,
            candidate: self.candidate,
            holder,
            args: self.args,
            remarks,
            caller,
        }
    }

    /// As much of the line as the holder may read. Offsets count from the start of what was typed.
    pub fn text(&self) -> &'a str {
        match self.candidate.filter(|_| self.holder == CxHolder::Handler) {
            Some(candidate) => self.line.text_for(candidate),
            None => self.line.shown.of(self.line.clean.text),
        }
    }

    /// The same, with any spaces after it.
    pub fn typed(&self) -> &'a str {
        let text = self.text();
        if text.len() == self.line.clean.text.len() { self.line.typed } else { text }
    }

    /// Whether a line that the holder runs may reach a `nomask` command.
    pub fn may_reach_nomask(&self) -> bool {
        self.line.origin.may_reach_nomask
            && self.holder == CxHolder::Handler
            && self.candidate.is_none_or(Candidate::is_global)
    }

    /// The holder has run or queued `nested`, of which a log may show only so much. This line's own
    /// record must not give the rest away.
    pub fn note_nested(&mut self, nested: &str, shown: Shown) {
        let own = shown.of_outer(self.line.typed, nested);
        self.remarks.shown = Some(self.remarks.shown.map_or(own, |earlier| earlier.min(own)));
    }

    /// Tells the caller what kind of command its own line was for.
    #[inline]
    pub(super) fn note_taker(&mut self, taker: impl FnOnce() -> TakenBy) {
        if let Some(caller) = self.caller.as_mut().filter(|_| !self.line.origin.is_nested) {
            caller.taken_by = taker();
        }
    }

    /// The same, for a line that this candidate has handled or refused.
    #[inline]
    pub(super) fn note_taken_by(&mut self, candidate: &Candidate) {
        let line = self.line;
        self.note_taker(|| {
            // An object's catch-all gets a look at each command, whoever it is for.
            let is_text = candidate.command.signature.takes_rest
                && candidate.split.after_verb < line.clean.text.len()
                && candidate.is_named();
            if is_text { TakenBy::FreeText } else { TakenBy::Other }
        });
    }

    #[inline]
    pub(super) fn has_task(&self) -> bool {
        self.caller.as_ref().is_some_and(|caller| caller.task.is_some())
    }
}

impl From<Result<bool, Failure>> for HandlerResult {
    #[inline]
    fn from(result: Result<bool, Failure>) -> Self {
        match result {
            Ok(true) => Self::Handled,
            Ok(false) => Self::Declined,
            Err(failure) => Self::Failed(failure),
        }
    }
}

impl HandlerResult {
    #[inline]
    pub(crate) fn into_result(self) -> Result<bool, Failure> {
        match self {
            Self::Handled => Ok(true),
            Self::Declined => Ok(false),
            Self::Failed(failure) => Err(failure),
        }
    }
}
