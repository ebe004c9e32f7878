//! Runs the queue's commands, and decides what each one's result means for those behind it.

use super::Shell;
use super::queue::Pending;
use super::stack::{Front, Reader, Stack};
use crate::aliases::{ALIAS, Aliases, REPEAT, UNALIAS};
use crate::args::Memory;
use crate::dispatch::{Origin, ShellLink};
use crate::failure::{catch_panic, catch_panic_or};
use crate::matching::WordHash;
use crate::resolve::{Chain, RolePanic, Shortcut, Viewer};
use crate::text::{CleanLine, has_mark, same};
use crate::{Commands, Failure, FailureKind, Game, Reason};

/// The first words of the lines that the shell must look at, besides aliases. The last is that of a
/// blank line.
const OWN_WORDS: [WordHash; 4] = [
    WordHash::of_constant(ALIAS),
    WordHash::of_constant(UNALIAS),
    WordHash::of_constant(REPEAT),
    WordHash::of_constant(""),
];

/// Where a line comes from. Only a typed one can be repeated, or be `!`.
#[derive(Clone, Copy)]
enum LineSource {
    Typed { has_separator: bool },
    Queued,
}

impl<G: Game> Shell<G> {
    /// Runs commands until one must wait, and says whether any ran.
    #[inline]
    pub(super) fn run_due(&mut self, game: &mut G) -> bool {
        let mut has_run = false;
        while self.next_due(game).is_some_and(|left| left.is_zero()) {
            has_run = true;
            self.run_next(game);
        }
        has_run
    }

    fn run_next(&mut self, game: &mut G) {
        if let Err(fault) = self.lag_left(game) {
            self.queue.clear();
            return self.report(game, fault);
        }
        match self.queue.pop() {
            Some(Pending::Typed { line, .. }) => {
                self.begin_typed(game, CleanLine::trusted(&line), &line);
                self.queue.recycle_line(line);
            }
            Some(Pending::Queued(line)) => {
                self.begin(game, CleanLine::trusted(&line), &line, LineSource::Queued)
            }
            Some(Pending::Begun(stack)) => self.run_first(game, stack),
            Some(Pending::Answered(command)) => self.run_answered(game, *command),
            None => {}
        }
    }

    pub(super) fn begin_typed(&mut self, game: &mut G, line: CleanLine<'_>, raw: &str) {
        if has_separator::<G>(raw) {
            self.queue.queued_lines = 0;
            self.begin(game, line, raw, LineSource::Typed { has_separator: true });
        } else {
            // Not in `raw`, which starts later if it has lost a byte order mark.
            self.begin_single(game, line, raw, Shortcut::find(self.commands, line.text));
        }
    }

    /// The same, for a line without a separator.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn begin_single(
        &mut self,
        game: &mut G,
        line: CleanLine<'_>,
        raw: &str,
        shortcut: Option<Shortcut<G>>,
    ) {
        self.queue.queued_lines = 0;
        let word = shortcut.as_ref().map_or_else(|| first_word::<G>(line), |it| it.first_word);
        if OWN_WORDS.contains(&word) | self.aliases.may_have(word) {
            return self.begin(game, line, raw, LineSource::Typed { has_separator: false });
        }
        raw.clone_into(&mut self.last_line);
        let link = self.lend();
        let result = self.with_origin(&link, |origin| {
            let result = shortcut.and_then(|it| origin.dispatch_shortcut(game, (raw, line), &it));
            result.unwrap_or_else(|| origin.dispatch(game, raw))
        });
        self.settle(game, link, result, false, None);
    }

    /// Gives a line its turn.
    fn begin(&mut self, game: &mut G, line: CleanLine<'_>, raw: &str, source: LineSource) {
        let (is_typed, may_split) = match source {
            LineSource::Typed { has_separator } => (true, has_separator),
            LineSource::Queued => (false, true),
        };
        if line.words().is_empty() {
            let link = self.lend();
            let result = self.with_origin(&link, |origin| origin.dispatch(game, raw));
            return self.settle(game, link, result, false, None);
        }
        let is_repeat = is_typed && is_repeat::<G>(line);
        if self.offer_as_typed(game, line, raw, is_repeat) {
            return;
        }
        if is_repeat && !self.commands.inquire(game, self.actor, REPEAT, game_has) {
            if self.last_line.is_empty() {
                return self.report(game, Reason::NothingToRepeat.into());
            }
        } else if is_typed {
            raw.clone_into(&mut self.last_line);
        }
        let stack = self
            .queue
            .stack_of(if is_typed { &self.last_line } else { raw }, may_split || is_repeat);
        self.run_first(game, stack);
    }

    /// An editor must get its text before the shell changes it. Says whether that ended the line.
    fn offer_as_typed(
        &mut self,
        game: &mut G,
        line: CleanLine<'_>,
        raw: &str,
        is_repeat: bool,
    ) -> bool {
        let has_catch_all =
            || game.vicinity(self.actor).any(|(_, it)| it.filter.may_match_every_word());
        let will_change = || {
            is_repeat
                || has_separator::<G>(raw)
                || self.aliases.named(&line.first_word(&G::SYNTAX)).is_some()
        };
        // If the vicinity panics, the command itself meets that.
        if !catch_panic_or(|_| false, has_catch_all) || !will_change() {
            return false;
        }
        let mut stack = self.queue.stack_of(raw, true);
        let is_secret = read(self.commands, game, self.actor, &self.aliases, |reader| {
            stack.holds_nomask(reader)
        });
        self.queue.recycle_stack(stack);
        if is_secret != Ok(false) {
            return false;
        }
        let (link, mut is_over) = (self.lend(), false);
        let result = self.with_origin(&link, |origin| {
            let result = origin.dispatch_to_catch_alls(game, raw);
            is_over = result.is_some();
            result.unwrap_or(Ok(()))
        });
        self.settle(game, link, result, false, None);
        is_over
    }

    /// Runs the first command of what is left of a line.
    fn run_first(&mut self, game: &mut G, mut stack: Box<Stack>) {
        let found = read(self.commands, game, self.actor, &self.aliases, |reader| {
            let Some(Front { head, is_alias_verb, .. }) = stack.next_within_limits(reader)? else {
                return Ok(None);
            };
            let is_games =
                is_alias_verb && game_has(reader.viewer, CleanLine::trusted(&stack.rest()[..head]));
            Ok(Some((
                head,
                is_games,
                is_alias_verb && stack.defines_secret(reader, stack.rest().len()),
            )))
        });
        let (head, is_games, is_private) = match found {
            Ok(Some(found)) => found,
            ended => {
                self.queue.recycle_stack(stack);
                return ended.err().into_iter().for_each(|failure| self.report(game, failure));
            }
        };
        let (link, commands) =
            (self.lend(), if is_games { self.commands.outside_shell() } else { self.commands });
        let mut is_unsure = false;
        let result = self.with_origin(&link, |origin| {
            let origin = Origin { commands, is_private, ..origin };
            let (result, taken) = stack.dispatch(&origin, game, head, &link.aliases);
            stack.skip::<G>(taken.end);
            is_unsure = taken.is_unsure;
            result
        });
        self.settle(game, link, result, is_unsure, Some(stack));
    }

    /// Hands the aliases to one command. [`settle`](Self::settle) takes them back.
    #[inline]
    pub(super) fn lend(&mut self) -> ShellLink<G> {
        let room = G::MAX_QUEUED_LINES.saturating_sub(self.queue.queued_lines);
        ShellLink::new(std::mem::take(&mut self.aliases), self.task.is_some(), room)
    }

    /// Runs a command as the player's own, and remembers the things that it named.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn with_origin(
        &mut self,
        link: &ShellLink<G>,
        run: impl FnOnce(Origin<'_, G>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let memory = Memory::new(&self.referents, true);
        let result = run(Origin::new(self.commands, self.actor, Some(link)).with(Some(&memory)));
        if let Some(notes) = memory.into_notes() {
            self.remember(notes, &result);
        }
        result
    }

    /// Takes back what was lent to a command.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn settle(
        &mut self,
        game: &mut G,
        mut link: ShellLink<G>,
        result: Result<(), Failure>,
        is_unsure: bool,
        rest: Option<Box<Stack>>,
    ) {
        self.aliases = std::mem::take(link.aliases.get_mut());
        if result.is_ok() && !is_unsure && link.is_unused() {
            // It owns no memory now, so this only saves the work of dropping it.
            std::mem::forget(link);
            return rest.into_iter().for_each(|rest| self.queue.push_rest(rest));
        }
        self.conclude(game, &mut link, result, is_unsure, rest);
    }

    /// Acts on a command's result, and on what it has left for the shell. `rest` is what was stacked
    /// behind it, and `is_unsure` if that may have been meant as its text.
    #[inline(never)]
    pub(super) fn conclude(
        &mut self,
        game: &mut G,
        link: &mut ShellLink<G>,
        result: Result<(), Failure>,
        is_unsure: bool,
        rest: Option<Box<Stack>>,
    ) {
        let has_begun_task = link.take_task().map(|task| self.adopt(task)).is_some();
        match self.task.as_mut().filter(|_| has_begun_task) {
            Some(task) if result.is_ok() => task.note_pause(self.commands, game, self.actor),
            // A panic in `Game::after` has failed the line.
            Some(_) => self.end_task(game, &Err(Reason::Cancelled.into())),
            None => {}
        }
        let has_met_nomask = link.has_met_nomask.get();
        // Nothing that was typed before a question answers it, and nothing runs after `quit`.
        let ends_queue = match &result {
            Ok(()) => has_met_nomask || has_begun_task && self.is_asking(),
            Err(failure) => {
                failure.is_fault()
                    || self.has_new_question()
                    || matches!(failure.reason(), Reason::QueueFull { .. })
            }
        };
        let ends_line = is_unsure || has_met_nomask || result.as_ref().is_err_and(ends_line);
        let is_handled = result.is_ok();
        match result {
            // The question is put last.
            Err(question) if self.has_new_question() => self.note(question),
            Err(failure) => self.report(game, failure),
            Ok(()) => {}
        }

        if ends_queue && !self.queue.is_empty() {
            self.queue.clear();
            self.report(game, Reason::QueueDropped.into());
        } else if let Some(rest) = rest {
            if (ends_queue || ends_line) && rest.has_commands::<G>() {
                self.queue.recycle_stack(rest);
                self.report(game, Reason::StackDropped.into());
            } else {
                self.queue.push_rest(rest);
            }
        }
        if is_handled {
            self.queue.push_queued(link.input.take());
        }
    }
}

/// After a verb that was not understood, the rest may have been meant as its text, so it must not run.
fn ends_line(failure: &Failure) -> bool {
    use FailureKind::{BadArgument, Declined, Empty, Refused};
    !matches!(failure.kind(), Empty | BadArgument | Declined | Refused)
}

/// Looks at a line as the actor sees the world, and runs nothing.
#[inline]
pub(super) fn read<G: Game, T>(
    commands: &Commands<G>,
    game: &G,
    actor: G::Id,
    aliases: &Aliases,
    question: impl FnOnce(Reader<'_, G>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let role_panic = RolePanic::default();
    let viewer = &Viewer::new(commands, game, Chain::of(actor), &role_panic);
    catch_panic(|| question(Reader::new(viewer, aliases)))
}

pub(super) fn is_repeat<G: Game>(line: CleanLine<'_>) -> bool {
    let after_prefix = || &line.text[line.first_word(&G::SYNTAX).start..];
    same(line.words(), REPEAT) || G::SYNTAX.prefix.is_some() && same(after_prefix(), REPEAT)
}

/// Whether the game has a command or a namespace whose whole name is the line's first word.
pub(super) fn game_has<G: Game>(viewer: &Viewer<'_, G>, line: CleanLine<'_>) -> bool {
    let verb = line.first_word(&G::SYNTAX).text();
    let (candidates, pick) = viewer.outside_shell().candidates(CleanLine::trusted(verb));
    pick.is_namespace() || candidates.iter().any(|it| it.is_named() && it.command.has_verb(verb))
}

#[inline(never)]
fn first_word<G: Game>(line: CleanLine<'_>) -> WordHash {
    WordHash::of(&line.first_word(&G::SYNTAX))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn has_separator<G: Game>(text: &str) -> bool {
    match G::SYNTAX.separator {
        Some(separator) => has_mark(text, separator),
        None => false,
    }
}
