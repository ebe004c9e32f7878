//! Runs the queue's commands, and decides what each one's result means for those behind it.

use super::aliases::{REPEAT, is_alias_verb};
use super::cut::Cutter;
use super::queue::Pending;
use super::stack::{LineSource, Stack};
use super::{Connection, Player};
use crate::args::{Memory, Named};
use crate::dispatch::{Origin, TakenBy};
use crate::failure::{Failure, FailureKind, Reason, catch_panic, catch_panic_or, ignore_panic};
use crate::matching::Sought;
use crate::resolve::{Candidate, Shown, Viewer};
use crate::table::Table;
use crate::text::syntax::Syntax;
use crate::text::{CleanLine, same};

/// What was stacked behind a command.
struct Remainder {
    stack: Box<Stack>,
    /// Whether it may have been meant as the command's text, and so must not run.
    is_doubtful: bool,
    /// Whether the command got it as text, and then turned out to be no command.
    is_lost: bool,
}

/// A command that is ready for dispatch.
pub(super) struct Finished<'a> {
    text: &'a str,
    /// The same, if it is known to be a valid line.
    clean: Option<CleanLine<'a>>,
    /// Whether its verb is `alias` or `unalias`.
    has_alias_verb: bool,
}

impl<'a> Finished<'a> {
    pub fn new(text: &'a str, syntax: &Syntax) -> Self {
        let verb = CleanLine::trusted(text).first_word(syntax);
        Self { text, clean: None, has_alias_verb: is_alias_verb(&verb) }
    }
}

/// Whom a command is offered to.
#[derive(Clone, Copy)]
pub(super) enum OfferedTo<'a> {
    Everyone,
    /// Only the objects' catch-alls, which get the first look at a line.
    CatchAlls,
    /// Everyone again, with the things that the player has chosen.
    Again(&'a Named),
}

impl Connection {
    pub(super) fn run_next(&mut self, player: &mut dyn Player) {
        match self.queue.pending.pop_front() {
            Some(Pending::Line { text, source, .. }) => {
                self.begin_line(player, CleanLine::trusted(&text), &text, source);
                self.queue.recycle_line(text);
            }
            Some(Pending::Refused(failure)) => self.turn_away(player, failure),
            Some(Pending::Begun(stack)) => self.run_stack(player, stack),
            Some(Pending::Answered(command)) => self.run_answered(player, *command),
            None => {}
        }
    }

    /// Gives a line its turn. Only one that the player typed can be repeated, or be `!`.
    #[inline(always)]
    pub(super) fn begin_line(
        &mut self,
        player: &mut dyn Player,
        line: CleanLine<'_>,
        raw: &str,
        source: LineSource,
    ) {
        let (syntax, is_typed) = (&self.settings.syntax, source.is_typed());
        if is_typed {
            self.caller.own.queued.earlier = 0;
        }
        if syntax.has_separator(raw) {
            return self.begin_stack(player, line, raw, source);
        }
        let verb = line.first_word(syntax);
        // A game's prefix may be `!` too.
        let may_repeat = verb.is(REPEAT) || syntax.prefix.is_some();
        if self.caller.own.aliases.named(&verb).is_some()
            || is_typed && may_repeat && is_repeat(line, syntax)
        {
            return self.begin_stack(player, line, raw, source);
        }

        if is_typed && !verb.is_empty() {
            raw.clone_into(&mut self.last_line);
        }
        let clean = (!line.is_indented()).then_some(line);
        let command = Finished { text: raw, clean, has_alias_verb: is_alias_verb(&verb) };
        let result = self.run_command(player, command, OfferedTo::Everyone, &source);
        self.conclude(player, result, &source);
    }

    /// The same for a line that is more than one command as it stands.
    #[inline(never)]
    fn begin_stack(
        &mut self,
        player: &mut dyn Player,
        line: CleanLine<'_>,
        raw: &str,
        source: LineSource,
    ) {
        if self.offer_as_typed(player, raw, &source) {
            return;
        }
        let (syntax, is_typed) = (&self.settings.syntax, source.is_typed());
        let is_repeat =
            is_typed && is_repeat(line, syntax) && !self.game_has_verb(player, line, |_| true);
        if is_repeat && self.last_line.is_empty() {
            return self.report(player, Reason::NothingToRepeat.into());
        } else if is_typed && !is_repeat {
            raw.clone_into(&mut self.last_line);
        }
        let stack =
            self.queue.stack_of(if is_repeat { &self.last_line } else { raw }, source, syntax);
        self.run_stack(player, stack);
    }

    /// An editor must get its text before the shell changes it. Says whether that ended the line.
    fn offer_as_typed(&mut self, player: &mut dyn Player, line: &str, source: &LineSource) -> bool {
        let mut has_catch_all = false;
        // If the vicinity panics, the command itself meets that.
        ignore_panic(|| {
            player.each_nearby(Some(Sought::CATCH_ALL), false, &mut |_, _| has_catch_all = true);
        });
        // A line that stays as it is reaches the catch-alls anyway, and must not do so twice.
        let needs_no_look =
            |cutter: &mut Cutter<'_>| Ok(cutter.holds_nomask(line) || cutter.is_one_command(line));
        if !has_catch_all || self.look(player, needs_no_look) != Ok(false) {
            return false;
        }
        let result = self.run_command(
            player,
            Finished::new(line, &self.settings.syntax),
            OfferedTo::CatchAlls,
            source,
        );
        let is_over = self.caller.taken_by != TakenBy::Nobody || result.is_err();
        self.conclude(player, result, source);
        is_over
    }

    /// Runs the commands that are left of a line, until one must wait.
    fn run_stack(&mut self, player: &mut dyn Player, mut stack: Box<Stack>) {
        loop {
            let cut = match self.look(player, |cutter| stack.next(cutter)) {
                Ok(Some(cut)) => cut,
                ended => {
                    if let Err(failure) = ended {
                        self.turn_away(player, failure.at(stack.source.place()));
                    }
                    return self.queue.recycle_stack(stack);
                }
            };
            // The line has been checked as a whole, but an alias's text has not.
            let text = stack.text(&cut);
            let clean = stack.is_in_line().then(|| CleanLine::trusted(text));
            let command = Finished { text, clean, has_alias_verb: cut.has_alias_verb };
            let result = self.run_command(player, command, OfferedTo::Everyone, &stack.source);

            let taken_by = self.caller.taken_by;
            let is_comment = result.as_ref().is_err_and(|it| it.kind() == FailureKind::Empty);
            let is_unknown = taken_by == TakenBy::Nobody && !is_comment;
            let is_doubtful = is_unknown || taken_by == TakenBy::FreeText && cut.is_cut;
            if result.is_err() || is_doubtful || !self.has_left_nothing() {
                let (source, is_lost) =
                    (stack.source.clone(), is_unknown && cut.has_taken_separator);
                let rest = Remainder { stack, is_doubtful, is_lost };
                return self.conclude_any(player, result, &source, Some(rest));
            } else if stack.is_done() || !self.has_no_wait(player) {
                return self.queue.push_rest(stack);
            }
            self.commands_left -= 1;
        }
    }

    /// Dispatches a finished command as the player's own, and remembers the things that it named.
    #[inline(always)]
    pub(super) fn run_command(
        &mut self,
        player: &mut dyn Player,
        command: Finished<'_>,
        offer: OfferedTo<'_>,
        source: &LineSource,
    ) -> Result<(), Failure> {
        let only_catch_alls = matches!(offer, OfferedTo::CatchAlls);
        let (table, shown) = match command.has_alias_verb {
            true => self.look_at_alias_verb(player, CleanLine::trusted(command.text)),
            false => (self.table, Shown::ALL),
        };

        let pins = if let OfferedTo::Again(pins) = offer { Some(pins) } else { None };
        let mut memory = Memory::for_command(&self.pronouns, pins, std::mem::take(&mut self.used));
        // A question would drop the rest of a file, so an unclear line of one fails instead.
        self.last_place = source.place().cloned();
        memory.may_ask = self.last_place.is_none();
        (self.caller.is_busy, self.caller.taken_by) = (self.task.is_some(), TakenBy::Nobody);
        let origin = Origin {
            memory: Some(&memory),
            clean: command.clean,
            shown,
            only_catch_alls,
            ..Origin::new(table)
        };
        let result = player.dispatch(&origin, command.text, &mut self.caller).result;
        let mut used = memory.into_used();
        // A blank line is no command that has failed.
        let has_failed = result.as_ref().is_err_and(|failure| *failure.reason() != Reason::Empty);
        self.pronouns.learn(&mut used, has_failed);
        self.used = used;
        if let Some(asked) = self.caller.asked.take() {
            self.open_question(asked, &result);
        }
        result
    }

    /// The table for a line that starts with `alias` or `unalias`, and how much of it may be shown.
    #[cold]
    fn look_at_alias_verb(
        &mut self,
        player: &dyn Player,
        line: CleanLine<'_>,
    ) -> (&'static Table, Shown) {
        let shown = self.look(player, |cutter| Ok(cutter.shown_of_definition(line)));
        // An object's `alias` comes before the shell's anyway, and may decline the line.
        let is_replaced = self.game_has_verb(player, line, |it| it.source.object().is_none());
        let table = if is_replaced { self.table.base() } else { self.table };
        (table, shown.unwrap_or(Shown::ALL))
    }

    /// Reports a line that never reached dispatch. As after any failure, `it` then means nothing.
    fn turn_away(&mut self, player: &mut dyn Player, failure: Failure) {
        self.pronouns.forget();
        self.report(player, failure);
    }

    /// Looks at a line as the actor sees the world.
    pub(super) fn look<T>(
        &mut self,
        player: &dyn Player,
        look: impl FnOnce(&mut Cutter<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (viewer, aliases) = (Viewer::new(player, self.table), &self.caller.own.aliases);
        catch_panic(|| look(&mut Cutter::new(viewer, aliases, &mut self.queue.spare_scripts)))
    }

    /// Whether the game has a namespace, or a command that `counts`, whose whole name is the line's first word.
    /// That wins over the shell's own.
    fn game_has_verb(
        &self,
        player: &dyn Player,
        line: CleanLine<'_>,
        counts: fn(&Candidate) -> bool,
    ) -> bool {
        let viewer = Viewer::new(player, self.table.base());
        let verb = line.first_word(viewer.syntax());
        let ask = || {
            let (candidates, pick) = viewer.candidates(CleanLine::trusted(&line.text[..verb.end]));
            let is_it = |it| counts(it) && it.is_named() && it.command.has_verb(verb.text());
            pick.is_namespace() || candidates.iter().any(is_it)
        };
        catch_panic_or(|_| false, ask)
    }

    /// Acts on a command's result, and on what it has left for the shell.
    #[inline]
    pub(super) fn conclude(
        &mut self,
        player: &mut dyn Player,
        result: Result<(), Failure>,
        source: &LineSource,
    ) {
        if result.is_err() || !self.has_left_nothing() {
            self.conclude_any(player, result, source, None);
        }
    }

    #[inline]
    fn has_left_nothing(&self) -> bool {
        let caller = &self.caller;
        caller.task.is_none() && !caller.has_met_nomask && caller.own.queued.lines.is_empty()
    }

    #[inline(never)]
    fn conclude_any(
        &mut self,
        player: &mut dyn Player,
        result: Result<(), Failure>,
        source: &LineSource,
        rest: Option<Remainder>,
    ) {
        let has_begun_task = self.adopt_task(player, result.is_ok());
        let has_met_nomask = std::mem::take(&mut self.caller.has_met_nomask);
        // Nothing that was typed before a question answers it, and nothing runs after `quit`.
        let ends_queue = match &result {
            Ok(()) => has_met_nomask || has_begun_task && self.is_asking(),
            Err(failure) => {
                failure.is_fault()
                    || self.has_new_question()
                    || matches!(failure.reason(), Reason::QueueFull { .. })
            }
        };
        let ends_line = ends_queue || has_met_nomask || result.as_ref().is_err_and(ends_line);

        let is_handled = result.is_ok();
        match result.map_err(|failure| failure.at(source.place())) {
            Err(question) if self.has_new_question() => self.note(question),
            Err(failure) => self.report(player, failure),
            Ok(()) => {}
        }

        if ends_queue && !self.queue.is_empty() {
            if let Some(rest) = rest {
                self.queue.push_rest(rest.stack);
            }
            self.drop_queue(player, source);
        } else if let Some(Remainder { stack, is_doubtful, is_lost }) = rest {
            match is_lost || (ends_line || is_doubtful) && stack.has_commands(&self.settings.syntax)
            {
                true => self.drop_rest(player, stack),
                false => self.queue.push_rest(stack),
            }
        }
        match is_handled {
            true => self.queue.push_queued(&mut self.caller.own.queued),
            false => self.caller.own.queued.lines.clear(),
        }
    }
}

/// After a line that was not understood, the rest may have been meant as its text, so it must not run.
fn ends_line(failure: &Failure) -> bool {
    use FailureKind::{BadArgument, Declined, Empty, Refused};
    !matches!(failure.kind(), Empty | BadArgument | Declined | Refused)
}

#[inline]
pub(super) fn is_repeat(line: CleanLine<'_>, syntax: &Syntax) -> bool {
    let after_prefix = || &line.text[line.first_word(syntax).start..];
    same(line.words(), REPEAT) || syntax.prefix.is_some() && same(after_prefix(), REPEAT)
}
