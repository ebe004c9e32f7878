//! Suggests values by trial: each idea takes the place of the word at fault, and the line is bound
//! again.

use super::bind::Goal;
use super::complete::without_domain;
use super::{Completer, Offer, Param, Place, Probe, Reads, Style};
use crate::text::{Nearest, Spelling, Token};

impl Completer<'_> {
    /// The values nearest to `word` that could stand at `blamed`, and their parameter.
    pub(super) fn near(&self, blamed: Token, word: &str) -> Option<(usize, Vec<String>)> {
        let may_offer = |param: &Param| {
            let reads = param.kind().reads;
            (reads == Reads::Word || reads.has_cursor()) && param.place != Place::Switch
        };
        let signature = self.input.signature;
        if !signature.params.iter().any(may_offer) {
            return None;
        }

        let typed = Spelling::new(word);
        for offer in &self.offers(Probe::At(blamed.start), 0..signature.forms.len()) {
            // In `order dog wield rubi`, the giver may be offered a type's fixed words, but not what
            // the dog has.
            let fixed = signature.params[offer.param].kind().expected.choices;
            let mut nearest = Nearest::default();
            for (value, _) in &offer.values {
                if value == word || self.input.is_order && !fixed.contains(&&**value) {
                    continue;
                }
                // `dimaond` is near `minecraft:diamond`, and a value that would fail is no help.
                let of_name = || typed.slips_from_word(without_domain(value)?);
                let Some(slips) = typed.slips_from_word(value).or_else(of_name) else { continue };
                let spellings = self.spellings(offer, value);
                if let Some(text) = spellings.iter().find(|it| self.would_do(offer, blamed, it)) {
                    nearest.add(slips, text);
                }
            }
            if !nearest.words.is_empty() {
                return Some((offer.param, nearest.words));
            }
        }
        None
    }

    /// Whether the line makes sense up to the end of `text`, with that in place of `blamed`.
    fn would_do(&self, offer: &Offer, blamed: Token, text: &str) -> bool {
        let new = Token::plain(blamed.start, blamed.start + text.len());
        self.input.replacing(blamed.start..blamed.end, text, |input| {
            let is_one_value =
                offer.style != Style::Word || input.scan.word_at(new.start, None).end >= new.end;
            match self.bind(input, Goal::Whole, 0..input.signature.forms.len()) {
                Ok(reading) => is_one_value || reading.values.iter().any(|it| it.token() == new),
                Err(failure) => {
                    is_one_value && (failure.token.start >= new.end || failure.is_question())
                }
            }
        })
    }
}
