//! Asks a type through a cursor, and takes back what it found out.

use super::state::Attempt;
use super::{Binder, Goal, Input};
use crate::args::Reads;
use crate::args::context::{Context, Offered, Offers};
use crate::args::error::Fault;
use crate::text::Token;
use crate::{ArgError, Game, Words};

impl<G: Game> Binder<'_, '_, '_, G> {
    #[cold]
    pub(super) fn note_offer(&mut self, index: usize, span: Token) {
        let Goal::Suggest(offered, at) = self.goal else { return };
        let (Input { line, unquoter, .. }, kind) = (self.input, self.params[index].kind);
        let context = Context::new(
            line,
            unquoter,
            self.params,
            self.siblings.of(&self.bound),
            Offers::At(offered, at),
        );
        Words::new(&context, self.game, self.actor, index, span)
            .note_offer(kind.reads, kind.completions);
    }

    pub(super) fn attempt_with_cursor(
        &mut self,
        index: usize,
        span: Token,
        is_exact: bool,
    ) -> Attempt {
        if self.is_out_of_effort() {
            self.has_given_up = true;
            let result = Err((ArgError::mismatch(), span));
            return Attempt { result, end: span.start, has_words_left: false, asked_ahead: false };
        }
        let (param, game, actor) = (&self.params[index], self.game, self.actor);
        let offers = match self.goal {
            Goal::Cursor(offered) if self.is_being_typed(span) => Offers::AtEnd(offered),
            Goal::Suggest(offered, at) => Offers::At(offered, at),
            _ => Offers::None,
        };
        let (room, memory) = (self.room(index, span, is_exact), self.input.memory);
        let mut context = Context::new(
            self.input.line,
            self.input.unquoter,
            self.params,
            self.siblings.of(&self.bound),
            offers,
        );
        (context.room, context.memory) = (room, memory);
        context.allowance = self.allowance - self.effort;
        if let Some(memory) = memory.filter(|_| !self.slots.is_empty()) {
            memory.forget_mentions(span);
            context.kept_from = Some(span.start);
        }
        let mut words = Words::new(&context, game, actor, index, span);
        let (mut slot, mut has_words_left) = (self.slots.get_mut(index), false);
        let (result, end) = if param.kind.reads == Reads::Words {
            let result =
                words.read(Reads::Words, param.kind.completions, |words| match &mut slot {
                    Some(slot) => slot.read_words(words, param),
                    None => (param.kind.accepts_words)(words, param),
                });
            // A phrase or its sibling may have been passed over unread.
            let overruled = match words.is_out_of_effort() {
                true => Some(ArgError::mismatch()),
                false => context.sibling_question.take().map(|question| *question),
            };
            let result = match overruled {
                Some(error) => {
                    slot.iter_mut().filter(|_| result.is_ok()).for_each(|slot| slot.forget_last());
                    Err(error)
                }
                None => result,
            };
            let result = match result {
                Ok(()) if is_exact && !words.rest().is_empty() => {
                    slot.into_iter().for_each(|slot| slot.forget_last());
                    has_words_left = true;
                    Err((ArgError::mismatch(), span))
                }
                Ok(()) => Ok(()),
                Err(error) => {
                    let blamed = error.inner.map_or(words.blamed(span.start), |(inner, _)| inner);
                    Err((error, blamed))
                }
            };
            (result, words.position())
        } else {
            let values = (param.kind.completions)(&words);
            let offer =
                Offered { param: index, token: span, values, are_raw: false, are_names: false };
            if let Offers::AtEnd(offered) = offers {
                offered.borrow_mut().push(offer);
            }
            (Err((ArgError::new(Fault::Missing), span)), span.end)
        };
        let asked_ahead = context.asked_ahead.get();
        self.inner_text = context.inner_text.get();
        self.effort += context.effort.get();
        self.was_cut |= context.was_cut.get();
        self.spend(end - span.start);
        self.has_given_up |= self.is_out_of_effort();
        Attempt { result, end, has_words_left, asked_ahead }
    }
}
