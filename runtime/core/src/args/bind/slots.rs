//! A pattern's slot, which ends at one of the occurrences of the next literal word.

use super::ends::Found;
use super::scan::{Next, Stops};
use super::search::Position;
use super::{Binder, Goal};
use crate::Game;
use crate::args::Reads;
use crate::args::signature::{Step, ValueStep};
use crate::text::Token;

impl<G: Game> Binder<'_, '_, '_, G> {
    /// A list before a literal word: up to its first occurrence, then up to each later one.
    pub(super) fn list(&mut self, step: &ValueStep, later: &[Step], here: Position) -> Found {
        let (len, reads) = (self.bound.len(), self.params[step.param].kind.reads);
        let mut stops = Stops { literal: step.stop.as_ref(), ..Stops::default() };
        let (mut best, mut at) = (self.values(step, later, here, None), here.at);
        while matches!(best, Found::NoFit | Found::Invalid) {
            self.rewind(len);
            let Some(word) = self.next_literal(at, &mut stops) else { break };
            at = word.end;
            let is_empty = word.start == here.at && reads.is_free_text();
            if is_empty || self.next_literal(at, &mut stops).is_none() || !self.may_retry() {
                break;
            }
            match self.values(step, later, here, Some(self.line.len() - at)) {
                found @ (Found::Fit | Found::Invalid) => best = found,
                Found::NoFit | Found::NoLiteral => {}
            }
        }
        best
    }

    /// A slot before a literal word: up to its first occurrence, then up to each later one.
    pub(super) fn phrase(&mut self, step: &ValueStep, later: &[Step], here: Position) -> Found {
        let (len, reads) = (self.bound.len(), self.params[step.param].kind.reads);
        let ignores_open_quote = reads == Reads::Words;
        let mut stops =
            Stops { literal: step.stop.as_ref(), ignores_open_quote, ..Stops::default() };
        let (mut phrase, mut at, mut best) = (None, here.at, Found::NoFit);
        loop {
            let is_first = at == here.at;
            let next = self.extend(&mut phrase, at, &mut stops);
            let found = match (next, &step.stop, phrase) {
                (Next::End, Some(literal), Some(phrase))
                    if matches!(self.goal, Goal::Whole | Goal::Shape | Goal::Suggest(..)) =>
                {
                    if is_first {
                        self.miss_literal_after(step, literal, phrase);
                    }
                    Found::NoLiteral
                }
                _ => {
                    let is_last = matches!(next, Next::End);
                    let phrase = if is_last { self.up_to_cursor(phrase, here.at) } else { phrase };
                    self.take_phrase(step, phrase, later, here)
                }
            };
            let is_hopeless = matches!(found, Found::NoLiteral);
            match found {
                Found::Fit => return Found::Fit,
                Found::Invalid => best = Found::Invalid,
                Found::NoFit | Found::NoLiteral => {}
            }
            self.rewind(len);
            // `give to bob to ann` lacks its item. Only a type that checks could say otherwise.
            let may_go_on = !is_hopeless && (phrase.is_some() || !reads.is_free_text());
            match next {
                Next::Literal(word) if may_go_on && self.may_retry() => {
                    phrase = Some(Token::plain(phrase.unwrap_or(word).start, word.end));
                    at = word.end;
                }
                _ if is_hopeless && is_first => return Found::NoLiteral,
                _ => return best,
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_phrase(
        &mut self,
        step: &ValueStep,
        phrase: Option<Token>,
        later: &[Step],
        mut here: Position,
    ) -> Found {
        let is_bound = match phrase {
            Some(phrase) => self.take(step, phrase, true, &mut here),
            None => false,
        };
        if !is_bound && phrase.is_some_and(|phrase| !phrase.is_empty()) {
            return Found::NoFit;
        }
        if !is_bound && step.is_required {
            self.miss_value(step.param, here.at);
            return Found::NoFit;
        }
        self.step(later, here)
    }
}
