//! The things that one match fits.

use std::ops::Range;

use super::ReadFor;
use super::fit::{Fitness, Grade, NameFit};
use super::matches::{Match, Phrases};

/// A thing that a phrase fits.
#[derive(Clone, Copy)]
pub(super) struct Fitted {
    pub index: usize,
    /// Its place among all that the words fit, from one.
    pub position: usize,
    /// The end of those words.
    pub end: usize,
    pub fitness: Fitness,
}

/// Goes through them, in the scope's order.
#[derive(Clone)]
pub(super) struct Fitting<'a> {
    fits: &'a [NameFit],
    among: Range<usize>,
    last_piece: usize,
    end: usize,
    skips_abbreviated: bool,
    /// If only the best are wanted, their rank, and whether a plural ranks as high as a singular.
    best: Option<(Rank, bool)>,
    position: usize,
}

type Rank = (bool, Grade);

fn rank(fitness: Fitness, allows_plural: bool) -> Rank {
    (allows_plural || !fitness.is_plural(), fitness.grade())
}

impl Iterator for Fitting<'_> {
    type Item = Fitted;

    #[inline]
    fn next(&mut self) -> Option<Fitted> {
        while self.among.start < self.among.end {
            let index = self.among.start;
            self.among.start += 1;
            let Some(fitness) = self.fits[index].up_to(self.last_piece) else { continue };
            if self.skips_abbreviated && fitness.is_abbreviated() {
                continue;
            }
            self.position += 1;
            if self.best.is_none_or(|(best, allows_plural)| rank(fitness, allows_plural) == best) {
                return Some(Fitted { index, position: self.position, end: self.end, fitness });
            }
        }
        None
    }
}

impl Phrases<'_> {
    /// The things of a match. A whole word wins over an abbreviation.
    #[inline]
    pub fn fitting(&self, of: &Match<'_>) -> Fitting<'_> {
        let (among, last_piece) = of.among.clone();
        let (fits, end) = (&self.fits, of.end);
        let mut all = Fitting {
            fits,
            among,
            last_piece,
            end,
            skips_abbreviated: false,
            best: None,
            position: 0,
        };
        all.skips_abbreviated =
            self.rules.abbreviates && all.clone().any(|it| !it.fitness.is_abbreviated());
        all
    }

    /// Leaves a match only `these` of its things, which are in the scope's order.
    pub fn narrow(&mut self, of: &Match<'_>, these: &[usize]) {
        let (among, last_piece) = of.among.clone();
        for index in among {
            if these.binary_search(&index).is_err() {
                self.fits[index].ends &= !(1 << last_piece);
            }
        }
    }

    /// Whether the match fits some thing in a way that passes `test`.
    pub fn fits_any(&self, of: &Match<'_>, test: fn(Fitness) -> bool) -> bool {
        self.fitting(of).any(|it| test(it.fitness))
    }

    /// The things that a singular phrase fits best. Where the scope does not ask, that is all of them.
    pub fn best(&self, of: &Match<'_>, wanted: ReadFor) -> Fitting<'_> {
        let (all, allows_plural) = (self.fitting(of), wanted == ReadFor::Kind);
        if !self.rules.asks || all.among.len() < 2 {
            return all;
        }
        let mut best = (false, Grade::Part);
        for it in all.clone() {
            best = best.max(rank(it.fitness, allows_plural));
        }
        Fitting { best: Some((best, allows_plural)), ..all }
    }
}
