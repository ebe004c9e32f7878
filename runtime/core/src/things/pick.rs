//! Chooses among the things of one match, or raises the question.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ReadFor;
use super::fit::{Fitness, Grade};
use super::fitting::Fitted;
use super::language::Amount;
use super::matches::{Match, Phrases, Referent};
use super::pieces::uncoloured;
use crate::args::{ArgError, Choice, Choices, ChosenThings, Fault, Ids, Meaning, NoThing};
use crate::failure::Problem;
use crate::text::{fold, same};

/// Things, by their index.
pub(super) type Indexes = SmallVec<[usize; 4]>;

pub(super) type Picked = Result<(Indexes, Meaning), ArgError>;

/// A list of one.
pub(super) fn only(index: usize) -> Indexes {
    Indexes::from_slice(&[index])
}

fn because(problem: &'static Problem) -> ArgError {
    NoThing::Because(problem).into()
}

impl Phrases<'_> {
    /// The things that a match means.
    pub fn pick(&mut self, of: &Match<'_>, wanted: ReadFor) -> Picked {
        let is_one = matches!(wanted, ReadFor::One | ReadFor::Kind);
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

        let all = || self.indexes(&of, &|_| true);
        let is_plural = match of.referent {
            Referent::Pinned(pin) => !matches!(pin.meaning, Meaning::One | Meaning::Choices),
            Referent::Pronoun { is_plural, .. } => is_plural,
            _ if wanted == ReadFor::Kind => false,
            _ if is_one => !self.fits_any(&of, |it| !it.is_plural()),
            _ => self.fits_any(&of, Fitness::is_plural) && !self.fits_any(&of, Fitness::is_name),
        };
        match of.amount {
            Amount::Position(n) => match self.fitting(&of).find(|it| it.position == n) {
                Some(thing) => self.confirmed(thing),
                None => Err(NoThing::TooFew(self.fitting(&of).count()).into()),
            },
            Amount::Count(n) => self.so_many(&of, n),
            _ if wanted == ReadFor::Exception => Ok((all(), Meaning::Exception)),
            Amount::Plain if !is_plural => self.single(&of, wanted),
            _ if is_one && self.fitting(&of).count() > 1 => Err(because(&Problem::OnlyOne)),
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

    /// The things that the match fits in a way that passes `test`.
    fn indexes(&self, of: &Match<'_>, test: &dyn Fn(Fitness) -> bool) -> Indexes {
        let mut all = Indexes::new();
        for it in self.fitting(of) {
            if test(it.fitness) {
                all.push(it.index);
            }
        }
        all
    }

    /// A test of whether a thing may be taken without a question. In some games that needs its noun.
    fn is_sure(&self, of: &Match<'_>) -> impl Fn(Fitness) -> bool {
        // Beside two arms, `arms` is no word of "an arms dealer".
        let is_plural = self.fits_any(of, Fitness::is_plural);
        let needs_noun = self.rules.asks_without_noun;
        move |it| (it.has_noun() || !needs_noun) && !(is_plural && it.is_modifier())
    }

    /// The first `n`, with whole names before parts of longer ones.
    fn so_many(&self, of: &Match<'_>, n: usize) -> Picked {
        let (is_sure, mut all, mut parts) = (self.is_sure(of), Indexes::new(), n);
        for Fitted { fitness, .. } in self.fitting(of) {
            parts =
                parts.saturating_sub((is_sure(fitness) && fitness.grade() > Grade::Part).into());
        }
        for Fitted { index, fitness, .. } in self.fitting(of) {
            let is_part = fitness.grade() == Grade::Part;
            if all.len() < n && is_sure(fitness) && (!is_part || parts > 0) {
                parts -= usize::from(is_part);
                all.push(index);
            }
        }
        match all {
            all if all.is_empty() => Err(self.not_found_error()),
            all if all.len() < n => Err(NoThing::TooFew(all.len()).into()),
            all => Ok((all, if n > 1 { Meaning::Several } else { Meaning::One })),
        }
    }

    /// `all` and `coins` leave out what another parameter names, and scenery unless only that is named.
    fn as_many_as_there_are(&self, of: &Match<'_>) -> Picked {
        let is_named = !matches!(of.referent, Referent::Everything);
        let mut all = match is_named {
            true => self.indexes(of, &self.is_sure(of)),
            false => Indexes::from_iter(of.among.0.clone()),
        };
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
            let others = named.taken(&|it| it.param != param);
            all.retain(|it| !others.contains(self.things.id(*it)));
        }
        Ok((all, Meaning::All))
    }

    fn single(&self, of: &Match<'_>, wanted: ReadFor) -> Picked {
        let mut best = self.best(of, wanted);
        let Some(first) = best.next() else { return Err(self.not_found_error()) };
        let needs_no_question =
            !self.rules.asks || best.all(|it| self.are_alike(first.index, it.index));
        if needs_no_question && !of.is_pinned_as(Meaning::Choices) {
            return self.confirmed(first);
        }
        Err(self.question(&Vec::from_iter(self.best(of, wanted)), wanted == ReadFor::Many))
    }

    /// Whether a player has no way to tell two things apart.
    fn are_alike(&self, first: usize, other: usize) -> bool {
        let (vocabulary, names) =
            (self.rules.vocabulary, (self.things.name(first), self.things.name(other)));
        let is_same = names.0 == names.1
            || same(
                vocabulary.without_article(&uncoloured(&names.0)),
                vocabulary.without_article(&uncoloured(&names.1)),
            );
        is_same && self.things.written_id(first).is_none()
    }

    /// The one thing, unless the game wants a question about a phrase that lacks its noun.
    fn confirmed(&self, thing: Fitted) -> Picked {
        match self.rules.asks_without_noun && !thing.fitness.has_noun() {
            true => Err(self.question(&[thing], false)),
            false => Ok((only(thing.index), Meaning::One)),
        }
    }

    /// The first thing of each name stands for all that have it, unless the scope gives them ids.
    #[cold]
    pub fn question(&self, things: &[Fitted], takes_several: bool) -> ArgError {
        self.cursor.line.work.look_up(self.cursor.line.scan.line);
        let mut chosen = ChosenThings {
            scope: (self.rules.scope)(),
            ids: Ids::default(),
            choices: Vec::new(),
            takes_several,
        };
        let (mut texts, mut uses) = (Vec::new(), FxHashMap::<_, usize>::default());
        for thing in things {
            let text = self.rules.vocabulary.typed_form(&self.things.name(thing.index));
            *uses.entry(fold(&text)).or_insert(0) += 1;
            texts.push(text);
        }
        let (mut seen, mut each) = (FxHashMap::default(), Vec::new());
        for (at, mut text) in texts.into_iter().enumerate() {
            let Fitted { index, position, end, .. } = things[at];
            let mut name = self.things.name(index);
            if let Some(id) = self.things.written_id(index)
                && uses[&fold(&text)] > 1
            {
                (name, text) = (format!("{name} ({id})").into(), id);
            }
            let choice = *seen.entry(fold(&text)).or_insert(each.len());
            chosen.ids.push(self.things.id(index));
            chosen.choices.push(choice);
            if choice == each.len() {
                let mut keywords = String::new();
                self.things.any_keywords(index, &mut |entry| {
                    keywords += entry;
                    keywords += " ";
                    false
                });
                each.push(Choice { name: name.into_owned(), keywords, text, position, end });
            }
        }
        ArgError::unclear(Choices { each, vocabulary: self.rules.vocabulary, things: Some(chosen) })
    }
}
