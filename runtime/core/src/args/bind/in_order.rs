//! The reading that the search would try first, for the commands that most lines reach.
//!
//! Where each value is one word and the line has no key, it mostly fits with nothing given back.
//! Trying that needs none of the search's bookkeeping.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::options::may_hold_option;
use super::{Slots, Source};
use crate::args::reading::ValueSpan;
use crate::args::{ArgFailure, Count, Fault, Input, Param, Reading, Subject};
use crate::text::{Quote, Token, skip_space};

/// Whether a line may stop before these parameters.
#[inline]
fn can_end(params: &[Param]) -> bool {
    params.iter().all(|it| it.kind().count != Count::One)
}

/// Where the values start, if they come in order.
#[inline]
fn first_value(input: &Input<'_>, line: &str) -> Option<usize> {
    let at = skip_space(line, input.start);
    let has_switch = input.signature.syntax.verb_switches && at == input.start && at < line.len();
    (input.signature.is_in_order && !has_switch).then_some(at)
}

/// Says whether the line fits, and leaves how or why not in `bound`. It is `None` if it takes the search to tell.
///
/// A plain command's values mean the same whatever happens, so nothing needs their [`Reading`].
#[inline]
pub(super) fn read<'a>(
    input: &Input<'a>,
    subject: Subject<'_>,
    slots: Slots<'_, '_, 'a>,
    bound: &OnceCell<Result<Reading, ArgFailure>>,
) -> Option<bool> {
    let (line, signature, params) = (input.text(), input.signature, &*input.signature.params);
    let (mut at, mut values) = (first_value(input, line)?, SmallVec::new());

    // The parameter whose turn it is, how many values it has, and whether any had a choice.
    let (mut index, mut count, mut had_choice) = (0, 0, false);
    while at < line.len() {
        if signature.has_options
            && let Some(written) = input.option_word_at(at)
        {
            let is_new = |&switch: &usize| values.iter().all(|it: &ValueSpan| it.param() != switch);
            let switch = written.lone_switch(input).filter(is_new)?;
            slots[switch].read(0, Source::Word("", subject), &params[switch]).ok()?;
            values.push(ValueSpan::new(switch, written.token));
            at = skip_space(line, written.token.end);
            continue;
        }
        while params.get(index)?.is_option() {
            index += 1;
        }

        let (param, kind) = (&params[index], params[index].kind());
        let Token { end, quote, .. } = match param.takes_rest() {
            true if signature.has_options && may_hold_option(&line[at..]) => return None,
            true => Token::plain(at, line.len()),
            false => input.scan.word_at(at, None),
        };
        if quote == Quote::Open || end > line.len() {
            return None;
        }
        let token = Token { start: at, end, quote };
        had_choice |= kind.count != Count::One;
        match slots[index].read(count, Source::Word(input.scan.value(token), subject), param) {
            Ok(()) => {
                if !signature.is_plain {
                    values.push(ValueSpan::new(index, token));
                }
                at = skip_space(line, token.end);
                (index, count) =
                    if kind.count == Count::Many { (index, count + 1) } else { (index + 1, 0) };
            }
            Err(error) if !matches!(error.fault, Fault::Mismatch(_)) => return None,
            Err(error) if !had_choice => {
                bound.get_or_init(|| Err(ArgFailure::rejected(index, kind, error, token)));
                return Some(false);
            }
            Err(_) if kind.count == Count::One => return None,
            Err(_) => (index, count) = (index + 1, 0),
        }
    }
    if !can_end(&params[index..]) {
        return None;
    } else if !signature.is_plain {
        bound.get_or_init(|| Ok(Reading { values, ..Reading::default() }));
    }
    Some(true)
}
