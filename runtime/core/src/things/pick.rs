//! Chooses among the things of one match, or raises the question.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Wanted;
use super::fit::{Fitness, Grade};
use super::language::Amount;
use super::matches::{Match, Phrases, Referent};
use super::pieces::uncoloured;
use crate::args::{ArgError, Choice, Choices, ChosenThings, Fault, IdSet, Ids, Meaning, NoThing};
use crate::failure::Problem;
use crate::text::{fold, same};

/// Things, by their index.
pub(super) type Indexes = SmallVec<[usize; 4]>;

pub(super) type Picked = Result<(Indexes, Meaning), ArgError>;

/// A thing that a question offers.
#[derive(Clone, Copy)]
pub(super) struct Offered {
    pub index: usize,
    /// Its place among all that the words fit, from one.
    pub position: usize,
    /// The end of those words.
    pub end: usize,
}

fn because(problem: &'static Problem) -> ArgError {
    NoThing::Because(problem).into()
}

impl Phrases<'_> {
    /// The things that a match means.
    pub fn pick(&mut self, of: &Match<'_>, wanted: Wanted) -> Picked {
        let is_one = matches!(wanted, Wanted::One | Wanted::Kind);
        let mut of = of.clone();
        match (of.referent, of.amount) {
            (Referent::Lost(problem), _) => return Err(because(problem)),
            (_, Amount::Count(0) | Amount::Position(0)) => return Err(because(&Problem::Zero)),
            (_, Amount::All | Amount::Count(2..)) if is_one => {
                return Err(because(&Problem::OnlyOne));
            }
            (Referent::Everything, _) => of.among.0 = self.keep(&mut |_| true),
            // Another scope, such as an overload's, may never have held it.
            (Referent::Pinned(pin), _) if of.among.0.len() < pin.least => {
                let is_own = pin.scope == (self.rules.scope)();
                return Err(if is_own { Fault::PinGone.into() } else { self.not_found_error() });
            }
            // All its things were left out, or had been named before.
            (Referent::Pinned(pin), _) if of.among.0.is_empty() => {
                return Ok((Indexes::new(), pin.meaning));
            }
            _ => {}
        }

        let found = self.found(&of);
        let all = || Indexes::from_iter(found.clone().map(|(index, _)| index));
        let is_plural = match of.referent {
            Referent::Pinned(pin) => !matches!(pin.meaning, Meaning::One | Meaning::Choices),
            Referent::Pronoun { is_plural, .. } => is_plural,
            _ if wanted == Wanted::Kind => false,
            _ if is_one => found.clone().all(|(_, it)| it.is_plural),
            _ => {
                found.clone().any(|(_, it)| it.is_plural)
                    && !found.clone().any(|(_, it)| it.is_name())
            }
        };
        match of.amount {
            Amount::Position(n) => match found.clone().nth(n - 1) {
                Some((index, fitness)) => {
                    self.confirmed(Offered { index, position: n, end: of.end }, fitness)
                }
                None => Err(NoThing::TooFew(found.count()).into()),
            },
            Amount::Count(n) => self.so_many(&of, n),
            _ if wanted == Wanted::Exception => Ok((all(), Meaning::Exception)),
            Amount::Plain if !is_plural => self.single(&of, wanted),
            _ if is_one && found.clone().count() > 1 => Err(because(&Problem::OnlyOne)),
            _ if is_one || of.is_pinned_as(Meaning::Several) => Ok((all(), Meaning::Several)),
            Amount::Plain if matches!(of.referent, Referent::Pronoun { .. }) => {
                Ok((all(), Meaning::Several))
            }
            _ => self.as_many_as_there_are(&of),
        }
    }

    pub fn not_found_error(&self) -> ArgError {
        NoThing::NotFound(self.rules.not_found).into()
    }

    /// The things that may be taken without a question. In some games, those are named by their noun.
    fn sure(&self, of: &Match<'_>) -> impl Iterator<Item = (usize, Fitness)> + Clone + use<'_> {
        // Beside two arms, `arms` is no word of "an arms dealer".
        let is_plural = self.found(of).any(|(_, it)| it.is_plural);
        let needs_noun = self.rules.asks_without_noun;
        self.found(of)
            .filter(move |(_, it)| (it.has_noun || !needs_noun) && !(is_plural && it.is_modifier))
    }

    /// The first `n`, with whole names before parts of longer ones.
    fn so_many(&self, of: &Match<'_>, n: usize) -> Picked {
        let found = self.sure(of);
        let mut parts =
            n.saturating_sub(found.clone().filter(|(_, it)| it.grade > Grade::Part).count());
        let mut is_taken = |it: Fitness| {
            it.grade > Grade::Part || parts.checked_sub(1).map(|left| parts = left).is_some()
        };
        match Indexes::from_iter(
            found.filter(|&(_, it)| is_taken(it)).map(|(index, _)| index).take(n),
        ) {
            all if all.is_empty() => Err(self.not_found_error()),
            all if all.len() < n => Err(NoThing::TooFew(all.len()).into()),
            all => Ok((all, if n > 1 { Meaning::Several } else { Meaning::One })),
        }
    }

    /// `all` and `coins` leave out what another parameter names, and scenery unless only that is named.
    fn as_many_as_there_are(&self, of: &Match<'_>) -> Picked {
        let mut all = Indexes::from_iter(self.sure(of).map(|(index, _)| index));
        let is_named = !matches!(of.referent, Referent::Everything);
        if !is_named
            || matches!(of.referent, Referent::Name { .. })
                && !all.iter().all(|&it| self.things.is_scenery(it))
        {
            all.retain(|it| !self.things.is_scenery(*it));
        }
        if all.is_empty() {
            return Err(if is_named {
                self.not_found_error()
            } else {
                because(&Problem::NothingThere)
            });
        }

        let (cursor, param) = (self.cursor, self.cursor.place.param);
        cursor.notes().wants_whole_line |= cursor.may_have_more_phrases();
        if let Some(named) = cursor.place.named.map(|it| it.borrow())
            && let Some(named) = &*named
        {
            let others = IdSet::from_iter(
                named.taken().filter(|it| it.param != param).flat_map(|it| named.ids(it)),
            );
            all.retain(|it| !others.contains(self.things.id(*it)));
        }
        Ok((all, Meaning::All))
    }

    fn single(&self, of: &Match<'_>, wanted: Wanted) -> Picked {
        let best = self.best(of, wanted);
        let mut names = best.clone().map(|(it, _)| self.things.name(it.index));
        let Some((first, fitness)) = best.clone().next() else {
            return Err(self.not_found_error());
        };
        let are_alike = best.clone().nth(1).is_none() || !self.rules.asks || {
            let has_id = self.things.written_id(first.index).is_some();
            let (vocabulary, first) = (self.rules.vocabulary, names.next().unwrap_or_default());
            let first = uncoloured(&first);
            !has_id
                && names.all(|name| {
                    same(
                        vocabulary.without_article(&first),
                        vocabulary.without_article(&uncoloured(&name)),
                    )
                })
        };
        match are_alike && !of.is_pinned_as(Meaning::Choices) {
            true => self.confirmed(first, fitness),
            false => Err(self.question(&mut best.map(|(it, _)| it), wanted == Wanted::Many)),
        }
    }

    /// The things that a singular phrase fits best. Where the scope does not ask, that is all of them.
    pub fn best(
        &self,
        of: &Match<'_>,
        wanted: Wanted,
    ) -> impl Iterator<Item = (Offered, Fitness)> + Clone + use<'_> {
        let (found, end, asks) = (self.found(of), of.end, self.rules.asks);
        let rank = move |it: Fitness| (wanted == Wanted::Kind || !it.is_plural, it.grade);
        let best = found.clone().map(|(_, it)| rank(it)).max();
        let all = found.zip(1..).filter(move |&((_, it), _)| !asks || Some(rank(it)) == best);
        all.map(move |((index, fitness), position)| (Offered { index, position, end }, fitness))
    }

    /// The one thing, unless the game wants a question about a phrase that lacks its noun.
    fn confirmed(&self, thing: Offered, fitness: Fitness) -> Picked {
        match self.rules.asks_without_noun && !fitness.has_noun {
            true => Err(self.question(&mut std::iter::once(thing), false)),
            false => Ok((Indexes::from_iter([thing.index]), Meaning::One)),
        }
    }

    /// The first thing of each name stands for all that have it, unless they have ids to tell them apart.
    #[cold]
    pub fn question(
        &self,
        things: &mut dyn Iterator<Item = Offered>,
        takes_several: bool,
    ) -> ArgError {
        self.cursor.line.work.look_up(self.cursor.line.scan.line);
        let (mut seen, mut each) = (FxHashMap::default(), Vec::new());
        let mut chosen = ChosenThings {
            scope: (self.rules.scope)(),
            ids: Ids::default(),
            choices: Vec::new(),
            takes_several,
        };
        let things = Vec::from_iter(things.map(|thing| {
            let name = self.things.name(thing.index);
            (thing, self.rules.vocabulary.typed_form(&name), name)
        }));
        let mut uses = FxHashMap::<_, usize>::default();
        things.iter().for_each(|(_, text, _)| *uses.entry(fold(text)).or_default() += 1);
        for (Offered { index, position, end }, mut text, mut name) in things {
            if let Some(id) = self.things.written_id(index).filter(|_| uses[&fold(&text)] > 1) {
                (name, text) = (format!("{name} ({id})").into(), id);
            }
            let choice = *seen.entry(fold(&text)).or_insert(each.len());
            chosen.ids.push(self.things.id(index));
            chosen.choices.push(choice);
            if choice == each.len() {
                let mut keywords = String::new();
                self.things.any_keywords(index, &mut |entry| {
                    keywords.extend([entry, " "]);
                    false
                });
                each.push(Choice { name: name.into_owned(), keywords, text, position, end });
            }
        }
        ArgError::unclear(Choices { each, vocabulary: self.rules.vocabulary, things: Some(chosen) })
    }
}
