//! "Which sword?": the question that a command has left open, and its next try.

use super::queue::Entry;
use super::run::game_has;
use super::{Shell, ShellState};
use crate::aliases::{ALIAS, UNALIAS};
use crate::args::{Notes, Pin, Question};
use crate::dispatch::Origin;
use crate::failure::ignore_panic;
use crate::text::CleanLine;
use crate::things::{Reply, answers, read_reply};
use crate::{Completion, Failure, Game, Reason};

pub(super) struct Open<Id> {
    question: Question,
    /// The answers to the command's earlier questions.
    pins: Vec<Pin<Id>>,
    is_told: bool,
}

/// One command, after aliases and stacking, with the player's answers.
pub(super) struct Answered<Id> {
    line: String,
    pins: Vec<Pin<Id>>,
}

impl<G: Game> Shell<G> {
    /// Keeps what a command that named things has left: new pronouns, or a question.
    #[inline(never)]
    pub(super) fn remember(&mut self, mut notes: Notes<G::Id>, result: &Result<(), Failure>) {
        match (result, notes.question.take()) {
            (Ok(()), _) => self.referents.learn(notes),
            (Err(failure), Some(question)) if matches!(failure.reason(), Reason::Which { .. }) => {
                let pins = std::mem::take(&mut self.referents.pins);
                self.question = Some(Box::new(Open { question: *question, pins, is_told: false }));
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
    pub(super) fn take_as_answer(&mut self, line: CleanLine<'_>) -> bool {
        let Some(mut open) = self.question.take() else { return false };
        match read_reply(&open.question, line.words(), &G::SYNTAX) {
            Reply::Chosen(choice) => self.try_again(*open, choice),
            Reply::Narrowed(left) => {
                (open.question.left, open.is_told) = (left, false);
                self.question = Some(open);
            }
            Reply::Other => return false,
        }
        true
    }

    /// The line is spelled out as well as pinned, for a candidate that reads it as text, and for `!`.
    fn try_again(&mut self, Open { question, mut pins, .. }: Open<G::Id>, choice: usize) {
        let form = question.form(choice, &G::SYNTAX);
        let Question { mut line, range, choices, .. } = question;
        let is_last_line = line.trim() == self.last_line.trim();
        Pin::make_room(&mut pins, &range, form.len());
        let new = range.start..range.start + form.len();
        pins.extend(choices.id(choice).map(|(scope, id)| Pin { range: new, id, scope }));
        line.replace_range(range, &form);
        if is_last_line {
            self.last_line.clone_from(&line);
        }
        self.queue.push_first(Entry::Answered(Box::new(Answered { line, pins })));
    }

    /// Tries a command again from the start. It has been expanded and split already.
    #[cold]
    pub(super) fn run_answered(&mut self, game: &mut G, Answered { line, pins }: Answered<G::Id>) {
        // The game's own `alias` wins over the shell's.
        let is_games = self.commands.inquire(game, self.actor, &line, |viewer, line| {
            let verb = line.first_word(&G::SYNTAX);
            (verb.is(ALIAS) || verb.is(UNALIAS)) && game_has(viewer, line)
        });
        let commands = if is_games { self.commands.outside_shell() } else { self.commands };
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
        if matches!(self.task_state(), ShellState::Asking | ShellState::AskingSecret) {
            self.question = None;
        }
        let Some(open) = self.question.as_mut().filter(|open| !open.is_told) else { return false };
        open.is_told = true;
        let question = open.question.asked().into();
        ignore_panic(|| game.tell_failure(self.actor, &question));
        self.failure.get_or_insert(question);
        true
    }

    pub(super) fn complete_answer(&self, line: &str, end: usize) -> Vec<Completion> {
        let Some(open) = &self.question else { return Vec::new() };
        let typed = line.trim_start();
        let answers = answers(&open.question, typed, &G::SYNTAX).into_iter();
        answers.map(|text| Completion { text, range: line.len() - typed.len()..end }).collect()
    }
}
