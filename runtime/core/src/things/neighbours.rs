//! Where a phrase and the words beside it could be divided in another way.

use super::ReadFor;
use super::fit::Fitness;
use super::language::Amount;
use super::matches::{Match, Phrases, Referent, fit};
use super::pick::{Picked, only};
use super::query::Query;
use crate::args::{Fault, Follows, Meaning};
use crate::text::skip_space;

impl Phrases<'_> {
    /// Beside "Bob" and "Bob Cheater", nothing says where the name ends in `kick bob cheater and spammer`.
    pub fn shorter_name(
        &self,
        chosen: &Match<'_>,
        all: &[Match<'_>],
        wanted: ReadFor,
    ) -> Option<(usize, Picked)> {
        let is_bare_name = |it: &Match<'_>| {
            matches!(
                (it.referent, it.amount),
                (Referent::Name { is_delimited: false, .. }, Amount::Plain)
            )
        };
        let is_text_next =
            matches!(self.cursor.place.follows, Follows::Text | Follows::OptionalText);
        if !is_text_next
            || !is_bare_name(chosen)
            || wanted == ReadFor::Exception
            || !self.fits_any(chosen, |it| !it.is_plural())
        {
            return None;
        }
        let is_other = |index| self.fitting(chosen).all(|own| own.index != index);
        let (mut things, mut shortest) = (Vec::new(), chosen);
        for shorter in all.iter().rev() {
            if shorter.end >= chosen.end || !is_bare_name(shorter) {
                continue;
            }
            for thing in self.best(shorter, wanted) {
                if thing.fitness.is_name() && is_other(thing.index) {
                    things.push(thing);
                    shortest = if shorter.end < shortest.end { shorter } else { shortest };
                }
            }
        }
        let mut first = *things.first()?;
        for thing in self.best(chosen, wanted) {
            things.push(thing);
        }
        for thing in &mut things {
            first = if thing.index < first.index { *thing } else { first };
            // The player may be told to type `2.bob`, which counts among all that `bob` fits.
            let later = self.fitting(shortest).find(|it| it.index >= thing.index);
            thing.position =
                later.map_or_else(|| self.fitting(shortest).count() + 1, |it| it.position);
        }
        self.cursor.notes().has_next_match = false;
        Some(match self.rules.asks {
            true => (shortest.end, Err(self.question(&things, false))),
            false => (first.end, Ok((only(first.index), Meaning::One))),
        })
    }

    /// Whether this phrase and the one before it are one name, as those of `put gold box` can be.
    /// Then the line may as well lack a value.
    pub fn one_name_with_previous(&self, chosen: &Match<'_>) -> Option<Fault> {
        let (text, cursor) = (&self.cursor.text()[..chosen.end], self.cursor);
        let (Some(before), Referent::Name { is_delimited: false, .. }) =
            (cursor.place.previous, chosen.referent)
        else {
            return None;
        };
        let do_touch = skip_space(text, before.end) >= cursor.start();
        if do_touch && before.reach >= chosen.end {
            return Some(Fault::OneName { lacks_earlier: false });
        }
        let mut query = Query::new(self.rules.vocabulary, text, before.start);
        let mut has_both = |index| {
            let fit = fit(&mut query, self.things, index, &self.things.name(index));
            let Some(last) = fit.ends.checked_ilog2() else { return false };
            query.end_of(last as usize) == text.len()
                && fit.up_to(last as usize).is_some_and(Fitness::is_one_name)
        };
        let is_one = match do_touch {
            true => {
                let mut count = 0;
                self.fitting(chosen).any(|it| {
                    count += usize::from(has_both(it.index));
                    count >= before.count.max(1)
                })
            }
            // `put ship in a bottle` says what it means, if there is a bottle apart from the ship's.
            false => self.best(chosen, ReadFor::One).all(|it| has_both(it.index)),
        };
        is_one.then_some(Fault::OneName { lacks_earlier: do_touch })
    }
}
