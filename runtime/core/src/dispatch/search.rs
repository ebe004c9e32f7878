//! Tries a line's candidates in turn, until one ends the search.

use super::attempt::attempt;
use super::gates::{Closed, Gate, pass};
use super::record::record;
use super::span::Span;
use super::unresolved::{self, Misfit};
use super::{Call, Caller, CommandLine, Outcome, Remarks, TakenBy, WorldMut};
use crate::args::ArgFailure;
use crate::failure::{Failure, FailureKind};
use crate::resolve::{Candidate, Candidates, Pick, Shown};

/// Resolves the line, runs it and records it.
pub(super) fn search(
    world: &mut dyn WorldMut,
    line: &CommandLine<'_>,
    caller: Option<&mut Caller>,
) -> Outcome {
    let mut candidates = Candidates::new();
    let pick = line.origin.viewer(world).resolve(line.clean, &mut candidates);
    let line = &mut CommandLine { ..*line };
    if candidates.iter().any(|it| it.command.may_hold_secret()) {
        line.keep_secret(world, &candidates);
    }
    if line.origin.only_catch_alls {
        keep_leading_catch_alls(&mut candidates);
    }
    let candidates = &candidates[..];

    let (mut span, mut remarks) = (Span::begin(world), Remarks::default());
    span.name(world, line, candidates);
    let (mut call, mut search) = (Call::new(line, None, &mut remarks, caller), Search::default());
    let result = match search.run(world, &mut call, candidates) {
        Ok(false) if line.origin.only_catch_alls => {
            return Outcome { result: Ok(()), shown: Shown::NOTHING };
        }
        Ok(false) => Err(search.failure(world, &mut call, candidates, &pick)),
        result => {
            if let Some(last) = search.last {
                call.note_taken_by(&candidates[last]);
            }
            result.map(drop)
        }
    };

    let denied;
    call.candidate = match (search.last, &result) {
        (Some(last), _) => Some(&candidates[last]),
        (None, Err(failure)) if failure.kind() == FailureKind::Denied => {
            denied = line.origin.viewer(world).all_seeing().candidates(line.clean).0;
            denied.iter().find(|it| it.is_named())
        }
        (None, _) => None,
    };
    record(world, &span, &call, result)
}

/// Keeps the objects' catch-alls that come first, and the guards in front of them.
fn keep_leading_catch_alls(candidates: &mut Candidates) {
    let is_leading = |it: &&Candidate| it.is_object_catch_all() || it.command.info.guard;
    let leading = &candidates[..candidates.iter().take_while(is_leading).count()];
    candidates
        .truncate(leading.iter().rposition(Candidate::is_catch_all).map_or(0, |last| last + 1));
}

/// How far the search of one line's candidates has got. Each number is a place among them.
#[derive(Default)]
pub(super) struct Search {
    /// Whether game code has run, after which the world may be another.
    has_run: bool,
    /// Whether a command that the line names has declined it. Guards and catch-alls do not count.
    was_declined: bool,
    /// The candidate whose arguments rule out its verb's other overloads.
    settled: Option<usize>,
    /// The candidate that has ended the search, or else the last that the line names.
    last: Option<usize>,
    /// The argument error that says most.
    bad_argument: Option<ArgFailure>,
    /// The candidate that it is for.
    misfit: usize,
}

impl Search {
    /// The failure of a line whose only candidate has declined it.
    #[cold]
    pub fn declined(world: &dyn WorldMut, mut call: Call<'_>, only: &Candidate) -> Failure {
        let bad_argument = call.remarks.bad_argument.take();
        let mut search = Self { was_declined: true, bad_argument, ..Self::default() };
        search.failure(world, &mut call, std::slice::from_ref(only), &Pick::Nothing)
    }

    /// Says whether a candidate handled the line.
    fn run<'a>(
        &mut self,
        world: &mut dyn WorldMut,
        call: &mut Call<'a>,
        all: &'a [Candidate],
    ) -> Result<bool, Failure> {
        let has_nomask = all.iter().any(|it| it.command.info.nomask);
        for (at, candidate) in all.iter().enumerate() {
            if !self.is_offered(world, call, all, at)? {
                continue;
            }
            let info = &candidate.command.info;
            // Shadows must not see an overload try a line that is meant for a `nomask` one.
            if has_nomask && !info.nomask {
                call.remarks.bad_argument =
                    call.line.origin.viewer(world).fits(candidate, call.line.clean.text).err();
            }
            if call.remarks.bad_argument.is_none() && self.offer(world, call, all, at)? {
                return Ok(true);
            }
            if let Some(failure) = &call.remarks.bad_argument {
                // No later candidate may settle a question by taking the line.
                let is_question = failure.is_question() && !candidate.is_catch_all();
                if failure.is_final && info.overload {
                    self.settled = Some(at);
                }
                match self.says_more(failure, all, at) {
                    true => {
                        (self.bad_argument, self.misfit) = (call.remarks.bad_argument.take(), at)
                    }
                    false => call.remarks.bad_argument = None,
                }
                if is_question {
                    break;
                }
            }
        }
        Ok(false)
    }

    /// Whether the candidate is still there to be tried. It fails if a forced line must stop here.
    fn is_offered(
        &self,
        world: &mut dyn WorldMut,
        call: &Call<'_>,
        all: &[Candidate],
        at: usize,
    ) -> Result<bool, Failure> {
        let (candidate, line) = (&all[at], call.line);
        if self.settled.is_some_and(|settled| candidate.is_overload_of(&all[settled]))
            || !line.origin.may_reach(&candidate.command)
        {
            return Ok(false);
        } else if !self.has_run && !candidate.is_denied {
            return Ok(true);
        }
        let passed = pass(world, candidate, Gate::is_resolved);
        let is_objects = candidate.source.object().is_some() && !candidate.command.info.guard;
        let viewer = || line.origin.viewer(world);
        match passed {
            Err(Closed::Role) if is_objects && viewer().or_actor().may_use(&candidate.command) => {
                Err(unresolved::denied_by_object(&viewer(), line.clean, all))
            }
            passed => Ok(passed.is_ok()),
        }
    }

    fn offer<'a>(
        &mut self,
        world: &mut dyn WorldMut,
        call: &mut Call<'a>,
        all: &'a [Candidate],
        at: usize,
    ) -> Result<bool, Failure> {
        let (candidate, earlier) = (&all[at], self.last.replace(at));
        (self.has_run, call.candidate) = (true, Some(candidate));
        let is_handled = if candidate.command.info.guard {
            // A guard that lets the line pass has no say in what the player reads.
            let notice = call.remarks.notice.take();
            let is_handled = attempt(world, call, candidate, &[]).into_result()?;
            call.remarks.notice = notice;
            is_handled
        } else {
            attempt(world, call, candidate, all).into_result()?
        };
        if !is_handled {
            match candidate.is_named() {
                true => self.was_declined = true,
                false => self.last = earlier,
            }
        }
        Ok(is_handled)
    }

    /// Whether this argument error says more than the one that is kept.
    fn says_more(&self, failure: &ArgFailure, all: &[Candidate], at: usize) -> bool {
        let Some(kept) = &self.bad_argument else { return true };
        // A catch-all is offered every line, so its complaint says least.
        match (all[at].command.is_catch_all(), all[self.misfit].command.is_catch_all()) {
            (own, others) if own != others => others,
            _ => failure.is_question() || failure.says_more_than(kept),
        }
    }

    /// The failure of a line that no candidate has handled.
    #[cold]
    fn failure(
        &mut self,
        world: &dyn WorldMut,
        call: &mut Call<'_>,
        all: &[Candidate],
        pick: &Pick<'_>,
    ) -> Failure {
        let misfit =
            self.bad_argument.take().map(|failure| Misfit { failure, owner: &all[self.misfit] });
        let viewer = call.line.origin.viewer(world);
        let (failure, asked) =
            unresolved::failure(&viewer, call, all, pick, misfit, self.was_declined);
        let is_known = all.iter().any(|it| it.is_named() && it.is_global());
        call.note_taker(|| if is_known { TakenBy::Other } else { TakenBy::Nobody });
        if let Some(caller) = &mut call.caller
            && asked.is_some()
        {
            caller.asked = asked;
        }
        failure
    }
}
