//! A command with more behind a separator. It is resolved once, and each candidate is offered as
//! much of the text as it would take, so that only the one that takes it splits it from the next.

use smallvec::SmallVec;

use super::audit::Audit;
use super::line_state::LineState;
use super::search::Search;
use super::{Origin, unresolved};
use crate::failure::catch_panic;
use crate::resolve::{Candidate, Candidates, Pick, Shortcut, Viewer};
use crate::text::CleanLine;
use crate::{Failure, Game};

/// Where a command may end.
#[derive(Default)]
pub(crate) struct Ends {
    /// For a candidate that takes no free text.
    pub head: usize,
    /// For each candidate. It is empty if they all end at the head.
    pub each: SmallVec<[Taken; 8]>,
}

/// How much of the text a command uses.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    pub end: usize,
    /// Whether what follows may have been meant as its text, and so must not run.
    pub is_unsure: bool,
}

impl Taken {
    pub fn to(end: usize) -> Self {
        Self { end, is_unsure: false }
    }
}

impl<G: Game> Origin<'_, G> {
    /// Runs the first command of `text`, whose first separator is at `head`.
    #[inline(never)]
    pub fn dispatch_stacked(
        &self,
        game: &mut G,
        text: &str,
        head: usize,
        divide: impl FnOnce(&Viewer<'_, G>, &[Candidate<G>]) -> Result<Ends, Failure>,
    ) -> (Result<(), Failure>, Taken) {
        let mut taken = Taken { end: head, is_unsure: true };
        let result = catch_panic(|| {
            let (_nesting, audit) = (self.enter(game)?, Audit::begin(self));
            let mut state = self.state_of(text[..head].trim_ascii_end())?;
            let (mut candidates, mut pick) = (Candidates::new(), Pick::Nothing);
            let shortcut = Shortcut::find(self.commands, state.typed);
            match shortcut.and_then(|shortcut| shortcut.confirm(|| state.viewer(game))) {
                Some(only) => candidates.push(only),
                None => {
                    let (viewer, word) = (state.viewer(game), state.line.first_word(&G::SYNTAX));
                    pick = viewer.pick(self.commands.global, word);
                    viewer.resolve(word, &mut pick, &mut candidates);
                }
            }
            let ends = divide(&state.viewer(game), &candidates)?;
            if ends.head != head {
                state = self.state_of(text[..ends.head].trim_ascii_end())?;
            }
            let mut stacked =
                Stacked { text, ends, state, longer: None, search: Search::default() };
            let result = match stacked.run(game, &mut candidates, &mut taken) {
                Ok(false) => Err(stacked.failure(game, &candidates, &pick, &mut taken)),
                result => result.map(drop),
            };
            let Stacked { state, longer, search, .. } = &mut stacked;
            search.note_if_denied(state, game, &mut candidates, &result);
            let nesting = longer.iter().map(|(_, it)| it).find(|it| it.notes().shown.is_some());
            let tried = search.tried(nesting.unwrap_or(state), &candidates);
            Ok(audit.end(self, game, (&text[..taken.end], tried), result))
        });
        let result = result.unwrap_or_else(|failure| self.abandon(game, &text[..head], failure));
        (result, taken)
    }

    #[inline]
    fn state_of<'a>(&'a self, command: &'a str) -> Result<LineState<'a, G>, Failure> {
        Ok(LineState::new(self, command, CleanLine::new(command, G::MAX_LINE)?))
    }
}

struct Stacked<'a, G: Game> {
    text: &'a str,
    ends: Ends,
    /// Of the head.
    state: LineState<'a, G>,
    /// The last candidate that got other text than the head, and the state of that text.
    longer: Option<(usize, LineState<'a, G>)>,
    search: Search,
}

impl<G: Game> Stacked<'_, G> {
    /// Says whether a candidate handled the command. `taken` is right for the one that ended the
    /// search.
    #[inline]
    fn run(
        &mut self,
        game: &mut G,
        all: &mut [Candidate<G>],
        taken: &mut Taken,
    ) -> Result<bool, Failure> {
        let head = self.ends.head;
        for at in 0..all.len() {
            let own = self.end(at);
            let again = (own > head && self.gets_head_too(all, at)).then_some(head);
            for end in std::iter::once(own).chain(again) {
                *taken = self.if_stopped(all, at, end);
                if let Some(is_by_handler) = self.offer(game, all, at, end)? {
                    if is_by_handler {
                        let is_cut =
                            self.ends.each.get(at).is_some_and(|it| it.end == end && it.is_unsure);
                        *taken = Taken { end, is_unsure: is_cut && all[at].is_named() };
                    }
                    return Ok(true);
                }
                if self.state.has_question()
                    || self.longer.as_ref().is_some_and(|it| it.1.has_question())
                {
                    return Ok(false);
                }
            }
        }
        Ok(false)
    }

    fn end(&self, at: usize) -> usize {
        self.ends.each.get(at).map_or(self.ends.head, |it| it.end)
    }

    /// Offers a candidate the text up to `end`. If that ends the search, it says whether the
    /// command's own handler took the text, and not a guard or a shadow.
    fn offer(
        &mut self,
        game: &mut G,
        all: &mut [Candidate<G>],
        at: usize,
        end: usize,
    ) -> Result<Option<bool>, Failure> {
        let is_head = end == self.ends.head;
        if !is_head {
            let state = match self.longer.take() {
                Some((earlier, state)) if self.end(earlier) == end => state,
                _ => self.state.origin.state_of(&self.text[..end])?,
            };
            self.longer = Some((at, state));
        }
        let longer = self.longer.as_ref().filter(|_| !is_head).map(|(_, state)| state);
        let state = longer.unwrap_or(&self.state);
        all[at].split = all[at].split.in_line(state.line.text);
        state.is_overruled.set(false);
        if self.search.offer(state, game, all, at)? {
            return Ok(Some(!all[at].command.info.guard && !state.is_overruled.get()));
        }
        if let notice @ Some(_) = longer.and_then(|state| state.notes().notice.take()) {
            self.state.notes().notice = notice;
        }
        Ok(None)
    }

    /// Whether a candidate that has declined its free text is asked again, with the head alone.
    /// Otherwise a separator would be a way past an object that waits for `get sword`.
    fn gets_head_too(&self, all: &[Candidate<G>], at: usize) -> bool {
        let mut later =
            (at + 1..all.len()).filter(|&later| !all[later].command.info.guard).peekable();
        match later.peek() {
            None => !all[at].is_global() || all[at].is_catch_all(),
            Some(_) => later.any(|it| self.end(it) == self.ends.head || all[it].is_last_resort()),
        }
    }

    /// A candidate that is stopped never says whether it would have left the text to a later one.
    #[inline]
    fn if_stopped(&self, all: &[Candidate<G>], at: usize, end: usize) -> Taken {
        let may_differ = |it: usize| {
            self.end(it) != end || self.ends.each.get(it).is_some_and(|it| it.is_unsure)
        };
        let is_unsure = (at..all.len())
            .any(|it| may_differ(it) && all[it].is_named() && (it > at || self.end(it) == end));
        Taken { end: if is_unsure { self.ends.head } else { end }, is_unsure }
    }

    #[cold]
    fn failure(
        &self,
        game: &G,
        all: &[Candidate<G>],
        pick: &Pick<'_, G>,
        taken: &mut Taken,
    ) -> Failure {
        let has_bad_argument = |(_, state): &&(usize, LineState<'_, G>)| {
            state.notes().bad_argument.as_ref().is_some_and(|(_, owner)| !owner.is_catch_all())
        };
        let state = match self
            .longer
            .as_ref()
            .filter(|it| has_bad_argument(it) && !self.state.has_question())
        {
            Some((at, state)) => {
                *taken = self.if_stopped(all, *at, self.end(*at));
                state.notes().notice = self.state.notes().notice.take();
                state
            }
            None => {
                // Objects that decline have no say, and without them the verb would be unknown.
                let last = all.iter().rposition(|it| it.is_named() && it.is_global());
                let is_unsure = last.is_none_or(|last| self.end(last) != self.ends.head);
                *taken = Taken { end: self.ends.head, is_unsure };
                &self.state
            }
        };
        unresolved::failure(state, game, all, pick, self.search.was_declined)
    }
}
