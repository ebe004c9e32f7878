//! Lines on which the manual is silent, so that any result will do.

use super::divisions::{Attempt, Division};

impl Attempt<'_> {
    /// Whether a comma lacks a value on one side.
    pub fn has_stray_comma(&self) -> bool {
        let is_value = |at: usize| {
            self.words.get(at).is_some_and(|word| word.typed != "," && word.typed != "=")
        };
        (0..self.words.len()).filter(|&at| self.is_comma(at)).any(|at| {
            at == 0
                || !is_value(at - 1)
                || !is_value(self.skip_options(at + 1))
                || self.option(at - 1).is_some()
        })
    }

    /// Whether a slot begins with the literal word that should end it, as in `sell to do to bob`.
    pub fn begins_with_its_end(&self, division: &Division) -> bool {
        division.iter().enumerate().any(|(element, share)| {
            share.values.first().is_some_and(|first| self.closes(element, self.words[first.start]))
        })
    }
}
