//! Suggests values by trial: each idea takes the place of the word at fault, and the line is bound
//! again.

use super::bind::Goal;
use super::complete::without_domain;
use super::{Completer, Offer, Param, Place, Probe, Reads, Style};
use crate::text::{Spelling, Token, fewest_slips};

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
        self.offers(Probe::At(blamed.start), 0..signature.forms.len()).into_iter().find_map(
            |offer| {
                // Only a type's fixed words are no secret to whoever gives an order.
                let fixed = signature.params[offer.param].kind().expected.choices;
                let values = offer.values.iter().map(|(value, _)| &**value);
                let values = values.filter(|value| {
                    *value != word && (!self.input.is_order || fixed.contains(value))
                });
                // `dimaond` is near `minecraft:diamond`, and a value that would fail is no help.
                let near = values.filter_map(|value| {
                    let mut names = std::iter::once(value).chain(without_domain(value));
                    let slips = names.find_map(|name| typed.slips_from_word(name))?;
                    let mut spellings = self.spellings(&offer, value).into_iter();
                    Some((slips, spellings.find(|text| self.would_do(&offer, blamed, text))?))
                });
                let nearest = fewest_slips(near.collect());
                (!nearest.is_empty()).then_some((offer.param, nearest))
            },
        )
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
