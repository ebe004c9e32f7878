//! The usage of a line that is being typed.

use std::ops::Range;

use super::bind::{Binder, Goal};
use super::signature::{Extent, Form, Step};
use super::{Count, Input, Reading, Subject};

/// The usage of the pattern that the line fits best so far, and the part of it that the end of the
/// line is in. `path` is the command's full name.
pub(crate) fn hint(
    input: Input<'_>,
    subject: Subject<'_>,
    path: &str,
) -> (String, Option<Range<usize>>) {
    let (line, signature) = (input.scan.line, input.signature);
    let end = line.trim_end().len().max(input.start);

    let (form, marked) = match Binder::new(input, &subject, Goal::Beginning, &input.work(), &mut [])
        .bind()
    {
        Ok(reading) => {
            let form = usize::from(reading.form);
            (form, current(&reading, &signature.forms[form], input, end))
        }
        // A word that is half typed is seldom right yet.
        Err(failure) => (failure.form.into(), failure.param().filter(|_| failure.token.end >= end)),
    };
    let is_comment = input.text().len() < end;
    signature.usage_of(path, &signature.forms[form], marked.filter(|_| !is_comment))
}

/// The parameter that the player is typing, or will type next. The line's last word ends at `end`.
fn current(reading: &Reading, form: &Form, input: Input<'_>, end: usize) -> Option<usize> {
    let is_word_over = end < input.scan.line.len();
    let last = reading.values.last().filter(|it| it.token().end >= end);
    let next = form.steps.get(form.steps.len() - usize::from(reading.steps_left));
    let next = match next {
        Some(Step::Value(step)) => Some(step.param),
        _ => None,
    };
    let Some(last) = last.filter(|it| it.token().start >= input.start) else {
        let is_after_word = input.text().ends_with(char::is_alphanumeric);
        return next.filter(|_| is_word_over || !is_after_word);
    };

    let goes_on = |step: &Step| {
        matches!(step, Step::Value(step) if step.param == last.param()
            && (step.extent != Extent::Word || next.is_none() && input.param(step.param).kind().count == Count::Many))
    };
    if !is_word_over || !last.is_whole || form.steps.iter().any(goes_on) {
        Some(last.param())
    } else {
        next
    }
}
