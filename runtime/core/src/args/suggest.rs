//! Suggests values by trial: each idea takes the place of the word at fault, and the line is bound
//! again.

use std::cell::RefCell;

use super::bind::{Binder, Goal};
use super::complete::without_domain;
use super::context::Offered;
use super::{Completer, Input, Param, Place, Reads};
use crate::Game;
use crate::text::{Spelling, Token, Unquoter, fewest_slips};

/// How far into a line a word still brings suggestions. Each trial reads the line again.
const REACH: usize = 1024;

impl<G: Game> Completer<'_, G> {
    /// The values nearest to `word` that could stand at `blamed`, and their parameter.
    pub(super) fn near(&self, blamed: Token, word: &str) -> Option<(usize, Vec<String>)> {
        let may_offer = |param: &Param<G>| {
            matches!(param.kind.reads, Reads::Word | Reads::Words) && param.place != Place::Switch
        };
        if blamed.end > REACH || !self.input.signature.params.iter().any(may_offer) {
            return None;
        }
        let offered = RefCell::default();
        let goal = Goal::Suggest(&offered, blamed.start);
        let mut binder = Binder::new(self.input, self.game, self.actor, goal, &mut []);
        drop(self.effort.lend(&mut binder, Binder::bind));
        let typed = Spelling::new(word);
        offered.take().into_iter().find_map(|offered: Offered| {
            // `dimaond` is near `minecraft:diamond`, and a value that would fail is no help.
            let near = offered.values.iter().filter(|&value| value != word).filter_map(|value| {
                let names = std::iter::once(value.as_str()).chain(without_domain(value));
                let slips = names.filter_map(|name| typed.slips_from_word(name)).next()?;
                let mut spellings = self.spellings(&offered, value);
                Some((slips, spellings.find(|text| self.would_do(&offered, blamed, text))?))
            });
            let nearest = fewest_slips(near.collect());
            (!nearest.is_empty()).then_some((offered.param, nearest))
        })
    }

    /// Whether the line makes sense up to the end of `text`, with that in place of `blamed`.
    fn would_do(&self, offered: &Offered, blamed: Token, text: &str) -> bool {
        let Input { line, start, .. } = self.input;
        let line = &[&line[..blamed.start], text, &line[blamed.end..]].concat();
        let new = Token::plain(blamed.start, blamed.start + text.len());
        let start = if blamed.start < start { start + new.end - blamed.end } else { start };
        let input = Input { line, start, unquoter: &Unquoter::default(), ..self.input };
        let mut binder = Binder::new(input, self.game, self.actor, Goal::Whole, &mut []);
        let is_one_value = offered.are_raw
            || Token::at(&line[..new.end], new.start, &G::SYNTAX, None).end == new.end;
        match self.effort.lend(&mut binder, Binder::bind) {
            Ok(()) => is_one_value || binder.bound.iter().any(|it| it.token == new),
            Err(failure) => {
                is_one_value && (failure.token.start >= new.end || failure.is_question())
            }
        }
    }
}
