//! Reads a line as dispatch would, but keeps no values and forgives its being unfinished.

use super::misfit::Cause;
use super::param::Count;
use super::pattern::Judge;
use super::{Args, Misfit, Pattern, Signature};
use crate::Game;

/// How a rehearsal went.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    /// The handler would run.
    Complete,
    /// The line fits as far as it goes.
    Unfinished,
    OpenQuote,
    /// A value was invalid, which ends the trying of patterns.
    Invalid,
    Misfit,
}

impl Ending {
    pub fn fits(self) -> bool {
        matches!(self, Self::Complete | Self::Unfinished)
    }
}

pub(crate) fn rehearse<G: Game>(
    signature: &Signature<G>,
    pattern: Option<Pattern>,
    line: &str,
    arg_start: usize,
    judge: &mut Judge<'_>,
) -> Ending {
    let mut rehearsal =
        Rehearsal { args: Args::new(line, arg_start, signature), ending: Ending::Complete };
    rehearsal.run(pattern, judge);
    rehearsal.ending
}

struct Rehearsal<'a, G: Game> {
    args: Args<'a, G>,
    ending: Ending,
}

impl<G: Game> Rehearsal<'_, G> {
    fn run(&mut self, pattern: Option<Pattern>, judge: &mut Judge<'_>) -> Option<()> {
        if let Some(pattern) = pattern {
            self.args.bind(pattern, judge).or_else(|| self.stumble())?;
        }
        self.read_params(true, judge)?;
        self.args.finish().or_else(|| self.stumble())?;
        self.read_params(false, judge)
    }

    fn read_params(&mut self, positional: bool, judge: &mut Judge<'_>) -> Option<()> {
        for (index, param) in self.args.params().iter().enumerate() {
            let mut wanted = param.is_positional() == positional;
            while wanted {
                let value = self.args.read(index, |token| judge(index, token));
                let value = value.or_else(|| self.stumble().map(|()| None))?;
                wanted = value.is_some() && param.kind.count == Count::Many;
            }
        }
        Some(())
    }

    /// Notes what stopped the reading, and lets it go on if that was only the end of the line.
    fn stumble(&mut self) -> Option<()> {
        self.ending = match self.args.take_misfit() {
            Some(misfit) if misfit.token.start == self.args.line.len() => Ending::Unfinished,
            Some(Misfit { cause: Cause::UnclosedQuote, .. }) => Ending::OpenQuote,
            Some(misfit) if misfit.is_invalid() => Ending::Invalid,
            _ => Ending::Misfit,
        };
        self.ending.fits().then_some(())
    }
}
