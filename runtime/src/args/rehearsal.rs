//! Reads a line as dispatch would, but keeps no values and forgives its being unfinished.

use super::misfit::Cause;
use super::param::Count;
use super::pattern::Judge;
use super::{Args, Pattern, Signature};
use crate::Game;

/// How a rehearsal went.
#[derive(PartialEq)]
pub(crate) enum Ending {
    /// The line fits as far as it goes.
    Fits,
    OpenQuote,
    Misfit,
}

pub(crate) fn rehearse<G: Game>(
    signature: &Signature<G>,
    pattern: Option<Pattern>,
    line: &str,
    arg_start: usize,
    judge: &mut Judge<'_>,
) -> Ending {
    let mut args = Args::new(line, arg_start, signature);
    match args.rehearse(pattern, judge) {
        Some(()) => Ending::Fits,
        None if args.misfit.is_some_and(|misfit| matches!(misfit.cause, Cause::UnclosedQuote)) => {
            Ending::OpenQuote
        }
        None => Ending::Misfit,
    }
}

impl<G: Game> Args<'_, G> {
    fn rehearse(&mut self, pattern: Option<Pattern>, judge: &mut Judge<'_>) -> Option<()> {
        if let Some(pattern) = pattern {
            self.bind(pattern, judge).or_else(|| self.forgive())?;
        }
        self.rehearse_params(true, judge)?;
        self.finish()?;
        self.rehearse_params(false, judge)
    }

    fn rehearse_params(&mut self, positional: bool, judge: &mut Judge<'_>) -> Option<()> {
        for (index, param) in self.params.iter().enumerate() {
            let mut wanted = param.is_positional() == positional;
            while wanted {
                let value = self.read(index, |token| judge(index, token));
                let value = value.or_else(|| self.forgive().map(|()| None))?;
                wanted = value.is_some() && param.kind.count == Count::Many;
            }
        }
        Some(())
    }

    /// Lets the reading go on if all that stopped it was the end of the line.
    fn forgive(&self) -> Option<()> {
        (self.misfit.as_ref()?.token.start == self.line.len()).then_some(())
    }
}
