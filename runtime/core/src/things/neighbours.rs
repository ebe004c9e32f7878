//! Where a phrase and the words beside it could be divided in another way.

use super::Wanted;
use super::language::Amount;
use super::matches::{Match, Phrases, Referent, fit};
use super::pick::{Indexes, Picked};
use super::query::Query;
use crate::args::{Fault, Follows, Meaning};
use crate::text::skip_space;

impl Phrases<'_> {
    /// Beside "Bob" and "Bob Cheater", nothing says where the name ends in `kick bob cheater and spammer`.
    pub fn shorter_name(
        &self,
        chosen: &Match<'_>,
        all: &[Match<'_>],
        wanted: Wanted,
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
            || wanted == Wanted::Exception
            || self.found(chosen).all(|(_, it)| it.is_plural)
        {
            return None;
        }
        let is_other = |index| self.found(chosen).all(|(own, _)| own != index);
        let shorter = all.iter().rev().filter(|it| it.end < chosen.end && is_bare_name(it));
        let wholes = shorter
            .flat_map(|it| self.best(it, wanted))
            .filter(|&(it, fitness)| fitness.is_name() && is_other(it.index));
        let mut things = Vec::from_iter(wholes.map(|(it, _)| it));
        let end = things.iter().map(|it| it.end).min()?;

        // Positions count among all that the shortest words fit.
        let shortest = all.iter().find(|it| it.end == end)?;
        things.extend(self.best(chosen, wanted).map(|(it, _)| it));
        for thing in &mut things {
            thing.position =
                self.found(shortest).take_while(|&(index, _)| index < thing.index).count() + 1;
        }
        self.cursor.notes().has_next_match = false;
        Some(match things.iter().min_by_key(|it| it.index).filter(|_| !self.rules.asks) {
            Some(first) => (first.end, Ok((Indexes::from_iter([first.index]), Meaning::One))),
            None => (end, Err(self.question(&mut things.into_iter(), false))),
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
            let last = fit
                .ends
                .checked_ilog2()
                .map(|it| it as usize)
                .filter(|&it| query.end_of(it) == text.len());
            last.and_then(|last| fit.up_to(last)).is_some_and(|it| it.is_one_name)
        };
        let is_one = match do_touch {
            true => self
                .found(chosen)
                .filter(|&(index, _)| has_both(index))
                .nth(before.count.max(1) - 1)
                .is_some(),
            // `put ship in a bottle` says what it means, if there is a bottle apart from the ship's.
            false => self.best(chosen, Wanted::One).all(|(it, _)| has_both(it.index)),
        };
        is_one.then_some(Fault::OneName { lacks_earlier: do_touch })
    }
}
