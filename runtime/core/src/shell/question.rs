//! "Which sword?": the question that a command has left open, and its next try.

use rustc_hash::FxHashSet;

use super::Shell;
use super::queue::Pending;
use super::run::game_has;
use crate::aliases::is_alias_verb;
use crate::args::{Asked, Notes, Pin, Question, Referents};
use crate::dispatch::Origin;
use crate::failure::ignore_panic;
use crate::resolve::Asker;
use crate::text::{CleanLine, Unquoter};
use crate::things::{Chosen, Reply, answers, read_reply};
use crate::{Completion, Failure, Game, Reason};

pub(super) struct OpenQuestion<Id> {
    asked: Asked<Id>,
    is_told: bool,
}

/// One command, after aliases and stacking, with the player's answers.
pub(super) struct Answered<Id> {
    line: String,
    asker: Asker<Id>,
    pins: Vec<Pin<Id>>,
}

impl<G: Game> Shell<G> {
    /// Keeps what a command that named things has left: new pronouns, or a question.
    #[inline(never)]
    pub(super) fn remember(&mut self, mut notes: Notes<G::Id>, result: &Result<(), Failure>) {
        match (result, notes.asked.take()) {
            (Ok(()), _) => self.referents.learn(notes),
            (Err(failure), Some(asked)) if matches!(failure.reason(), Reason::Which { .. }) => {
                self.question = Some(Box::new(OpenQuestion { asked: *asked, is_told: false }));
            }
            (Err(_), _) => {}
        }
    }

    /// Whether the command that has just failed did so by asking.
    pub(super) fn has_new_question(&self) -> bool {
        self.question.as_ref().is_some_and(|open| !open.is_told)
    }

    /// Says whether the line was for the open question. Any other line drops that.
    #[cold]
    pub(super) fn take_as_answer(&mut self, game: &mut G, line: CleanLine<'_>) -> bool {
        let Some(mut open) = self.question.take() else { return false };
        match read_reply(&open.asked.question, line.words(), &G::SYNTAX) {
            Reply::Chosen(chosen) => self.try_again(open.asked, &chosen),
            Reply::Narrowed(mut left) => {
                let current = self.current_choices(game, &open.asked);
                left.retain(|choice| current.contains(choice));
                if left.is_empty() {
                    self.report(game, Reason::Interrupted.into());
                } else {
                    (open.asked.question.left, open.is_told) = (left, false);
                    self.question = Some(open);
                }
            }
            Reply::Other => return false,
        }
        true
    }

    /// The choices that may be named again: the command is still the player's, and they are still in
    /// its scope.
    fn current_choices(&self, game: &G, asked: &Asked<G::Id>) -> FxHashSet<usize> {
        let Asked { question, asker, pins } = asked;
        self.commands.inquire(game, self.actor, &question.line, |viewer, line| {
            let (candidates, unquoter) = (viewer.candidates(line).0, Unquoter::default());
            let Some(asker) = asker.among(&candidates) else { return FxHashSet::default() };
            if question.choices.things.is_none() {
                return question.left.iter().copied().collect();
            }
            let known = Referents { pins: pins.clone(), ..self.referents.clone() };
            let meanings = asker.input(line.text, &unquoter).meanings(&known, game, self.actor);
            let mut there = FxHashSet::<&G::Id>::default();
            for meaning in meanings.iter().filter(|it| it.pin.overlaps(&question.range)) {
                there.extend(&meaning.pin.ids);
            }
            let all = question.choices.ids::<G::Id>().iter();
            all.filter(|it| there.contains(&it.1)).map(|it| it.0).collect()
        })
    }

    /// The line is spelled out as well as pinned, for a candidate that reads it as text, and for `!`.
    fn try_again(&mut self, Asked { question, asker, mut pins }: Asked<G::Id>, chosen: &Chosen) {
        let (form, ids, least) = match chosen {
            Chosen::These(these) => {
                let ids = these.iter().filter_map(|&choice| question.choices.id(choice));
                (question.list_form(these, &G::SYNTAX), Vec::from_iter(ids), these.len())
            }
            Chosen::All => {
                let all = question.choices.ids::<G::Id>().iter();
                let ids = all.filter(|it| question.left.binary_search(&it.0).is_ok());
                (question.all_form(&G::SYNTAX), ids.map(|it| it.1).collect(), 1)
            }
        };
        let Question { mut line, range, choices, .. } = question;
        let is_last_line = line.trim() == self.last_line.trim();
        Pin::make_room(&mut pins, &range, form.len());
        if let Some((scope, _)) = choices.things {
            let range = range.start..range.start + form.len();
            pins.push(Pin { range, is_plural: ids.len() > 1, ids, least, scope });
        }
        line.replace_range(range, &form);
        if is_last_line {
            self.last_line.clone_from(&line);
        }
        self.queue.push_first(Pending::Answered(Box::new(Answered { line, asker, pins })));
    }

    /// Tries a command again from the start. It has been expanded and split already.
    #[cold]
    pub(super) fn run_answered(&mut self, game: &mut G, answered: Answered<G::Id>) {
        let Answered { line, asker, pins } = answered;
        // The game's own `alias` wins over the shell's.
        let is_games = self.commands.inquire(game, self.actor, &line, |viewer, line| {
            is_alias_verb(line.first_word(&G::SYNTAX)) && game_has(viewer, line)
        });
        let commands = if is_games { self.commands.outside_shell() } else { self.commands };
        // If nothing at all takes the line now, dispatch says why.
        let is_replaced = commands.inquire(game, self.actor, &line, |viewer, line| {
            let (candidates, _) = viewer.candidates(line);
            asker.among(&candidates).is_none() && candidates.iter().any(|it| !it.command.info.guard)
        });
        if is_replaced {
            return self.report(game, Reason::Interrupted.into());
        }
        self.referents.pins = pins;
        let link = self.lend();
        let result =
            self.with_origin(&link, |origin| Origin { commands, ..origin }.dispatch(game, &line));
        self.referents.pins.clear();
        self.settle(game, link, result, false, None);
    }

    /// Says whether there was a new question to put.
    #[cold]
    pub(super) fn put_which(&mut self, game: &mut G) -> bool {
        // The player can answer only one, and a task cannot go on without its own.
        if self.is_task_asking() {
            self.question = None;
        }
        let Some(open) = self.question.as_mut().filter(|open| !open.is_told) else { return false };
        open.is_told = true;
        let question = open.asked.question.asked().into();
        ignore_panic(|| game.tell_failure(self.actor, &question));
        self.failure.get_or_insert(question);
        true
    }

    pub(super) fn complete_answer(&self, game: &G, line: &str, end: usize) -> Vec<Completion> {
        let Some(open) = &self.question else { return Vec::new() };
        let typed = line.trim_start();
        let current = self.current_choices(game, &open.asked);
        let is_current = |choice| current.contains(&choice);
        let answers = answers(&open.asked.question, is_current, typed, &G::SYNTAX).into_iter();
        answers.map(|text| Completion { text, range: line.len() - typed.len()..end }).collect()
    }
}
